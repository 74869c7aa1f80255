#!/usr/bin/env python3
"""Gives huge inputs a tight limit or a signal. Prints a table, and fails if a run goes far past it."""

import struct
import sys
import tempfile
import zlib
from math import inf
from pathlib import Path
from random import Random

from timing import PROGRAM, build, print_heading, print_row, timed

SECONDS, SLACK, MEGABYTES = 1, 0.3, 64
PAINTS = [bytes.fromhex(paint) for paint in ("d93030", "30a040", "3060d9", "e8d030", "9030c0", "f09020")]


def digits(side: int) -> bytes:
    random = Random(1)
    return b"".join(bytes(random.choices(b"012345", k=side)) + b"\n" for _ in range(side))


def numbers(rows: list[list[int]]) -> bytes:
    return str(rows).encode()


def picture(cells: int, pixels: int) -> bytes:
    """A PNG of random squares."""
    random = Random(1)
    lines = (
        b"\0" + b"".join(paint * pixels for paint in random.choices(PAINTS, k=cells)) for _ in range(cells)
    )
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", cells * pixels, cells * pixels, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(line * pixels for line in lines)),
        b"IEND",
    ]
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def ended_by(signal: str) -> list[str]:
    return ["timeout", "--preserve-status", "--foreground", "--signal", signal, str(SECONDS)]


def holds(name: str, command: list[str], board: bytes, megabytes: float = inf) -> bool:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(board)
        timing = timed([*command, "--json", file.name], "", good_statuses=(0, 3, 130, 143))
    (result,) = timing.results()
    ending = [result["status"], result.get("stopped", "")]
    print_row([name, *ending, f"{timing.wall_seconds:.2f}", f"{timing.peak_megabytes:.0f}"])
    return timing.wall_seconds <= SECONDS + SLACK and timing.peak_megabytes <= megabytes


def ends_in_time(name: str, command: list[str], board: bytes, seconds: float, megabytes: float) -> bool:
    """For runs whose result may be an error, or none."""
    timing = timed(command, board.decode(), good_statuses=(0, 2, 3, 130))
    print_row([name, "", "", f"{timing.wall_seconds:.2f}", f"{timing.peak_megabytes:.0f}"])
    return timing.wall_seconds <= seconds + SLACK and timing.peak_megabytes <= megabytes


def making_and_drawing(folder: str) -> list[bool]:
    generate = [PROGRAM, "generate", "--seed", "1", "--size"]
    tight = ["--time-limit", "0.1", "--memory-limit", "16M"]
    held = [
        ends_in_time(
            "`generate`, 5,000 a side, in 0.1 s and 16 MB", [*generate, "5000", *tight], b"", 0.1, 16
        ),
        ends_in_time(
            "`generate`, 10,000 a side, with SIGINT",
            [*ended_by("INT"), *generate, "10000"],
            b"",
            SECONDS,
            inf,
        ),
    ]
    for ending in ("svg", "png", "gif"):
        draw = [PROGRAM, "flood", "-", "--time-limit", "0.2", "--output", f"{folder}/moves.{ending}"]
        name = f"40x40 drawn as {ending.upper()}"
        held.append(ends_in_time(f"{name}, in 32 MB", [*draw, "--memory-limit", "32M"], digits(40), inf, 32))
        held.append(ends_in_time(f"{name}, with SIGINT", [*ended_by("INT"), *draw], digits(40), SECONDS, inf))
    return held


def main() -> None:
    build()
    wide = digits(3001)
    colorful = numbers([list(range(row * 1000, row * 1000 + 1000)) for row in range(1000)])
    flood, stencil = ([PROGRAM, command, "--time-limit", str(SECONDS)] for command in ("flood", "stencil"))
    print_heading(["Run", "Status", "Stopped", "Seconds", "MB"])
    held = [
        holds("`flood`, 3,001 cells a side", flood, wide),
        holds("The same from the top left", [*flood, "--origin", "top-left"], wide),
        holds("The same, with SIGINT for a limit", [*ended_by("INT"), PROGRAM, "flood"], wide),
        holds("The same, with SIGTERM", [*ended_by("TERM"), PROGRAM, "flood"], wide),
        holds("`flood`, a million colors", flood, colorful),
        holds("`flood`, a PNG of 36 million pixels", flood, picture(100, 60)),
        holds(
            f"`stencil`, 3,001 cells a side, in {MEGABYTES} MB",
            [*stencil, "--memory-limit", f"{MEGABYTES}M"],
            wide,
            MEGABYTES,
        ),
    ]
    for count in (25_000, 100_000):
        random = Random(1)
        rows = numbers([random.choices(range(count), k=4) for _ in range(count)])
        held.append(
            holds(f"`stencil`, {count:,} rows and colors", [*stencil, "--shape=rows", "--count-only"], rows)
        )
    with tempfile.TemporaryDirectory() as folder:
        held += making_and_drawing(folder)
    if not all(held):
        sys.exit("a run went past its limit")


if __name__ == "__main__":
    main()
