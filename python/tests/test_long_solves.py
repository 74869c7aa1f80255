"""Each solve here has no time limit and no end in sight, so it returns only if it is stopped."""

import signal
import subprocess
import sys
import threading

import pytest

import minpaint

HARD = minpaint.generate(30, 8, seed=1)


def test_another_thread_runs_meanwhile_and_the_callback_stops_with_the_best_so_far() -> None:
    asked, answered = threading.Event(), threading.Event()

    def answer() -> None:
        asked.wait()
        answered.set()

    def on_progress(progress: minpaint.Progress) -> bool:
        if answered.is_set() and progress.count is not None:
            return True
        asked.set()
        return False

    threading.Thread(target=answer, daemon=True).start()
    result = minpaint.flood(HARD, time_limit=0, threads=1, on_progress=on_progress)
    assert (result.status, result.stopped) == ("feasible", "interrupt")
    assert minpaint.replay(HARD, result.moves).solved


def test_progress_holds_the_best_moves_so_far() -> None:
    reports: list[minpaint.Progress] = []

    def on_progress(progress: minpaint.Progress) -> bool:
        reports.extend([progress] if progress.count else [])
        return len(reports) == 3

    minpaint.flood(HARD, time_limit=0, threads=1, on_progress=on_progress)
    for report in reports:
        played = minpaint.replay(HARD, report.moves)
        assert (played.solved, played.count) == (True, report.count)


def test_progress_is_the_result_so_far() -> None:
    rating = minpaint.rate(
        HARD, time_limit=0, threads=1, on_progress=lambda progress: "regions" in progress.result
    )
    assert (rating.stopped, rating.par) == ("interrupt", None)
    assert rating.regions is not None


def test_an_error_in_the_callback_ends_the_solve() -> None:
    with pytest.raises(ZeroDivisionError):
        minpaint.flood(HARD, time_limit=0, threads=1, on_progress=lambda _: 1 / 0 > 0)


def test_python_runs_and_exits_while_a_daemon_thread_solves() -> None:
    # With no callback, only a released GIL lets the main thread go on.
    script = """
import threading, time, minpaint
board = minpaint.generate(30, 8, seed=1)
threading.Thread(target=lambda: minpaint.flood(board, time_limit=0, threads=1), daemon=True).start()
start = time.process_time()
while time.process_time() < start + 0.3:
    time.sleep(0.01)
print(threading.active_count())
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout == b"2\n"


def test_ctrl_c_raises_keyboard_interrupt() -> None:
    script = """
import signal, threading, time, minpaint
signal.signal(signal.SIGINT, signal.default_int_handler)
board = minpaint.generate(30, 8, seed=1)
def announce(start):
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    print("solving", flush=True)
threading.Thread(target=announce, args=[time.process_time()]).start()
try:
    minpaint.flood(board, time_limit=0, threads=1)
except KeyboardInterrupt:
    print("stopped", minpaint.flood(["RG"]).count)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        assert child.stdout.readline() == b"solving\n"
        child.send_signal(signal.SIGINT)
        assert child.stdout.read() == b"stopped 1\n"
