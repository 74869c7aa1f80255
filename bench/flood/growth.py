#!/usr/bin/env python3
"""Times the solver on random six-color boards of growing size. Prints a table, and draws a plot."""

import argparse
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from timing import PROGRAM, build, print_heading, print_row, time_flood

PANEL_WIDTH, HEIGHT, MARGIN = 360, 280, 56
CPU_TICK = 0.01


@dataclass
class Size:
    side: int
    seconds: list[float]
    megabytes: list[float]


def measure(side: int, arguments: argparse.Namespace) -> Size:
    options = ["--size", f"{side}x{side}", "--colors", "6", "--seed", "1", "--count", str(arguments.boards)]
    generate = [PROGRAM, "generate", "--json", "--origin", arguments.origin]
    records = subprocess.check_output([*generate, *options], text=True)
    timings = [time_flood(record, arguments.threads, arguments.time_limit) for record in records.splitlines()]
    results = [timing.results()[0] for timing in timings]
    seconds = [result["seconds"] for result in results]
    if arguments.cpu:
        seconds = [max(timing.cpu_seconds, CPU_TICK) for timing in timings]
    size = Size(side, seconds, [timing.peak_megabytes for timing in timings])
    print_row(
        [
            f"{side}×{side}",  # noqa: RUF001
            f"{sum(result['status'] == 'optimal' for result in results)} of {len(results)}",
            f"{median(result['count'] for result in results):g}",
            f"{median(result['states'] for result in results):,.0f}",
            f"{median(size.seconds):.2g}",
            f"{max(size.seconds):.2g}",
            f"{median(size.megabytes):.0f}",
            f"{max(size.megabytes):.0f}",
        ]
    )
    return size


def panel(left: int, title: str, samples: dict[int, list[float]]) -> str:
    """A dot for each board and a line through the medians, on a logarithmic scale."""
    low = math.floor(math.log10(min(map(min, samples.values()))))
    high = math.floor(math.log10(max(map(max, samples.values())))) + 1

    def x(side: int) -> float:
        return left + MARGIN + (side - min(samples) + 0.5) * (PANEL_WIDTH - MARGIN - 10) / len(samples)

    def y(value: float) -> float:
        return HEIGHT - MARGIN + 12 - (math.log10(value) - low) * (HEIGHT - MARGIN - 28) / (high - low)

    middle = left + (PANEL_WIDTH + MARGIN) // 2
    parts = [
        f'<text x="{middle}" y="22" font-weight="bold">{title}</text>',
        f'<text x="{middle}" y="{HEIGHT - 8}">Cells on a side</text>',
    ]
    for tick in (10.0**power for power in range(low, high + 1)):
        parts.append(f'<path d="M{left + MARGIN} {y(tick):.0f}H{left + PANEL_WIDTH - 10}" stroke="#ddd"/>')
        parts.append(f'<text x="{left + MARGIN - 6}" y="{y(tick) + 4:.0f}" text-anchor="end">{tick:g}</text>')
    for side, values in samples.items():
        parts.append(f'<text x="{x(side):.0f}" y="{HEIGHT - MARGIN + 28}">{side}</text>')
        parts += [f'<circle cx="{x(side):.0f}" cy="{y(value):.0f}" r="3" fill="#36c6"/>' for value in values]
    line = " ".join(f"{x(side):.0f},{y(median(values)):.0f}" for side, values in samples.items())
    parts.append(f'<polyline points="{line}" fill="none" stroke="#36c" stroke-width="2"/>')
    return "\n".join(parts)


def plot(sizes: list[Size]) -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * PANEL_WIDTH}" height="{HEIGHT}"',
        ' font-family="sans-serif" font-size="12" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        panel(0, "Seconds", {size.side: size.seconds for size in sizes}),
        panel(PANEL_WIDTH, "Peak megabytes", {size.side: size.megabytes for size in sizes}),
        "</svg>\n",
    ]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=5, help="of each size")
    parser.add_argument("--largest", type=int, default=16, metavar="SIDE")
    parser.add_argument("--step", type=int, default=1, help="from one side to the next, starting at 8")
    parser.add_argument("--origin", default="any", help="as for `minpaint flood`")
    parser.add_argument("--cpu", action="store_true", help="report CPU time, for a busy machine")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--time-limit", type=float, default=60, metavar="SECONDS", help="for each board")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg")
    arguments = parser.parse_args()
    build()
    print_heading(
        ["Size", "Proved", "Median moves", "Median states", "Median s", "Most s", "Median MB", "Most MB"]
    )
    sizes = [measure(side, arguments) for side in range(8, arguments.largest + 1, arguments.step)]
    if arguments.plot:
        arguments.plot.write_text(plot(sizes), encoding="utf-8")


if __name__ == "__main__":
    main()
