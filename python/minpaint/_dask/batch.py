"""Feeds jobs to Dask, which places and retries them, and puts the results back in order."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Any, TypeAlias

from distributed import Client, KilledWorker

from .worker import SECONDS_A_TASK, Job, solve_some

Task: TypeAlias = Future[tuple[list[tuple[str, str]], float]]

TASKS_A_THREAD = 2  # One runs while the next travels.
MOST_BOARDS_A_TASK = 64
# Bounds what is read and not yet written, which grows while one hard board holds up the output.
MOST_BOARDS_HELD = 50_000
MOST_BYTES_HELD = 64 << 20


class Batch:
    def __init__(
        self,
        client: Client,
        jobs: Iterator[Job],
        *,
        options: Mapping[str, Any],
        on_done: Callable[[int], object],
        note: Callable[[str], None],
    ) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._jobs = jobs
        self._options = options
        self._on_done = on_done
        self._note = note
        self._held: deque[Job] = deque()
        self._bytes_held = 0
        self._is_all_read = False
        self._returned: deque[Job] = deque()
        self._tasks: dict[Task, list[Job]] = {}
        self._boards_a_task = 1
        self._threads = 0
        self._threads_counted_at = -float("inf")

    def finished(self) -> Iterator[Job]:
        """Each job with its line, in order."""
        while self._held or not self._is_all_read:
            self._submit()
            for task in wait(self._tasks, timeout=1, return_when=FIRST_COMPLETED).done:
                self._collect(task)
            while self._held and isinstance(self._held[0].board, str):
                self._bytes_held -= self._held[0].size
                yield self._held.popleft()

    def _submit(self) -> None:
        self._count_threads()
        while len(self._tasks) < TASKS_A_THREAD * max(self._threads, 1):
            jobs = [self._returned.popleft()] if self._returned else self._read_jobs()
            if not jobs:
                return
            self._tasks[self._executor.submit(solve_some, jobs, self._options)] = jobs

    def _count_threads(self) -> None:
        """Workers come and go."""
        if time.monotonic() - self._threads_counted_at < 1:
            return
        if self._client.status != "running":
            raise ConnectionError("lost the scheduler")
        self._threads = sum(self._client.nthreads().values())
        self._threads_counted_at = time.monotonic()
        if self._threads == 0:
            self._note("the cluster has no workers: waiting for one")

    def _read_jobs(self) -> list[Job]:
        jobs: list[Job] = []
        while len(jobs) < self._boards_a_task and self._has_room():
            job = next(self._jobs, None)
            if job is None:
                self._is_all_read = True
                break
            self._held.append(job)
            self._bytes_held += job.size
            if isinstance(job.board, str):
                self._on_done(1)
            else:
                jobs.append(job)
        return jobs

    def _has_room(self) -> bool:
        if len(self._held) < self._threads:  # However large the boards, each thread gets one.
            return True
        return len(self._held) < MOST_BOARDS_HELD and self._bytes_held < MOST_BYTES_HELD

    def _collect(self, task: Task) -> None:
        jobs = self._tasks.pop(task)
        try:
            lines, seconds = task.result()
        except KilledWorker:
            self._retry(jobs)
            return
        except CancelledError:
            raise ConnectionError("lost the scheduler, or it dropped the work") from None
        for job, line in zip(jobs, lines, strict=False):
            job.board, job.certificate = line
        self._returned.extend(jobs[len(lines) :])
        self._on_done(len(lines))
        # Easy boards go many to a task, since Dask spends longer on a task than the solver on one of them.
        fitting = int(len(lines) * SECONDS_A_TASK / 2 / max(seconds, 1e-6))
        self._boards_a_task = max(1, min(fitting, 2 * self._boards_a_task, MOST_BOARDS_A_TASK))

    def _retry(self, jobs: list[Job]) -> None:
        """Dask blames every task of a worker that dies, so a board has a second chance, and has it alone."""
        for job in jobs:
            job.deaths += len(jobs) == 1
            if job.deaths < 2:
                self._returned.append(job)
            else:
                failure = {
                    "status": "error",
                    "error": "every worker that took this board died",
                    "code": "memory",
                }
                job.board = json.dumps({"index": job.index, **failure}, separators=(",", ":"))
                self._on_done(1)
