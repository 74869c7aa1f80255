"""From whatever the caller holds to the board of a request."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _core
from ._board import Board
from ._notes import InputError
from ._request import refuse_file_name


class _Array(Protocol):
    def __array__(self) -> Any: ...


class _Picture(Protocol):
    @property
    def __array_interface__(self) -> Any: ...


class _Graph(Protocol):
    def is_multigraph(self) -> bool: ...


MaskLike: TypeAlias = Board | str | bytes | os.PathLike[str] | Sequence[Any] | _Array
BoardLike: TypeAlias = MaskLike | Mapping[str, Any] | _Picture | _Graph
Input: TypeAlias = tuple[dict[str, Any], "_core.Source"]
"""Keys of a request, and what goes beside it."""


def inputs_in(source: BoardLike, *, has_format: bool) -> Iterator[Input]:
    """One, unless `source` is a list of records. A file stays open until the next is asked for."""
    if isinstance(source, Board):
        yield {}, source._record
    elif isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            yield {}, file.read
    elif isinstance(source, str):
        refuse_file_name(source, has_format=has_format)
        yield {"is_typed": True}, source.encode()
    elif isinstance(source, bytes | bytearray):
        yield {"is_typed": False}, bytes(source)
    elif _is_instance(source, "PIL.Image", "Image"):
        from ._pillow import pixels_of

        rgba, width, height = pixels_of(source)
        yield {"width": width, "height": height}, rgba
    elif _is_instance(source, "networkx", "Graph"):
        yield {"board": _node_link_data(source)}, None
    elif hasattr(source, "__array__"):
        yield _input_in_array(source)
    elif isinstance(source, Mapping):
        yield {"board": source}, None
    elif isinstance(source, Sequence):
        is_batch = len(source) > 0 and isinstance(source[0], Mapping)
        for record in source if is_batch else [{"grid": source}]:
            yield {"board": record}, None
    else:
        kind = type(source).__name__
        raise TypeError(f"a board is a list of rows, a dict, an array, a picture, text or a path; not {kind}")


def _is_instance(source: object, module: str, name: str) -> bool:
    """Without loading a module that the caller has not."""
    return module in sys.modules and isinstance(source, getattr(sys.modules[module], name))


def _node_link_data(graph: Any) -> dict[str, Any]:
    for node, attributes in graph.nodes(data=True):
        if "color" not in attributes:
            raise InputError(f'the node {node!r} needs a "color" attribute')
    return {
        "nodes": [{"id": node, "color": color} for node, color in graph.nodes(data="color")],
        "links": [{"source": source, "target": target} for source, target in graph.edges()],
    }


def _input_in_array(source: object) -> Input:
    import numpy

    array = numpy.asanyarray(source)
    if array.ndim == 3 and array.shape[2] in (3, 4):
        return _input_in_pixels(array)
    if array.ndim not in (1, 2):
        raise InputError(
            f"an array must be rows x columns, or height x width x 3 or 4 for a picture; not {array.shape}"
        )
    is_masked = hasattr(array, "mask")
    if array.ndim == 2 and array.size > 0 and array.dtype.kind in "biu" and not is_masked:
        for fast in (numpy.uint8, numpy.int64):
            if numpy.can_cast(array.dtype, fast):
                return {}, _core.read_array(numpy.ascontiguousarray(array, fast))
    return {"board": {"grid": array.tolist()}}, None


def _input_in_pixels(array: Any) -> Input:
    import numpy

    height, width, channels = array.shape
    _core.require_picture_size(width, height)
    if array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = (array * 255.0).round()
    elif array.dtype.kind not in "iu" or array.min() < 0 or array.max() > 255:
        raise InputError("a picture's values must be integers from 0 to 255, or floats from 0 to 1")
    rgba = numpy.full((height, width, 4), 255, numpy.uint8)
    rgba[..., :channels] = array
    return {"width": width, "height": height}, rgba.tobytes()
