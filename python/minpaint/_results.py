"""What the commands return. The fields are the keys of the command line's JSON."""

import json
from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _core
from ._board import Board, Color, Drawable, Move

Status: TypeAlias = Literal["optimal", "feasible", "infeasible", "unknown"]
Stop: TypeAlias = Literal["time", "memory", "interrupt", "max_moves", "size"]


@dataclass(frozen=True)
class Progress:
    """Where a solve stands. `count` is that of the best answer so far."""

    count: int | None
    lower_bound: int
    states: int
    memory_bytes: int
    seconds: float
    moves: tuple[Move, ...] | None = field(default=None, repr=False)
    """That answer itself, for a flood."""


@dataclass(frozen=True)
class Zone:
    """How one zone ends, and how many of its cells change."""

    name: str
    cells: int
    color: Color
    count: int


@dataclass(frozen=True)
class _Result(Drawable):
    """Its fields are what a table of results should have, so its JSON and its board are kept beside them."""

    if TYPE_CHECKING:
        _json: str = field(kw_only=True)
        board: Board = field(kw_only=True)
    else:
        # With a default, `dataclasses.replace` takes them from the result.
        _json: InitVar[str] = field(default=None, kw_only=True)
        board: InitVar[Board] = field(default=None, kw_only=True)

        def __post_init__(self, _json: str, board: Board) -> None:
            vars(self).update(_json=_json, board=board)

    name: str | None = field(default=None, kw_only=True, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with --json."""
        result: dict[str, Any] = json.loads(self._json)
        return result


@dataclass(frozen=True)
class FloodResult(_Result):
    """`count` is None, and `moves` empty, if the status is "infeasible" or "unknown".

    `board` is where `moves` start, with the rule.
    """

    status: Status
    count: int | None
    lower_bound: int
    moves: tuple[Move, ...]
    proof: Literal["colors", "distance", "search", "islands", "regions"] = field(repr=False)
    final_color: Color | None = field(repr=False)
    origin: tuple[int, int] | int | None = field(repr=False)
    stopped: Stop | None = field(repr=False)
    seconds: float = field(repr=False)
    states: int = field(repr=False)
    memory_bytes: int = field(repr=False)
    certificate: str | None = field(default=None, repr=False)
    """A line for minpaint-check, if one was asked for and could be made."""

    @property
    def certified(self) -> bool:
        return self.certificate is not None

    @property
    def brief(self) -> str | None:
        """If it was asked for: the moves on one line, which `moves=` reads."""
        line: str | None = self.to_dict().get("brief")
        return line

    @property
    def hint(self) -> Move | None:
        """The next move."""
        return self.moves[0] if self.moves else None

    def _saved(self) -> "_core.Saved":
        return "flood", self.board._record, self._json


@dataclass(frozen=True)
class StencilResult(_Result):
    """`count` is None, and `edits` and `zones` empty, if the status is "infeasible" or "unknown".

    `board` is before the edits.
    """

    status: Status
    count: int | None
    lower_bound: int
    edits: tuple[Move, ...] = field(repr=False)
    zones: tuple[Zone, ...] = field(repr=False)
    proof: Literal["majority", "assignment", "tree", "search", "colors"] = field(repr=False)
    stopped: Stop | None = field(repr=False)
    seconds: float = field(repr=False)

    def _saved(self) -> "_core.Saved":
        return "stencil", self.board._record, self._json


@dataclass(frozen=True)
class ReplayResult(_Result):
    """`board` is after the last move, with the rule."""

    solved: bool
    count: int
    if TYPE_CHECKING:
        _start: Board
    else:
        _start: InitVar[Board] = None

        def __post_init__(self, _json: str, board: Board, _start: Board) -> None:
            vars(self).update(_json=_json, board=board, _start=_start)

    @property
    def grid(self) -> list[list[Color | None]]:
        return self.board.grid

    def _saved(self) -> "_core.Saved":
        return "replay", self._start._record, self._json


def flood_result(reply: _core.Reply, start: Board) -> FloodResult:
    line = reply.json()
    result = json.loads(line)
    return FloodResult(
        _json=line,
        board=Board(start._record.after_moves()),
        moves=moves_in(result.get("moves", ())),
        origin=_hashable(result.get("origin")),
        certificate=reply.certificate() or None,
        **{key: result.get(key) for key in (*_VERDICT, "final_color", "states", "memory_bytes")},
    )


def stencil_result(reply: _core.Reply, board: Board) -> StencilResult:
    line = reply.json()
    result = json.loads(line)
    return StencilResult(
        _json=line,
        board=board,
        edits=moves_in(result.get("edits", ())),
        zones=tuple(Zone(**zone) for zone in result.get("zones", ())),
        **{key: result.get(key) for key in _VERDICT},
    )


def replay_result(reply: _core.Reply, start: Board) -> ReplayResult:
    line = reply.json()
    result = json.loads(line)
    end = Board(start._record.after_moves())
    return ReplayResult(
        result["solved"], result["count"], start, _json=line, board=end, name=result.get("name")
    )


_VERDICT = ("name", "status", "count", "lower_bound", "proof", "stopped", "seconds")


def move_in(move: Any) -> Move:
    return Move(move.get("row", 0), _hashable(move.get("col", move.get("vertex"))), move["color"])


def moves_in(moves: Iterable[Any]) -> tuple[Move, ...]:
    return tuple(map(move_in, moves))


def _hashable(place: Any) -> Any:
    """JSON has lists for tuples."""
    return tuple(map(_hashable, place)) if isinstance(place, list) else place
