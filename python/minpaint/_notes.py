"""The command line's notes, as warnings."""

import inspect
import warnings

from . import _core


class InputWarning(UserWarning):
    """Something that was assumed about a board, for the caller to check."""


def warn_of_notes(record: _core.Record) -> None:
    for note in record.take_notes():
        warnings.warn(note, InputWarning, stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    depth = 0
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        depth += 1
        frame = frame.f_back
    return depth
