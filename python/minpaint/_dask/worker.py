"""What runs on a worker."""

import time

from distributed import get_worker

from .. import _core
from .._request import request_of

SECONDS_A_TASK = 1.0


def worker_request(time_limit: str, memory_limit: str | None) -> _core.Request:
    """Limits for the whole worker, which its threads share."""
    worker = get_worker()
    allowed = worker.memory_manager.memory_limit
    # Half, as on the command line; and Dask pauses a worker well before its limit.
    memory = memory_limit or (allowed // 2 if allowed else None)
    return request_of(
        "flood", {"time_limit": time_limit, "memory_limit": memory, "threads": worker.state.nthreads}
    )


def solve_some(
    boards: list[tuple[int, _core.Record]], time_limit: str, memory_limit: str | None
) -> tuple[list[str], float]:
    """The result lines of the first boards, and the seconds they took.

    Once its time is up it leaves the rest, so that a run of hard boards is spread over the cluster.
    """
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    request = worker_request(time_limit, memory_limit)
    is_abandoned = False

    def watch(*_: object) -> bool:
        nonlocal is_abandoned
        is_abandoned = task.state == "cancelled"  # Dask cannot end a running task itself.
        return is_abandoned

    start = time.monotonic()
    lines = []
    for index, record in boards:
        line = _core.run(request, record, watch, index=index, shares=True).json()
        if is_abandoned:
            break
        lines.append(line)
        if time.monotonic() - start > SECONDS_A_TASK:
            break
    return lines, time.monotonic() - start
