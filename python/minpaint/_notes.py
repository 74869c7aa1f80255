"""The command line's errors and notes, as exceptions and warnings."""

import inspect
import json
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class Note:
    """What was set aside or assumed on the way to a result."""

    code: str
    message: str
    line: int | None = None
    option: str | None = None
    value: str | None = None


class _Diagnosed(Exception):  # noqa: N818 (A warning is one too.)
    code: str = "input"
    """Its kind, which stays the same when its words change."""
    line: int | None = None
    """Of the input, from 1."""
    option: str | None = None
    """The keyword at fault, or the first that would help."""
    value: str | None = None
    """That keyword's: as it was given, or to try."""
    _with_flags: str | None = None

    @classmethod
    def of(cls, cause: Mapping[str, Any]) -> Self:
        made = cls(cause["message"])
        vars(made).update({key: cause[key] for key in ("code", "line", "option", "value") if key in cause})
        return made


class InputError(_Diagnosed, ValueError):
    """A board, move or option that cannot be used."""


class InputWarning(_Diagnosed, UserWarning):
    """Something that was assumed about a board, for the caller to check."""


def error_in(reply: str, with_flags: str | None = None) -> Exception:
    """What to raise for a reply that has an `error`."""
    cause = json.loads(reply)["error"]
    if "stopped" in cause:
        return (MemoryError if cause["stopped"] == "memory" else TimeoutError)(cause["message"])
    error = InputError.of(cause)
    error._with_flags = with_flags
    return error


def warn_of(notes: Iterable[Mapping[str, Any]]) -> None:
    for note in notes:
        warnings.warn(InputWarning.of(note), stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    depth = 0
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        depth += 1
        frame = frame.f_back
    return depth
