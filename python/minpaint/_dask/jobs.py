"""The input, cut into boards just as the command line cuts it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import _core
from .._notes import InputError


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
        reply = _core.run_later(request, entry, index)
        for diagnostic in reply.notes:
            note(diagnostic.with_flags)
        try:
            yield Job(index, entry.size, reply.board())
        except (InputError, MemoryError):
            yield Job(index, entry.size, reply.json())


def _entries(path: Path, request: _core.Request) -> Iterator[_core.Entry]:
    with path.open("rb") as file:
        reader = _core.Boards(file.read1, False, request)
        if reader.is_picture:
            raise InputError(f"{path} is a picture, not a batch: give it to minpaint flood")
        yield from reader
