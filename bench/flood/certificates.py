#!/usr/bin/env python3
"""Certifies each file of records on one thread. Prints a Markdown table of sizes and of CPU seconds."""

import argparse
import json
import tempfile
from pathlib import Path

from timing import PROGRAM, build, print_heading, print_row, timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE.jsonl")
    parser.add_argument("--time-limit", default="600", metavar="SECONDS", help="for each board")
    arguments = parser.parse_args()
    build()
    solve = [PROGRAM, "flood", "--json", "-", "--threads", "1", "--time-limit", arguments.time_limit]
    print_heading(
        ["Boards", "Verified", "Solving", "With certificates", "Checking", "File MB", "Checker's MB"]
    )
    for path in arguments.files:
        records = path.read_text(encoding="utf-8")
        plain = timed(solve, records)
        with tempfile.NamedTemporaryFile() as file:
            certifying = timed([*solve, "--certificate", file.name], records)
            checking = timed([f"{PROGRAM}-check", file.name], "", good_statuses=(0, 1))
            size = Path(file.name).stat().st_size
        verified = sum(json.loads(line)["verified"] for line in checking.output.splitlines())
        seconds = [f"{timing.cpu_seconds:.2f}" for timing in (plain, certifying, checking)]
        megabytes = [f"{size / 2**20:.2f}", f"{checking.peak_megabytes:.0f}"]
        print_row([path.stem, f"{verified:,} of {len(plain.results()):,}", *seconds, *megabytes])


if __name__ == "__main__":
    main()
