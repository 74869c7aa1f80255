"""Keyword arguments, as a request. The table of options checks them."""

import functools
import json
import math
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

from . import _core
from ._board import Board, Color, Tiling
from ._notes import InputError

if TYPE_CHECKING:
    from ._reading import BoardLike

Game: TypeAlias = Literal["bucket-fill", "bucket-fill-2", "flood-it", "kami", "kami2", "overflowing-palette"]
Style: TypeAlias = Literal["bars", "rings", "weave", "links", "tiles", "petals"]
Corner: TypeAlias = Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Origin: TypeAlias = Corner | Literal["any", "best", "center"] | Sequence[int] | int | str
Size: TypeAlias = Sequence[int] | int | str
Moves: TypeAlias = str | os.PathLike[str] | Iterable[Sequence[Color] | Mapping[str, Color] | Color]


class ReadOptions(TypedDict, total=False):
    """How to read a board. Every function that takes a board takes these."""

    format: Literal["auto", "json", "code", "tatham", "rows", "chars", "words", "csv"]
    encoding: str
    size: Size
    tiling: Tiling
    holes: Iterable[Color] | Color
    match_case: bool
    crop: Sequence[int]
    colors: int


class GenerateOptions(TypedDict, total=False):
    seed: int | None
    index: int
    par: int | tuple[int, int] | str | None
    """A pair, or "3-8", rises over a pack."""
    style: Style | None
    symmetry: Literal["mirror", "rotate"] | None
    holes: Literal["none", "outline", "islands"] | None
    chapter: int | None
    easy: bool
    trap: bool
    assertions: Literal["javascript", "python"] | None
    """The test is in the board's `meta`."""
    palette: Iterable[Color] | str | None
    like: "BoardLike | None"
    from_: "BoardLike | None"
    """The option `from`, which is a keyword in Python."""
    max_openings: int | None
    target: Color | None
    origin: Origin | None
    game: Game | None
    tiling: Tiling | None
    time_limit: float | str | None
    memory_limit: int | str | None
    threads: int | None


def options_of(command: str, keywords: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The options of a request, and the contents of the files that any of them stand for."""
    placeholders = _placeholders(command)
    if unknown := keywords.keys() - placeholders.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    options: dict[str, Any] = {
        name: _plain(value) if placeholders[name] else bool(value) for name, value in keywords.items()
    }
    if options.get("time_limit", 0) in (None, math.inf):
        options["time_limit"] = 0
    files = {}
    for name in options.keys() & {"moves", "mask", "like", "from"}:
        value = options[name]
        if isinstance(value, str):
            refuse_file_name(value, has_format=name == "moves")
            # The mark outranks an `encoding` that is meant for the board.
            value = value.encode("utf-8-sig") if name == "mask" else value
        if isinstance(value, os.PathLike | bytes):
            files[name] = value if isinstance(value, bytes) else Path(value).read_bytes()
            del options[name]
        elif isinstance(value, Board):
            options[name] = value.grid
        elif name == "moves" and not isinstance(value, str | None):
            options[name] = [_move_record(_plain(move)) for move in value]
    return options, files


def refuse_file_name(text: str, *, has_format: bool) -> None:
    """A string never names a file, so that no stranger's text can make a server read one."""
    if _core.looks_like_path(text, has_format):
        advice = "" if has_format else '; if it is the board itself, add format="rows"'
        message = f"{text[:60]!r} is taken as text: to read a file, pass a pathlib.Path{advice}"
        raise InputError.of({"message": message, "code": "file"})


def to_json(value: object) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False, default=_serializable)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{error}; a hole is None") from None


@functools.cache
def _placeholders(command: str) -> dict[str, str]:
    """A flag has none."""
    return {name: placeholder for name, placeholder, _ in _core.options_of(command)}


def _plain(value: Any) -> Any:
    """NumPy's arrays and scalars as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def _serializable(value: object) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
        return list(value)
    raise InputError(f"a color is a string or a number, not {type(value).__name__}")


def _move_record(move: object) -> object:
    match move:
        case (0, str() | tuple() as vertex, color):
            return {"vertex": vertex, "color": color}
        case (row, col, color):
            return {"row": row, "col": col, "color": color}
        case (vertex, color):
            return {"vertex": vertex, "color": color}
    return move
