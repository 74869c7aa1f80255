"""Boards and moves."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _core
from ._notes import InputError

Color: TypeAlias = str | int | float
Tiling: TypeAlias = Literal["square", "triangle", "hex"]


class Move(NamedTuple):
    """A click on the region that holds a cell, or an edit of that cell. A graph's vertices form row 0."""

    row: int
    col: int
    color: Color

    @property
    def vertex(self) -> Any:
        """Its number or, where the graph's vertices have names, its name."""
        return self.col


class VertexMove(Move):
    """A move on a graph."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"VertexMove(vertex={self.vertex!r}, color={self.color!r})"


class Drawable(ABC):
    @abstractmethod
    def _drawable(self) -> "_core.Drawable": ...

    def to_svg(self, *, no_labels: bool = False) -> str:
        """The picture that a notebook shows. Raises InputError if there is none, or it would be too large."""
        return _core.draw([self._drawable()], False, not no_labels)

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg()
        except InputError:
            return None  # The notebook then shows the text.


def contact_sheet(boards: Iterable[Drawable], *, no_labels: bool = False) -> str:
    """Boards, or those of results, side by side with their names and pars, as SVG."""
    return _core.draw([board._drawable() for board in boards], True, not no_labels)


class Board(Drawable):
    """An immutable board, with any settings that came with it. `read` and `generate` make one."""

    def __init__(self, record: _core.Record) -> None:
        if not isinstance(record, _core.Record):
            raise TypeError("make a Board with minpaint.read")
        self._record = record

    # Pickles hold these keys. Older ones lack "_names".
    def __getstate__(self) -> dict[str, Any]:
        looks, names = self._record.looks()
        return {"_record": self._record, "_looks": looks, "_names": names}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._record = state["_record"]
        self._record.set_looks(json.dumps(state["_looks"]), state.get("_names", {}))

    @property
    def rows(self) -> int:
        return self._record.shape[0]

    @property
    def cols(self) -> int:
        return self._record.shape[1]

    @property
    def tiling(self) -> Tiling | Literal["graph"]:
        return self._record.shape[2]

    @property
    def grid(self) -> list[list[Color | None]]:
        """New lists of the cells, with None for a hole. A graph's vertices form one row."""
        record = self.to_dict()
        return record.get("grid") or [record["colors"]]

    @property
    def name(self) -> str | None:
        name: str | None = self._setting("name")
        return name

    @property
    def meta(self) -> Any:
        return self._setting("meta")

    def to_dict(self) -> dict[str, Any]:
        """The record that `minpaint read --json` prints."""
        record: dict[str, Any] = json.loads(self._record.json())
        return record

    def _drawable(self) -> "_core.Drawable":
        return "read", self._record, "{}"

    def __eq__(self, other: object) -> bool:
        return self._record.json() == other._record.json() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record.json())

    def __repr__(self) -> str:
        name = "" if self.name is None else f" {self.name!r}"
        size = self.cols if self.tiling == "graph" else f"{self.rows}x{self.cols}"
        return f"<Board{name} {size} {self.tiling}>"

    def _setting(self, key: str) -> Any:
        return json.loads(self._record.settings_json()).get(key)
