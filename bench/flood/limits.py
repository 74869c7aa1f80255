#!/usr/bin/env python3
"""Gives huge inputs a tight limit or a signal. Prints a table, and fails if a run goes far past it."""

import struct
import sys
import tempfile
import zlib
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


def holds(name: str, command: list[str], board: bytes, megabytes: float = float("inf")) -> bool:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(board)
        timing = timed([*command, "--json", file.name], "", good_statuses=(0, 3, 130, 143))
    (result,) = timing.results()
    ending = [result["status"], result.get("stopped", "")]
    print_row([name, *ending, f"{timing.wall_seconds:.2f}", f"{timing.peak_megabytes:.0f}"])
    return timing.wall_seconds <= SECONDS + SLACK and timing.peak_megabytes <= megabytes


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
    if not all(held):
        sys.exit("a run went past its limit")


if __name__ == "__main__":
    main()
