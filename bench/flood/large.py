#!/usr/bin/env python3
"""Prints a Markdown table of moves against time, on random boards that are too large to prove."""

import argparse
import json
import subprocess

from timing import PROGRAM, build, print_heading, print_row, time_flood

BOARDS = [(100, 40, "top-left"), (250, 6, "top-left"), (1000, 6, "top-left"), (1000, 6, "any")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.3, 1, 3, 10])
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    build()
    limits = [f"{seconds:g} s" for seconds in arguments.seconds]
    print_heading(["Side", "Colors", "Origin", *limits, "Lower bound", "MB"])
    for side, colors, origin in BOARDS:
        options = ["--size", f"{side}x{side}", "--colors", str(colors), "--seed", "1"]
        record = json.loads(subprocess.check_output([PROGRAM, "generate", "--json", *options]))
        line = json.dumps({**record, "origin": origin})
        timings = [time_flood(line, arguments.threads, seconds) for seconds in arguments.seconds]
        results = [timing.results()[0] for timing in timings]
        counts = [f"{result['count']:,}" if "count" in result else "None" for result in results]
        bound = f"{results[-1]['lower_bound']:,}"
        print_row([f"{side:,}", colors, f"`{origin}`", *counts, bound, f"{timings[-1].peak_megabytes:.0f}"])


if __name__ == "__main__":
    main()
