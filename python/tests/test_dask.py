"""minpaint-dask against a real cluster of two worker processes. Tests wait for events, never for a time."""

import json
import os
import pty
import signal
import subprocess
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pytest
from distributed import Client, LocalCluster, Scheduler

import minpaint
from minpaint._dask import batch
from minpaint._dask.worker import Job, worker_limits
from program import EXAMPLES, ROOT, results_of, settled

WORKER_BYTES = 2 << 30
ENDLESS = json.dumps(minpaint.generate(30, 8, seed=1).to_dict())
EASY = [json.dumps(minpaint.generate(4, 4, seed=8, index=index).to_dict()) for index in range(300)]
ODD = [
    *(EXAMPLES / "batch.jsonl").read_text().splitlines(),
    '{"name": "ragged", "grid": ["RG", "B"], "meta": 1.50}',
    '{"name": "cut short", "grid": ["RG"',
    '{"name": "off the board", "grid": ["RG"], "origin": [4, 4]}',
    '{"name": "too few moves", "grid": ["RGB"], "max_moves": 1}',
    '{"name": "hint é", "grid": ["RGB"], "moves": [{"row": 0, "col": 0, "color": "G"}]}',
]
BOARDS = EASY[:10] + ODD + EASY[10:]


@pytest.fixture(scope="module")
def cluster() -> Iterator[Client]:
    local = LocalCluster(
        host="127.0.0.1", dashboard_address=None, n_workers=2, threads_per_worker=2, memory_limit=WORKER_BYTES
    )
    with local, Client(local) as client:
        yield client


class Run:
    """A file of boards, its output, and the command over them."""

    def __init__(self, client: Client, folder: Path) -> None:
        self.boards, self.output = folder / "boards.jsonl", folder / "results.jsonl"
        self.command = ["minpaint-dask", str(self.boards), client.scheduler_info()["address"]]
        self.command += ["--output", str(self.output), "--time-limit", "0"]
        self.give(BOARDS)

    def give(self, lines: list[str]) -> None:
        self.boards.write_text("".join(f"{line}\n" for line in lines))

    @contextmanager
    def started(self, stderr: int | None = None) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(self.command, stderr=stderr) as process:
            try:
                yield process
            finally:
                process.kill()

    def finish(self, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*self.command, *options], capture_output=True, text=True, timeout=600)

    def lines_written(self) -> int:
        return self.output.read_bytes().count(b"\n") if self.output.exists() else 0

    def results(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.read_bytes().splitlines()]

    def check(self, *options: str) -> None:
        expected = results_of("flood", self.boards, *options)
        assert len(expected) == self.boards.read_bytes().count(b"\n")
        assert list(map(settled, self.results())) == list(map(settled, expected))


@pytest.fixture
def run(cluster: Client, tmp_path: Path) -> Run:
    cluster.wait_for_workers(2)
    return Run(cluster, tmp_path)


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 600  # Only so that a failure ends.
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def tasks_by_worker(dask_scheduler: Scheduler) -> dict[str, int]:
    return {address: len(worker.processing) for address, worker in dask_scheduler.workers.items()}


def test_the_lines_are_the_command_line_s(run: Run) -> None:
    done = run.finish()
    run.check()
    assert done.returncode == 2
    assert "board 14: line 15: row 1 has 1 cell" in done.stderr
    assert done.stderr.endswith("305 optimal, 3 error, 1 infeasible\n")


def test_options_reach_the_workers_and_a_terminal_shows_progress(run: Run) -> None:
    run.give(["3x2:012120,5", "3x2:011220,4"])
    run.command += ["--target", "1"]
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with run.started(stderr=terminal) as process:
        assert process.wait() == 0
    shown = b""
    os.close(terminal)
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert b"2/2" in shown
    run.check("--target", "1")


def test_a_worker_s_threads_share_half_of_its_memory(cluster: Client) -> None:
    assert cluster.submit(worker_limits, None).result() == {"memory_limit": WORKER_BYTES // 2, "threads": 2}


def test_work_in_flight_is_bounded_and_a_killed_worker_s_is_done_again(run: Run, cluster: Client) -> None:
    def count_tasks() -> Any:
        return cluster.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))

    # Frozen workers finish nothing, so the kill is sure to find tasks on one.
    workers = cluster.run(os.getpid)
    (victim, victim_id), (_, other_id) = workers.items()
    for process_id in workers.values():
        os.kill(process_id, signal.SIGSTOP)
    with run.started() as process:
        try:
            wait_until(lambda: count_tasks() >= 8)
            assert count_tasks() == batch.TASKS_A_THREAD * 4
            assert cluster.run_on_scheduler(tasks_by_worker)[victim] > 0
        finally:
            os.kill(victim_id, signal.SIGKILL)
            os.kill(other_id, signal.SIGCONT)
        assert process.wait() == 2
    run.check()


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGTERM, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_stopped_run_frees_the_workers_and_resumes(
    run: Run, cluster: Client, stop: int, status: int
) -> None:
    def solves_running() -> int:
        return sum(cluster.run(lambda dask_worker: dask_worker.state.executing_count).values())

    # The output cannot get past the endless board.
    run.give([*BOARDS[:200], ENDLESS, *BOARDS[201:]])
    with run.started() as process:
        wait_until(lambda: run.lines_written() > 200 - batch.MOST_BOARDS_A_TASK and solves_running() > 0)
        assert "another run is writing" in run.finish().stderr
        process.send_signal(stop)
        assert process.wait() == status
    wait_until(lambda: solves_running() == 0)
    whole = run.output.read_bytes().splitlines(keepends=True)[:100]
    run.output.write_bytes(b"".join(whole)[:-30])

    run.give(BOARDS)
    assert "had 99 of the results already" in run.finish().stderr
    assert run.output.read_bytes().startswith(b"".join(whole[:-1]))
    run.check()


def test_a_finished_output_is_kept_and_another_batch_s_is_refused(run: Run) -> None:
    run.give(EASY[:5])
    assert run.finish().returncode == 0
    written = run.output.read_bytes()
    assert run.finish().returncode == 0
    for boards, options in [(EASY[5:10], []), (EASY[:4], []), (EASY[:5], ["--target", "9"])]:
        run.give(boards)
        refused = run.finish(*options)
        assert refused.returncode == 2
        assert "is not the result of board" in refused.stderr
    assert run.output.read_bytes() == written


def test_certificates_are_kept_beside_the_results(run: Run, tmp_path: Path) -> None:
    run.give(EASY[:20])
    proofs = tmp_path / "proofs.jsonl"
    assert run.finish("--certificate", str(proofs)).returncode == 0
    proofs.write_bytes(proofs.read_bytes()[:1000])
    assert run.finish("--certificate", str(proofs)).returncode == 0
    verdicts = subprocess.check_output([ROOT / "build/minpaint-check", proofs, "--boards", run.boards])
    proved = [(verdict["index"], verdict["count"]) for verdict in map(json.loads, verdicts.splitlines())]
    assert proved == [(result["index"], result["count"]) for result in run.results()]
    assert len(proved) == 20


def test_a_file_that_holds_no_results_is_left_alone(run: Run) -> None:
    run.output.write_text("my notes")
    assert "line 1 of" in run.finish().stderr
    assert run.output.read_text() == "my notes"


def test_boards_are_read_no_further_ahead_than_the_bound(
    cluster: Client, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(batch, "MOST_BOARDS_HELD", 6)
    read = 0

    def jobs() -> Iterator[Job]:
        nonlocal read
        for index, text in enumerate(EASY[:40]):
            read += 1
            yield Job(index, len(text), minpaint.read(text)._record)

    feed = batch.Batch(cluster, jobs(), options={"time_limit": 0}, on_done=int, note=print)
    for written, job in enumerate(feed.finished()):
        assert json.loads(str(job.board))["index"] == written
        assert read - written <= 6
    assert read == 40
