"""One call through the door that every front end uses."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from . import _core
from ._board import Board
from ._notes import InputError, error_in, warn_of
from ._reading import BoardLike, inputs_in
from ._request import options_of, to_json
from ._results import Answer, Progress, progress_in


def run(command: str, arguments: Mapping[str, Any]) -> Answer:
    """Takes a public function's `locals()`."""
    keywords = dict(arguments)
    keywords |= keywords.pop("reading", {})
    source, on_progress = keywords.pop("board"), keywords.pop("on_progress", None)
    if command not in ("read", "pairs", "shift"):
        keywords["caption"] = True  # Its picture needs it.
    options, files = options_of(command, keywords)
    doors: list[_core.Door] = []
    # A door for one board has read all that it needs once it is made.
    for keys, beside in inputs_in(source, has_format=_has_format(options)):
        if doors:
            message = "the input has several boards: take them one by one from minpaint.read_all"
            raise InputError.of({"message": message, "code": "several-boards"})
        doors.append(_core.Door(to_json({"command": command, "options": options, **keys}), beside, files))
    return next(_answers(doors[0], on_progress and _watcher(on_progress)))


def generate_each(keywords: Mapping[str, Any]) -> list[Board]:
    options, files = options_of("generate", keywords)
    door = _core.Door(to_json({"command": "generate", "options": options}), None, files)
    return [answer.board for answer in _answers(door)]


def read_each(source: BoardLike, keywords: Mapping[str, Any]) -> Iterator[Board]:
    options, files = options_of("read", keywords)
    request = {"command": "read", "options": options, "batch": True}
    return (
        answer.board
        for keys, beside in inputs_in(source, has_format=_has_format(options))
        for answer in _answers(_core.Door(to_json(request | keys), beside, files))
    )


def _answers(door: _core.Door, watcher: "_core.Watcher | None" = None) -> Iterator[Answer]:
    while found := door.next(watcher):
        text, record = found
        reply = json.loads(text)
        warn_of(reply["notes"])
        if record is None:
            raise error_in(text)
        yield Answer(reply["result"], Board(record), reply.get("certificate"))


def _has_format(options: Mapping[str, Any]) -> bool:
    return options.get("format") not in (None, "auto")


def _watcher(on_progress: Callable[[Progress], bool | None]) -> "_core.Watcher":
    start = time.monotonic()
    latest = "{}"

    def watch(partial: str) -> bool:
        nonlocal latest
        latest = partial or latest
        # Only True stops, so that a callback may end in whatever print or write returns.
        return on_progress(progress_in(latest, time.monotonic() - start)) is True

    return watch
