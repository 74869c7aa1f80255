"""One run: resume, connect, solve, and report."""

import sys
from collections import Counter
from pathlib import Path

from distributed import Client
from tqdm import tqdm

from .. import _core
from .._notes import InputError
from .batch import Batch
from .jobs import count_boards, read_jobs
from .results_file import ResultsFile

MOST_NOTES = 20


def run(
    boards: Path,
    scheduler: str,
    output: Path,
    request: _core.Request,
    *,
    time_limit: str,
    memory_limit: str | None,
) -> Counter[str]:
    """Returns how many results in `output` have each status."""
    said: set[str] = set()

    def note(text: str) -> None:
        if text not in said and len(said) < MOST_NOTES:
            said.add(text)
            _say(f"note: {text}")

    total = count_boards(boards, request)
    results = ResultsFile(output)
    jobs = results.resume(read_jobs(boards, request, note))
    done = results.statuses.total()
    if done > 0:
        _say(f"note: {output} has {done} of the results already")
    if done == total:
        return results.statuses
    with _connect(scheduler) as client, tqdm(total=total, initial=done, unit="board", disable=None) as bar:
        batch = Batch(
            client, jobs, time_limit=time_limit, memory_limit=memory_limit, on_done=bar.update, note=note
        )
        for line in batch.lines():
            results.write(line, on_error=lambda text: _say(f"minpaint-dask: {text}"))
    return results.statuses


def _connect(scheduler: str) -> Client:
    try:
        return Client(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a scheduler at {scheduler}: {error}") from None


def _say(text: str) -> None:
    # A board's own text must not steer the terminal.
    tqdm.write("".join(c if c.isprintable() else repr(c)[1:-1] for c in text), file=sys.stderr)
