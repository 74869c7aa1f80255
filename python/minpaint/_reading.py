"""From whatever the caller holds to records."""

import io
import os
import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _core
from ._board import Board
from ._notes import InputError
from ._request import to_json


class _Array(Protocol):
    def __array__(self) -> Any: ...


class _Picture(Protocol):
    @property
    def __array_interface__(self) -> Any: ...


class _Graph(Protocol):
    def is_multigraph(self) -> bool: ...


MaskLike: TypeAlias = Board | str | bytes | os.PathLike[str] | Sequence[Any] | _Array
BoardLike: TypeAlias = MaskLike | Mapping[str, Any] | _Picture | _Graph


def records_in(
    source: BoardLike, request: _core.Request, is_text: bool
) -> Generator[_core.Record, None, None]:
    """With `is_text`, a format was given, so a string that names no file is the board."""
    if isinstance(source, Board):
        yield source._record
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and _names_file(source, is_text)):
        with Path(source).open("rb") as file:
            yield from (entry.parse() for entry in _core.Boards(file.read, False, request))
    elif isinstance(source, str | bytes | bytearray):
        content = io.BytesIO(source.encode() if isinstance(source, str) else source)
        yield from (entry.parse() for entry in _core.Boards(content.read, isinstance(source, str), request))
    elif _is_instance(source, "PIL.Image", "Image"):
        from ._pillow import pixels_of

        yield _core.read_pixels(*pixels_of(source), request)
    elif _is_instance(source, "networkx", "Graph"):
        yield _core.read_record(to_json(_node_link_data(source)))
    elif hasattr(source, "__array__"):
        yield _record_in_array(source, request)
    elif isinstance(source, Mapping):
        yield _core.read_record(to_json(source))
    elif isinstance(source, Sequence):
        is_batch = len(source) > 0 and isinstance(source[0], Mapping)
        for record in source if is_batch else [{"grid": source}]:
            yield _core.read_record(to_json(record))
    else:
        kind = type(source).__name__
        raise TypeError(f"a board is a list of rows, a dict, an array, a picture, text or a path; not {kind}")


def only_record_in(source: BoardLike, request: _core.Request, is_text: bool) -> _core.Record:
    with closing(records_in(source, request, is_text)) as records:
        first = next(records)
        if next(records, None) is not None:
            raise InputError("the input has several boards: take them one by one from minpaint.read_all")
        return first


def read_mask(source: MaskLike | None) -> object:
    """Its file's bytes, or else its text or its rows."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _names_file(source, False)):
        return Path(source).read_bytes()
    if isinstance(source, str):
        return source.encode("utf-8-sig")  # The mark outranks an `encoding` that is meant for the board.
    return source.grid if isinstance(source, Board) else source


def _is_instance(source: object, module: str, name: str) -> bool:
    """Without loading a module that the caller has not."""
    return module in sys.modules and isinstance(source, getattr(sys.modules[module], name))


def _names_file(text: str, is_text: bool) -> bool:
    if os.path.exists(text):  # noqa: PTH110 (Path.exists raises for text that is too long for a name.)
        return True
    _core.refuse_missing_file(text, is_text)
    return False


def _node_link_data(graph: Any) -> dict[str, Any]:
    for node, attributes in graph.nodes(data=True):
        if "color" not in attributes:
            raise InputError(f'the node {node!r} needs a "color" attribute')
    return {
        "nodes": [{"id": node, "color": color} for node, color in graph.nodes(data="color")],
        "links": [{"source": source, "target": target} for source, target in graph.edges()],
    }


def _record_in_array(source: object, request: _core.Request) -> _core.Record:
    import numpy

    array = numpy.asanyarray(source)
    if array.ndim == 3 and array.shape[2] in (3, 4):
        return _record_in_pixels(array, request)
    if array.ndim not in (1, 2):
        raise InputError(
            f"an array must be rows x columns, or height x width x 3 or 4 for a picture; not {array.shape}"
        )
    is_masked = hasattr(array, "mask")
    if array.ndim == 2 and array.size > 0 and array.dtype.kind in "biu" and not is_masked:
        for fast in (numpy.uint8, numpy.int64):
            if numpy.can_cast(array.dtype, fast):
                return _core.read_array(numpy.ascontiguousarray(array, fast))
    return _core.read_record(to_json({"grid": array.tolist()}))


def _record_in_pixels(array: Any, request: _core.Request) -> _core.Record:
    import numpy

    height, width, channels = array.shape
    _core.require_picture_size(width, height)
    if array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = (array * 255.0).round()
    elif array.dtype.kind not in "iu" or array.min() < 0 or array.max() > 255:
        raise InputError("a picture's values must be integers from 0 to 255, or floats from 0 to 1")
    rgba = numpy.full((height, width, 4), 255, numpy.uint8)
    rgba[..., :channels] = array
    return _core.read_pixels(rgba.tobytes(), width, height, request)
