"""One call through the command layer."""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from typing import Any

from . import _core
from ._board import Board
from ._notes import warn_of
from ._reading import only_record_in, read_mask, records_in
from ._request import request_of
from ._results import Progress, moves_in


def run(command: str, arguments: Mapping[str, Any], *, unless_about: str = "") -> tuple[_core.Reply, Board]:
    """Takes a public function's `locals()`. Warns of each note, but for those `unless_about` one option."""
    keywords = dict(arguments)
    keywords |= keywords.pop("reading", {})
    has_board, source = "board" in keywords, keywords.pop("board", None)
    on_progress = keywords.pop("on_progress", None)
    if "mask" in keywords:
        keywords["mask"] = read_mask(keywords["mask"])
    request = request_of(command, keywords)
    record = only_record_in(source, request, _has_format(keywords)) if has_board else None
    return _run(request, record, on_progress, unless_about)


def run_pack(keywords: Mapping[str, Any], count: int) -> list[Board]:
    seed = keywords.get("seed")
    request = request_of("generate", {**keywords, "seed": secrets.randbits(32) if seed is None else seed})
    pack = _core.Pack()
    return [Board(_core.run(request, None, None, index=index, pack=pack).board()) for index in range(count)]


def read_each(source: Any, keywords: Mapping[str, Any]) -> Iterator[Board]:
    request = request_of("read", keywords)  # A bad keyword is refused before the first board is asked for.

    def boards() -> Iterator[Board]:
        with closing(records_in(source, request, _has_format(keywords))) as records:
            yield from (_run(request, record, None, "")[1] for record in records)

    return boards()


def _run(
    request: _core.Request,
    record: _core.Record | None,
    on_progress: Callable[[Progress], bool | None] | None,
    unless_about: str,
) -> tuple[_core.Reply, Board]:
    if record is not None:
        warn_of(record.take_notes())  # Before the solve, which may be long.
    reply = _core.run(request, record, on_progress and _watcher(on_progress))
    warn_of(note for note in reply.notes if note.option != unless_about)
    return reply, Board(reply.board())


def _has_format(keywords: Mapping[str, Any]) -> bool:
    return keywords.get("format") not in (None, "auto")


def _watcher(on_progress: Callable[[Progress], bool | None]) -> Callable[[list[str], float], bool]:
    latest: dict[str, Any] = {"count": None, "lower_bound": 0, "states": 0, "memory_bytes": 0}

    def watch(reports: list[str], seconds: float) -> bool:
        for report in map(json.loads, reports):
            latest.update(report)
            if "moves" in report:
                latest["moves"] = moves_in(report["moves"])
        # Only True stops, so that a callback may end in whatever print or write returns.
        return on_progress(Progress(**{**latest, "seconds": seconds})) is True

    return watch
