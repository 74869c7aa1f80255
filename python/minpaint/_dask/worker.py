"""What runs on a worker."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from distributed import get_worker

from .. import _core

SECONDS_A_TASK = 1.0


@dataclass
class Job:
    index: int
    size: int
    """Of its text, in bytes."""
    board: _core.Record | str
    """Its line, once it is solved or if it needs no solve."""
    notes: "list[_core.Note]" = field(default_factory=list)
    certificate: str = ""
    deaths: int = 0
    """How often Dask gave up on it, in a task of its own, because its workers died."""


def worker_limits(memory_limit: str | None) -> dict[str, Any]:
    """For the whole worker, whose threads share them."""
    worker = get_worker()
    allowed = worker.memory_manager.memory_limit
    # Half, as on the command line; and Dask pauses a worker well before its limit.
    memory = memory_limit or (allowed // 2 if allowed else None)
    return {"memory_limit": memory, "threads": worker.state.nthreads}


def solve_some(jobs: list[Job], options: Mapping[str, Any]) -> tuple[list[tuple[str, str]], float]:
    """The lines and the certificates of the first jobs, and the seconds they took.

    Once its time is up it leaves the rest, so that a run of hard boards is spread over the cluster.
    """
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    request = {"command": "flood", "options": {**options, **worker_limits(options.get("memory_limit"))}}
    start = time.monotonic()
    answers = []
    for job in jobs:
        assert isinstance(job.board, _core.Record)
        for note in job.notes:
            job.board.add_note(*note)
        door = _core.Door(json.dumps({**request, "index": job.index, "shares": True}), job.board, {})
        answer = door.next_line(lambda _: task.state == "cancelled")  # Dask cannot end a running task itself.
        if task.state == "cancelled":
            break
        answers.append(answer)
        if time.monotonic() - start > SECONDS_A_TASK:
            break
    return answers, time.monotonic() - start
