"""One run: resume, connect, solve, and report."""

import itertools
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from distributed import Client
from tqdm import tqdm

from .. import _core
from .._notes import InputError
from .batch import Batch
from .worker import Job

MOST_NOTES = 20


class Run:
    def __init__(
        self, output: Path, certificates: Path | None, options: Mapping[str, Any], *, vouch: bool
    ) -> None:
        self.statuses: Counter[str] = Counter()
        """How many results in the output have each."""
        self._names = {"output": os.fsencode(output)} | (
            {"certificate": os.fsencode(certificates)} if certificates else {}
        )
        self._options = {**options, "certificate": certificates is not None}
        self._is_vouched = vouch
        self._kept = 0
        self._said: set[str] = set()

    def solve(self, boards: Path, scheduler: str) -> None:
        _core.require_separate(self._names, "the board", os.fsencode(boards))
        request = json.dumps({"command": "flood", "options": self._options, "batch": True})
        total = None  # A pipe can be read only once.
        if boards.is_file():
            with boards.open("rb") as file:
                total = sum(iter(_core.Door(request, file.read1, {}).skip, False))
        with boards.open("rb") as file:
            door = _core.Door(request, file.read1, {})
            files = _core.SavedFiles(
                door, self._names["output"], self._names.get("certificate", b""), self._is_vouched
            )
            jobs = self._unsaved_jobs(door, files)
            first = next(jobs, None)
            if first is not None:
                with (
                    _connect(scheduler) as client,
                    tqdm(total=total, initial=self._kept, unit="board", disable=None) as bar,
                ):
                    jobs = itertools.chain([first], jobs)
                    for job in Batch(
                        client, jobs, options=self._options, on_done=bar.update, note=self._note
                    ).finished():
                        self._write(job, files)
            files.finish()
        if self._kept:
            _say(f"note: {os.fsdecode(self._names['output'])} had {self._kept} of the results already")

    def _unsaved_jobs(self, door: _core.Door, files: _core.SavedFiles) -> Iterator[Job]:
        index = 0
        while found := door.cut(files, index):
            size, board, is_saved = found
            if is_saved:
                self._kept += 1
                self.statuses[json.loads(str(board))["status"]] += 1
            else:
                yield Job(index, size, board, [] if isinstance(board, str) else board.notes())
            index += 1
        files.expect_no_more(index)

    def _write(self, job: Job, files: _core.SavedFiles) -> None:
        files.add_certificate(job.index, job.certificate)
        files.add_result(job.index, str(job.board))
        result = json.loads(str(job.board))
        self.statuses[result["status"]] += 1
        for note in result.get("notes", ()):
            self._note(note["message"])
        if "error" in result:
            _say(f"minpaint-dask: board {job.index}: {result['error']}")

    def _note(self, text: str) -> None:
        if text not in self._said and len(self._said) < MOST_NOTES:
            self._said.add(text)
            _say(f"note: {text}")


def _connect(scheduler: str) -> Client:
    try:
        return Client(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a scheduler at {scheduler}: {error}") from None


def _say(text: str) -> None:
    # A board's own text must not steer the terminal.
    tqdm.write("".join(c if c.isprintable() else repr(c)[1:-1] for c in text), file=sys.stderr)
