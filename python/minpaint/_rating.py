"""What `review` and `rate` return. A figure is None if a limit came before it was proved."""

import json
from dataclasses import dataclass, field, fields
from typing import Any

from . import _core
from ._board import Board, Move
from ._results import Status, Stop, _Result, move_in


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
class _Findings(_Result):
    status: Status
    """It is "optimal" once every figure is proved."""
    par: int | None
    stopped: Stop | None = field(repr=False)
    seconds: float = field(repr=False)
    summary: str = field(repr=False)


@dataclass(frozen=True)
class Review(_Findings):
    count: int
    """Of the player's moves."""
    solved: bool
    steps: tuple[ReviewStep, ...]

    def _saved(self) -> "_core.Saved":
        return "review", self.board._record, self._json


@dataclass(frozen=True)
class Rating(_Findings):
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

    def _saved(self) -> "_core.Saved":
        return "rate", self.board._record, self._json


def review_result(reply: _core.Reply, board: Board) -> Review:
    values = _values(Review, reply, board)
    return Review(**values | {"steps": tuple(map(_step_of, values["steps"]))})


def rating_result(reply: _core.Reply, board: Board) -> Rating:
    return Rating(**_values(Rating, reply, board))


def _values(kind: type[_Findings], reply: _core.Reply, board: Board) -> dict[str, Any]:
    line = reply.json()
    result = json.loads(line)
    return {each.name: result.get(each.name) for each in fields(kind)} | {"_json": line, "board": board}


def _step_of(step: dict[str, Any]) -> ReviewStep:
    better = step.get("better") and move_in(step["better"])
    return ReviewStep(move_in(step["move"]), step.get("left"), step.get("lost"), better, "dead_end" in step)
