"""A function for each command. The keywords are the command line's options."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, Unpack, overload

from . import _core
from ._board import Board, Color
from ._notes import InputError
from ._reading import BoardLike, MaskLike
from ._request import Game, GenerateOptions, Moves, Origin, ReadOptions, Size
from ._results import FloodResult, Progress, Rating, ReplayResult, Review, StencilResult
from ._running import generate_each, read_each, run


def flood(
    board: BoardLike,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    max_moves: int | None = None,
    moves: Moves | None = None,
    brief: bool = False,
    hint: bool = False,
    why: bool = False,
    certificate: bool | str | os.PathLike[str] | None = False,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> FloodResult:
    """The fewest bucket-fill clicks that make the board one color; after `moves`, from there on.

    At a limit, or once `on_progress` returns True, the result holds the best answer so far.
    With `certificate`, it holds a proof for minpaint-check too; a path also writes that to a file.
    """
    arguments = {**locals(), "certificate": bool(certificate)}
    path = Path(certificate) if isinstance(certificate, str | os.PathLike) else None
    if path:
        for role, source in (("the board", board), ("the moves", moves)):
            if isinstance(source, os.PathLike):
                _core.require_separate({"certificate": os.fsencode(path)}, role, os.fsencode(source))
        path.open("a").close()  # A bad path is refused before the solve.
    answer = run("flood", arguments)
    if path:
        path.write_text(f"{answer.certificate}\n" if answer.certificate else "", encoding="utf-8")
    return FloodResult.of(
        answer, board=Board(answer.board._record.after_moves()), certificate=answer.certificate
    )


def stencil(
    board: BoardLike,
    *,
    shape: Literal["Y", "X", "checker", "rows", "columns"] | None = None,
    mask: MaskLike | None = None,
    palette: Iterable[Color] | None = None,
    differ: Literal["all", "touching"] | None = None,
    count_only: bool = False,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> StencilResult:
    """The fewest cell edits that leave each zone in one color, and the zones different."""
    return StencilResult.of(run("stencil", locals()))


def review(
    board: BoardLike,
    moves: Moves | None = None,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    brief: bool = False,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> Review:
    """Which of a player's `moves` lost time, with a better move for each."""
    return Review.of(run("review", locals()))


def rate(
    board: BoardLike,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> Rating:
    """How hard a level is: its par, its openings, its shortest solutions and a greedy player's count."""
    return Rating.of(run("rate", locals()))


def replay(
    board: BoardLike,
    moves: Moves | None = None,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    **reading: Unpack[ReadOptions],
) -> ReplayResult:
    """Plays `moves`: (row, col, color), (vertex, color), or bare colors under a fixed origin."""
    answer = run("replay", locals())
    return ReplayResult.of(answer, _start=answer.board, board=Board(answer.board._record.after_moves()))


def read(source: BoardLike, *, game: Game | None = None, **reading: Unpack[ReadOptions]) -> Board:
    """The one board in `source`, as it was understood."""
    return run("read", {"board": source, "game": game, **reading}).board


def read_all(
    source: BoardLike, *, game: Game | None = None, **reading: Unpack[ReadOptions]
) -> Iterator[Board]:
    """Each board in `source`. A file is read only as far as the boards are taken."""
    return read_each(source, {"game": game, **reading})


@overload
def generate(
    size: Size | None = None,
    colors: int | None = None,
    *,
    count: None = None,
    **options: Unpack[GenerateOptions],
) -> Board: ...
@overload
def generate(
    size: Size | None = None, colors: int | None = None, *, count: int, **options: Unpack[GenerateOptions]
) -> list[Board]: ...
def generate(
    size: Size | None = None,
    colors: int | None = None,
    *,
    count: int | None = None,
    **options: Unpack[GenerateOptions],
) -> Board | list[Board]:
    """Board number `index` of the seed's; with `count`, a pack of that many from there on.

    With `par`, its proved optimum is that. Options such as `style`, `chapter` and `from_` make it a designed
    level. Raises TimeoutError or MemoryError if a limit comes before such a board.
    """
    keywords: dict[str, Any] = {"size": size, "colors": colors, "count": count, **options}
    if "from_" in keywords:
        keywords["from"] = keywords.pop("from_")
    for name in ("like", "from"):
        if not isinstance(keywords.get(name), str | bytes | os.PathLike | None):
            keywords[name] = read(keywords[name]).to_dict()
    boards = generate_each(keywords)
    return boards[0] if count is None else boards


def pairs(board: BoardLike, **reading: Unpack[ReadOptions]) -> int:
    """LeetCode 2352: how many (row, column) pairs hold the same colors in the same order."""
    return int(run("pairs", locals()).result["count"])


def shift(board: BoardLike, k: int | None = None, **reading: Unpack[ReadOptions]) -> Board:
    """LeetCode 1260: moves every cell `k` places on in row order, wrapping."""
    return run("shift", locals()).board


def bucket_fill(grid: BoardLike, target: Color) -> int:
    """freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn `grid` to `target`.

    It has no time limit, and raises MemoryError if the proof does not fit.
    """
    if target is None:
        raise InputError("bucket_fill needs a target; for any color, call flood")
    return _proved_count(flood(grid, target=target, origin="any", match_case=True, time_limit=0))


def minimum_operations_to_write_y(grid: BoardLike) -> int:
    """LeetCode 3071: the proved fewest edits that write the letter Y on `grid`."""
    return _proved_count(stencil(grid, shape="Y", count_only=True, time_limit=0))


def _proved_count(result: FloodResult | StencilResult) -> int:
    if result.stopped == "memory":
        raise MemoryError("the proof does not fit in memory")
    if result.status != "optimal":
        raise InputError("the record's own settings rule out a proved count")
    return result.lower_bound
