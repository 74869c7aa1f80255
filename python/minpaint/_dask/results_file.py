"""The output, which is also the record of how far a run came."""

import fcntl
import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from .. import _core
from .._notes import InputError
from .._request import request_of
from .jobs import Job


class ResultsFile:
    def __init__(self, file: BinaryIO) -> None:
        """`file` is open for reading and appending."""
        self._file = file
        self.statuses: Counter[str] = Counter()
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another run is writing {file.name}") from None
        except OSError:
            pass  # Some network file systems have no locks.

    def resume(self, jobs: Iterator[Job]) -> None:
        """Takes a job for each whole line, and cuts off a last one that was half written.

        A file that holds anything but these jobs' results is refused, and left as it is.
        """
        self._file.seek(0)
        kept = 0
        for index, line in enumerate(self._file):
            start = b'{"index":%d,' % index
            # After a power cut a file may end in zeros.
            if not line.endswith(b"\n") and start.startswith(line.rstrip(b"\0")[: len(start)]):
                self._file.truncate(kept)
                break
            job = next(jobs, None)
            result = _parsed(line) if line.startswith(start) else {}
            if job is None or "status" not in result or not _answers(result, job):
                raise InputError(
                    f"line {index + 1} of {self._file.name} is not the result of board {index} under these "
                    "options: remove the file, or name another"
                )
            self.statuses[result["status"]] += 1
            kept += len(line)

    def write(self, line: str, on_error: Callable[[str], None]) -> None:
        self._file.write(line.encode() + b"\n")
        self._file.flush()
        result = json.loads(line)
        self.statuses[result["status"]] += 1
        if "error" in result:
            on_error(f"board {result['index']}: {result['error']}")


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        result: dict[str, Any] = json.loads(line)
    except ValueError:
        return {}
    return result


def _answers(result: dict[str, Any], job: Job) -> bool:
    if isinstance(job.board, str):
        return bool(result["status"] == "error")
    settings = json.loads(job.board.settings_json())
    if result.get("name") != settings.get("name"):
        return False
    if "moves" not in result:
        return True
    try:
        request = request_of("replay", {"moves": result["moves"], "match_case": True})
    except InputError:
        return False
    return bool(json.loads(_core.run(request, job.board.after_moves(), None).json()).get("solved"))
