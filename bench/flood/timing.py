"""Runs a solver on boards, and measures its whole process."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RUN = str(Path(__file__).resolve().parents[2] / "scripts" / "run")
PROGRAM = str(Path(__file__).resolve().parents[2] / "build" / "minpaint")


@dataclass
class Timing:
    output: str
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float

    def results(self) -> list[dict[str, Any]]:
        results = [json.loads(line) for line in self.output.splitlines()]
        for result in results:
            if result["status"] == "error":
                sys.exit(result["error"])
        return results


def timed(command: Sequence[str], records: str, good_statuses: Sequence[int] = (0,)) -> Timing:
    # Through GNU time, since a child of Python starts with Python's peak memory as its own.
    with tempfile.NamedTemporaryFile("r") as report:
        measured = ["time", "--quiet", "--format=%U %S %e %M", f"--output={report.name}", *command]
        try:
            done = subprocess.run(measured, input=records, stdout=subprocess.PIPE, text=True, check=False)
        except FileNotFoundError:
            sys.exit("the benchmarks need GNU time: install the package `time`")
        if done.returncode not in good_statuses:
            sys.exit(f"{' '.join(command)} ended with status {done.returncode}")
        user, system, wall, kilobytes = map(float, report.read().split())
    return Timing(done.stdout, user + system, wall, kilobytes / 1024)


def build() -> None:
    subprocess.run([RUN, "--version"], stdout=subprocess.DEVNULL, check=True)


def time_flood(records: str, threads: int, time_limit: float) -> Timing:
    options = ["--threads", str(threads), "--time-limit", str(time_limit)]
    return timed([PROGRAM, "flood", "--json", "-", *options], records, good_statuses=range(4))


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(names: Sequence[str]) -> None:
    print_row(names)
    print("|---" + "|--:" * (len(names) - 1) + "|")
