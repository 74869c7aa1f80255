"""The command line's errors and notes, as exceptions and warnings."""

import inspect
import warnings
from collections.abc import Iterable
from typing import Self

from . import _core


class _Diagnosed(Exception):  # noqa: N818 (A warning is one too.)
    line: int | None = None
    """Of the input, from 1."""
    option: str | None = None
    """The keyword at fault, or the first that would help."""
    value: str | None = None
    """That keyword's: as it was given, or to try."""
    _with_flags: str | None = None

    @classmethod
    def of(cls, diagnostic: _core.Diagnostic) -> Self:
        made = cls(diagnostic.with_keywords)
        made.line, made.option, made.value = diagnostic.line, diagnostic.option, diagnostic.value
        made._with_flags = diagnostic.with_flags
        return made


class InputError(_Diagnosed, ValueError):
    """A board, move or option that cannot be used."""


class InputWarning(_Diagnosed, UserWarning):
    """Something that was assumed about a board, for the caller to check."""


def warn_of(notes: Iterable[_core.Diagnostic]) -> None:
    for note in notes:
        warnings.warn(InputWarning.of(note), stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    depth = 0
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        depth += 1
        frame = frame.f_back
    return depth
