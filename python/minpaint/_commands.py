"""A function for each command. The keywords are the command line's options."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Literal, Unpack

from . import _core
from ._board import Board, Color
from ._reading import BoardLike, MaskLike, read_board, read_boards, read_mask
from ._request import Game, Moves, Origin, ReadOptions, Size, Tiling, request_of
from ._results import (
    FloodResult,
    Progress,
    ReplayResult,
    StencilResult,
    flood_result,
    replay_result,
    stencil_result,
)

if TYPE_CHECKING:
    from ._core import _Watcher


def flood(
    board: BoardLike,
    *,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    max_moves: int | None = None,
    moves: Moves | None = None,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
    on_progress: Callable[[Progress], bool | None] | None = None,
    **reading: Unpack[ReadOptions],
) -> FloodResult:
    """The fewest bucket-fill clicks that make the board one color; after `moves`, from there on.

    At a limit, or once `on_progress` returns True, the result holds the best answer so far.
    """
    request = request_of(
        reading,
        target=target,
        origin=origin,
        game=game,
        max_moves=max_moves,
        moves=moves,
        time_limit=time_limit,
        memory_limit=memory_limit,
        threads=threads,
    )
    start = read_board(board, request, reading, is_flood=True)
    position = Board(_core.after_moves(start._record), start._looks)
    return flood_result(_core.flood(position._record, request, _watcher(on_progress)), position)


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
    request = request_of(
        reading,
        shape=shape,
        mask=read_mask(mask),
        palette=palette,
        differ=differ,
        count_only=count_only,
        time_limit=time_limit,
        memory_limit=memory_limit,
        threads=threads,
    )
    start = read_board(board, request, reading)
    return stencil_result(_core.stencil(start._record, request, _watcher(on_progress)), start)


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
    request = request_of(reading, moves=moves, target=target, origin=origin, game=game)
    start = read_board(board, request, reading, is_flood=True)
    return replay_result(_core.replay(start._record), start)


def read(source: BoardLike, **reading: Unpack[ReadOptions]) -> Board:
    """The one board in `source`, as it was understood."""
    return read_board(source, request_of(reading), reading)


def read_all(source: BoardLike, **reading: Unpack[ReadOptions]) -> Iterator[Board]:
    """Each board in `source`. A file is read only as far as the boards are taken."""
    return read_boards(source, request_of(reading), reading)


def generate(
    size: Size | None = None,
    colors: int | None = None,
    *,
    seed: int | None = None,
    index: int = 0,
    par: int | None = None,
    target: Color | None = None,
    origin: Origin | None = None,
    game: Game | None = None,
    tiling: Tiling | None = None,
    time_limit: float | str | None = 60,
    memory_limit: int | str | None = None,
    threads: int | None = None,
) -> Board:
    """Board number `index` of the seed's; with `par`, one whose proved optimum is that.

    Raises TimeoutError or MemoryError if a limit comes before such a board.
    """
    request = request_of(
        {},
        size=size,
        colors=colors,
        seed=seed,
        index=index,
        par=par,
        target=target,
        origin=origin,
        game=game,
        tiling=tiling,
        time_limit=time_limit,
        memory_limit=memory_limit,
        threads=threads,
    )
    return Board(_core.generate(request))


def pairs(board: BoardLike, **reading: Unpack[ReadOptions]) -> int:
    """LeetCode 2352: how many (row, column) pairs hold the same colors in the same order."""
    return _core.pairs(read(board, **reading)._record)


def shift(board: BoardLike, k: int | None = None, **reading: Unpack[ReadOptions]) -> Board:
    """LeetCode 1260: moves every cell `k` places on in row order, wrapping."""
    start = read_board(board, request_of(reading, by=k), reading)
    return Board(_core.shift(start._record), start._looks)


def bucket_fill(grid: BoardLike, target: Color) -> int:
    """freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn `grid` to `target`.

    It has no time limit, and raises MemoryError if the proof does not fit.
    """
    if target is None:
        raise _core.InputError("bucket_fill needs a target; for any color, call flood")
    return _proved_count(flood(grid, target=target, origin="any", match_case=True, time_limit=0))


def minimum_operations_to_write_y(grid: BoardLike) -> int:
    """LeetCode 3071: the proved fewest edits that write the letter Y on `grid`."""
    return _proved_count(stencil(grid, shape="Y", count_only=True, time_limit=0))


def _proved_count(result: FloodResult | StencilResult) -> int:
    if result.stopped == "memory":
        raise MemoryError("the proof does not fit in memory")
    if result.status != "optimal":
        raise _core.InputError("the record's own settings rule out a proved count")
    return result.lower_bound


def _watcher(on_progress: Callable[[Progress], bool | None] | None) -> "_Watcher | None":
    if on_progress is None:
        return None
    # Only True stops, so that a callback may end in whatever print or write returns.
    return lambda *progress: on_progress(Progress(*progress)) is True
