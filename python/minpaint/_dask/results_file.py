"""The output, which is also the record of how far a run came."""

import itertools
import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from .. import _core
from .jobs import Job


class ResultsFile:
    def __init__(self, path: Path) -> None:
        self._file = _core.ResultsFile(os.fsencode(path))
        self.statuses: Counter[str] = Counter()

    def resume(self, jobs: Iterator[Job]) -> Iterator[Job]:
        """The jobs that it has no result for."""
        while self._file.has_more():
            job = next(jobs, None)
            if job is None:
                self._file.refuse_line()
            line = self._file.take(None if isinstance(job.board, str) else job.board)
            if line is None:
                return itertools.chain([job], jobs)
            self.statuses[json.loads(line)["status"]] += 1
        return jobs

    def write(self, line: str, on_error: Callable[[str], None]) -> None:
        self._file.add(line)
        result = json.loads(line)
        self.statuses[result["status"]] += 1
        if "error" in result:
            on_error(f"board {result['index']}: {result['error']}")
