"""How the program ends at a signal, as built by CMake and as the package's command."""

import json
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

import minpaint
from program import ROOT

pytestmark = pytest.mark.parametrize(
    "program", [[str(ROOT / "build/minpaint")], [sys.executable, "-m", "minpaint"]]
)


@contextmanager
def started(
    command: list[str], ctrl_c: signal.Handlers = signal.SIG_DFL
) -> Iterator["subprocess.Popen[str]"]:
    before = signal.signal(signal.SIGINT, ctrl_c)
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, before)
    with child:
        try:
            yield child
        finally:
            child.kill()


def start_a_long_solve(child: "subprocess.Popen[str]") -> None:
    assert child.stdin is not None
    assert child.stdout is not None
    for grid in (["RG"], minpaint.generate(30, 8, seed=1).grid):
        print(json.dumps({"grid": grid}), file=child.stdin, flush=True)
    assert json.loads(child.stdout.readline())["count"] == 1
    time.sleep(0.5)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_prints_the_best_answer_and_ends_by_the_signal(program: list[str], ending: signal.Signals) -> None:
    with started([*program, "flood", "--json", "--threads", "2", "-"]) as child:
        start_a_long_solve(child)
        child.send_signal(ending)
        result = json.loads(child.communicate(timeout=30)[0])
        assert (result["status"], result["stopped"]) == ("feasible", "interrupt")
        assert child.returncode == -ending


def test_an_ignored_ctrl_c_stays_ignored(program: list[str]) -> None:
    with started(
        [*program, "flood", "--json", "--threads", "2", "--time-limit", "2", "-"], signal.SIG_IGN
    ) as child:
        start_a_long_solve(child)
        child.send_signal(signal.SIGINT)
        assert json.loads(child.communicate(timeout=30)[0])["stopped"] == "time"
        assert child.returncode == 0


def test_a_second_ctrl_c_ends_a_process_that_nobody_reads(program: list[str]) -> None:
    with started([*program, "generate", "--size", "1000x1000", "--seed", "1"]) as child:
        assert child.stdout is not None
        assert child.stdout.readline()
        child.send_signal(signal.SIGINT)
        time.sleep(0.5)
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=30) == -signal.SIGINT
