"""From whatever the caller holds to boards."""

import io
import os
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _core, _pixels
from ._board import Board
from ._notes import warn_of_notes
from ._request import ReadOptions, to_json, without_line_number


class _Array(Protocol):
    def __array__(self) -> Any: ...


class _Picture(Protocol):
    @property
    def __array_interface__(self) -> Any: ...


MaskLike: TypeAlias = Board | str | bytes | os.PathLike[str] | Sequence[Any] | _Array
BoardLike: TypeAlias = MaskLike | Mapping[str, Any] | _Picture


def read_boards(
    source: BoardLike, request: _core.Request, reading: ReadOptions, *, is_flood: bool = False
) -> Iterator[Board]:
    """Each board in `source`, with the request's options in force."""
    with closing(_boards_in(source, request, reading)) as boards:
        for board in boards:
            is_picture = bool(board._looks) and board is not source
            record = request.applied_to(board._record, is_flood=is_flood, is_picture=is_picture)
            warn_of_notes(record)
            yield Board(record, board._looks)


def read_board(
    source: BoardLike, request: _core.Request, reading: ReadOptions, *, is_flood: bool = False
) -> Board:
    boards = read_boards(source, request, reading, is_flood=is_flood)
    first = next(boards)
    if next(boards, None) is not None:
        raise _core.InputError("the input has several boards: take them one by one from minpaint.read_all")
    return first


def read_mask(source: MaskLike | None) -> object:
    """Its text as bytes, or else its rows."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _names_file(source, {})):
        return Path(source).read_bytes()
    if isinstance(source, str):
        return source.encode()
    return source.grid if isinstance(source, Board) else source


def _boards_in(
    source: BoardLike, request: _core.Request, reading: ReadOptions
) -> Generator[Board, None, None]:
    if isinstance(source, Board):
        yield source
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and _names_file(source, reading)):
        with Path(source).open("rb") as file:
            yield from _boards_in_file(file.read, request)
    elif isinstance(source, str | bytes | bytearray):
        content = source.encode() if isinstance(source, str) else source
        yield from _boards_in_file(io.BytesIO(content).read, request)
    elif _pixels.is_pillow_image(source):
        yield _pixels.read_pillow_image(source, request)
    elif hasattr(source, "__array__"):
        yield _board_in_array(source, request)
    elif isinstance(source, Mapping):
        yield _board_in_record(source)
    elif isinstance(source, Sequence):
        is_batch = len(source) > 0 and isinstance(source[0], Mapping)
        for record in source if is_batch else [{"grid": source}]:
            yield _board_in_record(record)
    else:
        kind = type(source).__name__
        raise TypeError(f"a board is a list of rows, a dict, an array, a picture, text or a path; not {kind}")


def _names_file(text: str, reading: ReadOptions) -> bool:
    if os.path.exists(text):  # noqa: PTH110 (Path.exists raises for text that is too long for a name.)
        return True
    _core.refuse_missing_file(text, reading.get("format", "auto") != "auto")
    return False


def _boards_in_file(read: Callable[[int], bytes], request: _core.Request) -> Iterator[Board]:
    reader = _core.Reader(read, request)
    if picture := reader.picture:
        yield _pixels.read_picture_file(picture, request)
    for entry in reader:
        yield Board(entry.parse())


def _board_in_array(source: object, request: _core.Request) -> Board:
    import numpy

    array = numpy.asanyarray(source)
    if array.ndim == 3 and array.shape[2] in (3, 4):
        return _pixels.read_pixel_array(array, request)
    if array.ndim not in (1, 2):
        raise _core.InputError(
            f"an array must be rows x columns, or height x width x 3 or 4 for a picture; not {array.shape}"
        )
    is_masked = hasattr(array, "mask")
    if array.ndim == 2 and array.size > 0 and array.dtype.kind in "biu" and not is_masked:
        for fast in (numpy.uint8, numpy.int64):
            if numpy.can_cast(array.dtype, fast):
                return Board(_core.read_array(numpy.ascontiguousarray(array, fast)))
    return _board_in_record({"grid": array.tolist()})


def _board_in_record(record: object) -> Board:
    with without_line_number():
        return Board(_core.read_record(to_json(record)))
