#!/usr/bin/env python3
"""Times `minpaint flood` on JSON Lines files, beside any other solver, and prints a Markdown table."""

import argparse
from pathlib import Path

from timing import build, print_heading, print_row, time_flood, timed


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--first", type=int, metavar="N", help="only the first N boards of each file")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--time-limit", type=float, default=60, metavar="SECONDS", help="for each board")
    parser.add_argument(
        "--peer",
        metavar="COMMAND",
        help="a shell command that reads the same lines on standard input, and prints a count a line",
    )
    arguments = parser.parse_args()
    for file in arguments.files:
        if not file.is_file():
            parser.error(f"there is no file {file}")
    return arguments


def measure(file: Path, arguments: argparse.Namespace) -> list[object]:
    lines = [line for line in file.read_text(encoding="utf-8").splitlines(keepends=True) if line.strip()]
    records = "".join(lines[: arguments.first])
    own = time_flood(records, arguments.threads, arguments.time_limit)
    results = own.results()
    row: list[object] = [
        file.stem,
        len(results),
        sum(result["status"] in ("optimal", "infeasible") for result in results),
        sum(result.get("count", 0) for result in results),
        f"{sum(result.get('states', 0) for result in results):,}",
        f"{own.cpu_seconds:.2f}",
        f"{own.wall_seconds:.2f}",
        f"{own.peak_megabytes:.0f}",
    ]
    if arguments.peer:
        peer = timed(["sh", "-c", arguments.peer], records)
        row += [
            sum(int(line) for line in peer.output.splitlines() if line.strip().isdigit()),
            f"{peer.cpu_seconds:.2f}",
            f"{peer.peak_megabytes:.0f}",
            f"{peer.cpu_seconds / max(own.cpu_seconds, 0.01):.1f}",
        ]
    return row


def main() -> None:
    arguments = parse_arguments()
    build()
    names = ["Boards", "Count", "Proved", "Moves", "States", "CPU s", "Wall s", "Peak MB"]
    print_heading(
        names + (["Peer moves", "Peer CPU s", "Peer MB", "Times as fast"] if arguments.peer else [])
    )
    for file in arguments.files:
        print_row(measure(file, arguments))


if __name__ == "__main__":
    main()
