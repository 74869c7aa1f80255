"""Keyword arguments, spelled as the command line's options so that the same code checks both."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Real
from typing import Any, Literal, TypeAlias, TypedDict

from . import _core
from ._board import Color

Game: TypeAlias = Literal["bucket-fill", "flood-it", "kami", "kami2", "overflowing-palette"]
Origin: TypeAlias = Literal["any", "best", "center", "top-left"] | Sequence[int] | int
Size: TypeAlias = Sequence[int] | int | str
Tiling: TypeAlias = Literal["square", "triangle"]
Moves: TypeAlias = str | Iterable[Sequence[Color] | Mapping[str, Color] | Color]


class ReadOptions(TypedDict, total=False):
    """How to read a board. Every function that takes a board takes these."""

    format: Literal["auto", "json", "code", "tatham", "rows", "chars", "words", "csv"]
    size: Size
    tiling: Tiling
    match_case: bool
    crop: Sequence[int]
    colors: int


_KEYS_WITH_COLORS = ("target", "moves", "palette", "mask")


def request_of(reading: ReadOptions, **given: Any) -> _core.Request:
    if unknown := reading.keys() - ReadOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if given.get("time_limit", 0) in (None, math.inf):
        given["time_limit"] = 0
    values = {key: _plain(value) for key, value in {**reading, **given}.items() if value is not None}
    for flag in ("match_case", "count_only"):
        if not values.get(flag):
            values.pop(flag, None)
    if not isinstance(values.get("moves", ""), str):
        values["moves"] = [_move_record(_plain(move)) for move in values["moves"]]
    settings = {key: values.pop(key) for key in _KEYS_WITH_COLORS if key in values}
    if isinstance(settings.get("palette"), str):
        values["palette"] = settings.pop("palette")
    mask_text = settings.pop("mask") if isinstance(settings.get("mask"), bytes) else None
    options = {key.replace("_", "-"): _spelled(key, value) for key, value in values.items()}
    with without_line_number():
        return _core.Request(options, to_json(settings), mask_text)


def to_json(value: object) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False, default=_serializable)
    except _core.InputError:
        raise
    except ValueError as error:
        raise _core.InputError(f"{error}; a hole is None") from None


@contextmanager
def without_line_number() -> Iterator[None]:
    """For Python objects, whose one line of JSON the caller never saw."""
    try:
        yield
    except _core.InputError as error:
        raise _core.InputError(str(error).removeprefix("line 1: ")) from None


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
    raise _core.InputError(f"a color is a string or a number, not {type(value).__name__}")


def _move_record(move: object) -> object:
    match move:
        case (row, col, color):
            return {"row": row, "col": col, "color": color}
        case (vertex, color):
            return {"vertex": vertex, "color": color}
    return move


def _spelled(key: str, value: object) -> str:
    if key == "memory_limit" and isinstance(value, Real):
        return f"{value}B"
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ("x" if key == "size" else ",").join(map(str, value))
    return str(value)
