"""The compiled module, from python/binding/. Options and results cross as JSON."""

from collections.abc import Callable
from typing import Any, Literal, NoReturn, Self, TypeAlias

from ._board import Tiling

version: str

class Diagnostic:
    """An error or a note."""

    line: int | None
    option: str | None
    value: str | None
    with_keywords: str
    with_flags: str

class Record:
    """A board, and what is asked about it."""

    screen_colors: dict[str, str]
    color_names: dict[str, str]
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def tiling(self) -> Tiling | Literal["graph"]: ...
    def json(self) -> str: ...
    def settings_json(self) -> str:
        """The record without its cells."""

    def after_moves(self) -> Record: ...
    def take_notes(self) -> list[Diagnostic]: ...
    def error_line(self, index: int, message: str, /) -> str: ...

class Request:
    def __init__(self, command: str, /) -> None: ...
    def give(self, options_json: str, /) -> None: ...
    def type(self, name: str, text: str, /) -> None:
        """As on the command line."""

    def load(self, name: str, file: bytes, /) -> None: ...
    def share(self) -> tuple[int, int]:
        """The threads and bytes of a solve that shares the limits with others."""

class Reply:
    @property
    def notes(self) -> list[Diagnostic]: ...
    def json(self) -> str:
        """The command line's, for a failure too."""

    def certificate(self) -> str:
        """Empty if there is none."""

    def board(self) -> Record:
        """The one that the result is about, or that it is. Raises the failure, if there was one."""

class Pack:
    """Keeps generated boards unlike each other."""

class ResultsFile:
    """As for `flood --resume`. It is locked while this object lives."""

    def __init__(self, name: bytes, /) -> None: ...
    def has_more(self) -> bool: ...
    def take(self, board: Record | None, /) -> str | None:
        """The next line, which must be this board's; or None if its solve was interrupted."""

    def refuse_line(self) -> NoReturn: ...
    def add(self, line: str, /) -> None: ...

class Entry:
    """One board of a file, not yet understood."""

    @property
    def size(self) -> int: ...
    def parse(self) -> Record:
        """Call it once."""

class Boards:
    def __init__(self, read: Callable[[int], bytes], is_typed: bool, request: Request, /) -> None: ...
    @property
    def is_picture(self) -> bool: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Entry: ...

def read_array(cells: Any, /) -> Record:
    """From a C-contiguous 2D array of uint8 or int64."""

def read_record(json: str, /) -> Record: ...
def read_pixels(rgba: bytes, width: int, height: int, request: Request, /) -> Record: ...
def require_picture_size(width: int, height: int, /) -> None: ...
def refuse_missing_file(argument: str, is_text: bool, /) -> None:
    """Raises if a string that names no file was meant to, rather than to be a grid."""

def run(
    request: Request,
    record: Record | None,
    watcher: Callable[[list[str], float], bool] | None,
    /,
    *,
    index: int = 0,
    shares: bool = False,
    pack: Pack | None = None,
) -> Reply:
    """`watcher` takes the new reports and the seconds spent. True ends the solve."""

def run_later(request: Request, entry: Entry, index: int, /) -> Reply:
    """Puts the options in force on a board that is to be solved elsewhere."""

Saved: TypeAlias = tuple[str, Record, str]
"""A command's name, its board and its result."""

def draw(saved: Saved, has_labels: bool, /) -> str: ...
def draw_contact_sheet(saved: list[Saved], has_labels: bool, /) -> str: ...
def options_of(command: str, /) -> list[tuple[str, str, str]]:
    """The name, placeholder and help of each."""

def command_line(words: list[bytes], /) -> int: ...
