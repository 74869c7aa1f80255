"""The input, cut into boards just as the command line cuts it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import _core


@dataclass
class Job:
    index: int
    size: int
    """Of its text, in bytes."""
    board: _core.Record | str
    """The error line, for a board that could not be read."""
    deaths: int = 0
    """How often Dask gave up on it, in a task of its own, because its workers died."""


def count_boards(path: Path, request: _core.Request) -> int | None:
    """None for a pipe, which can be read only once."""
    return sum(1 for _ in _entries(path, request)) if path.is_file() else None


def read_jobs(path: Path, request: _core.Request, note: Callable[[str], None]) -> Iterator[Job]:
    for index, entry in enumerate(_entries(path, request)):
        try:
            record = entry.parse()
        except _core.InputError as error:
            yield Job(index, entry.size, entry.error_line(index, str(error)))
            continue
        try:
            record = request.applied_to(record, is_flood=True, is_picture=False)
        except _core.InputError as error:
            yield Job(index, entry.size, record.error_line(index, str(error)))
            continue
        for text in record.take_notes():
            note(text)
        yield Job(index, entry.size, record)


def _entries(path: Path, request: _core.Request) -> Iterator[_core.Entry]:
    with path.open("rb") as file:
        reader = _core.Reader(file.read1, request)
        if reader.picture:
            raise _core.InputError(f"{path} is a picture, not a batch: give it to minpaint flood")
        yield from reader
