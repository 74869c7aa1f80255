"""What the commands return. The fields are the keys of the command line's JSON."""

import json
from collections.abc import Callable, Mapping
from dataclasses import InitVar, dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

from . import _core
from ._board import Board, Color, Drawable, Move, VertexMove
from ._notes import Note

Status: TypeAlias = Literal["optimal", "feasible", "infeasible", "unknown"]
Stop: TypeAlias = Literal["time", "memory", "interrupt", "max_moves", "size"]


class Answer(NamedTuple):
    """A reply that is no error."""

    result: dict[str, Any]
    board: Board
    certificate: str | None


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
    result: dict[str, Any] = field(default_factory=dict, repr=False, hash=False)
    """The JSON that an interrupt would leave now. It is empty until there is some."""


@dataclass(frozen=True)
class Caption:
    """A result in words. Each part may be empty."""

    verdict: str
    terms: str = ""
    reason: str = ""
    rule: str = ""
    instruction: str = ""
    remark: str = ""
    steps: tuple[str, ...] = ()


@dataclass(frozen=True)
class Why:
    """A reason that by itself implies the lower bound. Without a `kind`, none is short enough to follow."""

    kind: Literal["colors", "distance", "spread", "origin", "islands"] | None = None
    colors: tuple[Color, ...] = ()
    regions: tuple[tuple[int, int] | int | str, ...] = ()
    """A cell or a vertex of each."""
    distance: int | None = None
    extra: int | None = None
    sums: tuple[tuple[Color, tuple[int, ...]], ...] = ()
    """A color, and the moves that each island takes to end in it."""
    one_region: int | None = None
    """Where the answer clicks several regions: the fewest moves that always click one."""
    one_region_fails: bool = False
    """Or that no such moves finish, for which the JSON has null."""


@dataclass(frozen=True)
class Zone:
    """How one zone ends, and how many of its cells change."""

    name: str
    cells: int
    color: Color
    count: int


@dataclass(frozen=True)
class ReviewStep:
    move: Move
    left: int | None
    """The fewest moves that finish after it."""
    lost: int | None
    """How much longer it made the shortest game."""
    better: Move | None
    """A move that loses nothing, if this one does and the board was not solved already."""
    dead_end: bool = field(repr=False)


@dataclass(frozen=True)
class _Result(Drawable):
    """Its fields are what a table of results should have, so its JSON and its board are kept beside them."""

    _command: ClassVar[str]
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
    rule: str | None = field(default=None, kw_only=True, repr=False)
    target: Color | None = field(default=None, kw_only=True, repr=False)
    game: str | None = field(default=None, kw_only=True, repr=False)
    problem: str | None = field(default=None, kw_only=True, repr=False)
    """A digest of the board and its rule. It is None, as `rule` may be, in a pickle of an earlier release."""
    as_read: bool = field(default=False, kw_only=True, repr=False)
    """Some cells of the picture that the board came from are in doubt."""
    notes: tuple[Note, ...] = field(default=(), kw_only=True, repr=False)
    meta: Any = field(default=None, kw_only=True, repr=False, hash=False)

    @property
    def caption(self) -> Caption:
        parts = json.loads(self._json)["caption"]
        return Caption(**parts | {"steps": tuple(parts.get("steps", ()))})

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with --json."""
        return {key: value for key, value in json.loads(self._json).items() if key != "caption"}

    @classmethod
    def of(cls, answer: Answer, **others: Any) -> Self:
        values = {"_json": json.dumps(answer.result), "board": answer.board}
        return cls(**_fields_in(answer.result, cls) | values | others)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The pickles of earlier releases lack some fields, and the caption."""
        vars(self).update(state)
        if "problem" not in state:
            result = json.loads(state["_json"])
            result["caption"] = {"verdict": _verdict_of_old(result)}
            vars(self).update(_fields_in(result, type(self)) | state | {"_json": json.dumps(result)})

    def _drawable(self) -> "_core.Drawable":
        return self._command, self.board._record, self._json


@dataclass(frozen=True)
class _Solved(_Result):
    time_limit: float | None = field(default=None, kw_only=True, repr=False)
    memory_limit: int | None = field(default=None, kw_only=True, repr=False)
    """Each is there only if it was reached."""


@dataclass(frozen=True)
class FloodResult(_Solved):
    """`count` is None, and `moves` empty, if the status is "infeasible" or "unknown".

    `board` is where `moves` start, with the rule.
    """

    _command = "flood"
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
    brief: str | None = field(default=None, repr=False)
    """If it was asked for: the moves on one line, which `moves=` reads."""
    limit: int | None = field(default=None, repr=False)
    """The level's own limit on moves, of which a saved game has used `played`."""
    played: int | None = field(default=None, repr=False)
    why: Why | None = field(default=None, repr=False)
    """If it was asked for."""

    @property
    def certified(self) -> bool:
        return self.certificate is not None

    @property
    def hint(self) -> Move | None:
        """The next move."""
        return self.moves[0] if self.moves else None


@dataclass(frozen=True)
class StencilResult(_Solved):
    """`count` is None, and `edits` and `zones` empty, if the status is "infeasible" or "unknown".

    `board` is before the edits.
    """

    _command = "stencil"
    status: Status
    count: int | None
    lower_bound: int
    edits: tuple[Move, ...] = field(repr=False)
    zones: tuple[Zone, ...] = field(repr=False)
    proof: Literal["majority", "assignment", "tree", "search", "colors"] = field(repr=False)
    stopped: Stop | None = field(repr=False)
    seconds: float = field(repr=False)


@dataclass(frozen=True)
class ReplayResult(_Result):
    """`board` is after the last move, with the rule."""

    _command = "replay"
    solved: bool
    count: int
    origin: tuple[int, int] | int | None = field(default=None, kw_only=True, repr=False)
    if TYPE_CHECKING:
        _start: Board
    else:
        _start: InitVar[Board] = None

        def __post_init__(self, _json: str, board: Board, _start: Board) -> None:
            vars(self).update(_json=_json, board=board, _start=_start)

    @property
    def grid(self) -> list[list[Color | None]]:
        return self.board.grid

    def _drawable(self) -> "_core.Drawable":
        return self._command, self._start._record, self._json


@dataclass(frozen=True)
class _Findings(_Solved):
    """A figure is None if a limit came before it was proved."""

    status: Status
    """It is "optimal" once every figure is proved."""
    par: int | None
    stopped: Stop | None = field(repr=False)
    seconds: float = field(repr=False)
    summary: str = field(repr=False)


@dataclass(frozen=True)
class Review(_Findings):
    _command = "review"
    count: int
    """Of the player's moves."""
    solved: bool
    steps: tuple[ReviewStep, ...]
    brief: str | None = field(default=None, repr=False)
    """If it was asked for: the better moves on one line."""


@dataclass(frozen=True)
class Rating(_Findings):
    _command = "rate"
    regions: int | None
    first_moves: int | None
    openings: int | None
    """The first moves that leave `par - 1`."""
    solutions: int | None
    """The sequences of `par` moves that solve it, up to 1,000."""
    greedy: int | None
    """What a player takes who looks one move ahead."""
    stated_par: int | None = field(repr=False)
    """The par in the board's `meta`, true or not."""
    lower_bound: int = field(repr=False)
    count: int | None = field(repr=False)
    """The par lies from `lower_bound` to this."""
    one_region: int | None = None
    """The fewest moves when one region is always clicked. It is None too if no such moves finish."""


def progress_in(partial: str, seconds: float) -> Progress:
    result = json.loads(partial)
    bound, states, memory = (result.get(key, 0) for key in ("lower_bound", "states", "memory_bytes"))
    moves = tuple(map(_move_in, result["moves"])) if "moves" in result else None
    return Progress(result.get("count"), bound, states, memory, seconds, moves, result)


def _hashable(place: Any) -> Any:
    """JSON has lists for tuples."""
    return tuple(map(_hashable, place)) if isinstance(place, list) else place


def _move_in(move: Mapping[str, Any]) -> Move:
    if "vertex" in move:
        return VertexMove(0, _hashable(move["vertex"]), move["color"])
    return Move(move["row"], move["col"], move["color"])


def _step_in(step: Mapping[str, Any]) -> ReviewStep:
    better = _move_in(step["better"]) if step.get("better") else None
    return ReviewStep(_move_in(step["move"]), step.get("left"), step.get("lost"), better, "dead_end" in step)


def _why_in(why: Mapping[str, Any]) -> Why:
    values = {key: _hashable(value) for key, value in why.items()}
    values["sums"] = tuple((each["color"], tuple(each["moves"])) for each in why.get("sums", ()))
    return Why(**values, one_region_fails=why.get("one_region", 0) is None)


_ITEMS: dict[str, Callable[[Any], Any]] = {
    "moves": _move_in,
    "edits": _move_in,
    "steps": _step_in,
    "zones": lambda zone: Zone(**zone),
    "notes": lambda note: Note(**note),
}


def _fields_in(result: Mapping[str, Any], kind: type[_Result]) -> dict[str, Any]:
    values = {each.name: result.get(each.name) for each in fields(kind)}
    for name in values.keys() & _ITEMS.keys():
        values[name] = tuple(map(_ITEMS[name], values[name] or ()))
    if "origin" in values:
        values["origin"] = _hashable(values["origin"])
    if "why" in result:
        values["why"] = _why_in(result["why"])
    return values | {"as_read": "as_read" in result}


def _verdict_of_old(result: Mapping[str, Any]) -> str:
    if "summary" in result:
        return str(result["summary"]).split(":")[0].removesuffix(".")
    if "count" not in result:
        return str(result["status"]).capitalize()
    amount = f"{result['count']} {'edit' if 'zones' in result else 'move'}{'s' * (result['count'] != 1)}"
    if "solved" in result:
        return f"{'Solved in' if result['solved'] else 'Not solved after'} {amount}"
    is_proved = result["status"] == "optimal"
    proved = "proved the fewest" if is_proved else f"not proved the fewest (at least {result['lower_bound']})"
    return f"{amount}, {proved}{' for the board as read' * ('as_read' in result)}"
