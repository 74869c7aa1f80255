"""The compiled module, from python/binding/. Requests and replies are those of docs/embedding.md."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from ._board import Tiling

version: str

Note: TypeAlias = tuple[str, bytes, int]
"""Its code, its message before any option in it is spelled, and its line."""
Watcher: TypeAlias = Callable[[str], bool]
"""Takes the newest partial result, or nothing if there is no new one. True ends the solve."""
Source: TypeAlias = Record | bytes | Callable[[int], bytes] | None
"""A board, the C interface's bytes, or a file's `read`."""
Drawable: TypeAlias = tuple[str, Record, str]
"""A command's name, its board and its result."""

class Record:
    """A board, and what is asked about it."""

    @property
    def shape(self) -> tuple[int, int, Tiling | Literal["graph"]]: ...
    def json(self) -> str: ...
    def settings_json(self) -> str:
        """The record without its cells."""

    def after_moves(self) -> Record: ...
    def looks(self) -> tuple[dict[str, str], dict[str, str]]:
        """How its colors look, as JSON, and what a player calls them. A pickle holds neither."""

    def set_looks(self, colors: str, names: dict[str, str], /) -> None: ...
    def notes(self) -> list[Note]:
        """Its reader's, which a pickle does not hold either."""

    def add_note(self, code: str, message: bytes, line: int, /) -> None: ...

class Door:
    """The replies to one request. `files` are the contents of those that its options name."""

    def __init__(self, request: str, source: Source, files: dict[str, bytes], /) -> None: ...
    def next(self, watcher: Watcher | None, /) -> tuple[str, Record | None] | None:
        """A reply, and the board that its result is about or that it made."""

    def next_line(self, watcher: Watcher, /) -> tuple[str, str]:
        """What the command line would print instead, and any certificate."""

    def cut(self, files: SavedFiles, index: int, /) -> tuple[int, Record | str, bool] | None:
        """The next board's size; the board, or its line if it needs no solve; and whether that is saved."""

    def skip(self) -> bool: ...

class SavedFiles:
    """As for `flood --resume`. They are locked while this object lives."""

    def __init__(self, door: Door, results: bytes, certificates: bytes, is_vouched: bool, /) -> None: ...
    def add_certificate(self, index: int, line: str, /) -> None: ...
    def add_result(self, index: int, line: str, /) -> None: ...
    def expect_no_more(self, count: int, /) -> None: ...
    def finish(self) -> None: ...

def read_array(cells: Any, /) -> Record:
    """From a C-contiguous 2D array of uint8 or int64."""

def require_picture_size(width: int, height: int, /) -> None: ...
def looks_like_path(text: str, has_format: bool, /) -> bool: ...
def require_separate(written: dict[str, bytes], role: str, read: bytes, /) -> None:
    """Raises if two of the files are one. Those `written` go by their options' names."""

def draw(results: list[Drawable], is_contact_sheet: bool, has_labels: bool, /) -> str: ...
def options_of(command: str, /) -> list[tuple[str, str, str]]:
    """The name, placeholder and help of each."""

def command_line(words: list[bytes], /) -> int: ...
