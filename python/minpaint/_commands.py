"""A function for each command. The keywords are the command line's options."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, Unpack, overload

from ._board import Board, Color
from ._notes import InputError
from ._rating import Rating, Review, rating_result, review_result
from ._reading import BoardLike, MaskLike
from ._request import Game, GenerateOptions, Moves, Origin, ReadOptions, Size
from ._results import (
    FloodResult,
    Progress,
    ReplayResult,
    StencilResult,
    flood_result,
    replay_result,
    stencil_result,
)
from ._running import read_each, run, run_pack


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
    if not isinstance(certificate, str | os.PathLike):
        return flood_result(*run("flood", arguments))
    path = Path(certificate)
    # A string may be the board itself, on which `Path.exists` can raise.
    source = board if isinstance(board, str | os.PathLike) else ""
    if os.path.exists(source) and path.exists() and path.samefile(source):  # noqa: PTH110
        raise InputError("the certificate would overwrite the board")
    path.open("a").close()  # A bad path is refused before the solve.
    result = flood_result(*run("flood", arguments))
    path.write_text(f"{result.certificate}\n" if result.certificate else "", encoding="utf-8")
    return result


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
    return stencil_result(*run("stencil", locals()))


def review(
    board: BoardLike,
    moves: Moves | None = None,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> Review:
    """Which of a player's `moves` lost time, with a better move for each."""
    return review_result(*run("review", locals()))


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
    return rating_result(*run("rate", locals()))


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
    return replay_result(*run("replay", locals()))


def read(source: BoardLike, *, game: Game | None = None, **reading: Unpack[ReadOptions]) -> Board:
    """The one board in `source`, as it was understood."""
    return run("read", {"board": source, "game": game, **reading})[1]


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

    With `par`, its proved optimum is that. `style`, `symmetry`, `like` and `max_openings` make it a designed
    level. Raises TimeoutError or MemoryError if a limit comes before such a board.
    """
    keywords = {"size": size, "colors": colors, "count": count, **options}
    if (like := options.get("like")) is not None:
        keywords["like"] = read(like).to_dict()
    return run("generate", keywords)[1] if count is None else run_pack(keywords, count)


def pairs(board: BoardLike, **reading: Unpack[ReadOptions]) -> int:
    """LeetCode 2352: how many (row, column) pairs hold the same colors in the same order."""
    return int(json.loads(run("pairs", locals())[0].json())["count"])


def shift(board: BoardLike, k: int | None = None, **reading: Unpack[ReadOptions]) -> Board:
    """LeetCode 1260: moves every cell `k` places on in row order, wrapping."""
    return run("shift", locals())[1]


def bucket_fill(grid: BoardLike, target: Color) -> int:
    """freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn `grid` to `target`.

    It has no time limit, and raises MemoryError if the proof does not fit.
    """
    if target is None:
        raise InputError("bucket_fill needs a target; for any color, call flood")
    arguments = {"board": grid, "target": target, "origin": "any", "match_case": True, "time_limit": 0}
    return _proved_count(flood_result(*run("flood", arguments, unless_about="target")))


def minimum_operations_to_write_y(grid: BoardLike) -> int:
    """LeetCode 3071: the proved fewest edits that write the letter Y on `grid`."""
    return _proved_count(stencil(grid, shape="Y", count_only=True, time_limit=0))


def _proved_count(result: FloodResult | StencilResult) -> int:
    if result.stopped == "memory":
        raise MemoryError("the proof does not fit in memory")
    if result.status != "optimal":
        raise InputError("the record's own settings rule out a proved count")
    return result.lower_bound
