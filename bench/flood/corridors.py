#!/usr/bin/env python3
"""Times the free rule on long, thin islands of six colors at random. Prints a Markdown table."""

import argparse
import json
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

from timing import build, print_heading, print_row, time_flood

COLORS = 6
Record = dict[str, Any]


def graph(edges: list[tuple[int, int]], random: Random) -> Record:
    """Each edge leads from a vertex to an earlier one, which has another color."""
    colors = [0]
    for vertex in range(1, max(later for later, _ in edges) + 1):
        taken = {colors[earlier] for later, earlier in edges if later == vertex}
        colors.append(random.choice([color for color in range(COLORS) if color not in taken]))
    return {"colors": colors, "edges": edges}


def ring(cells: int, random: Random) -> Record:
    return graph([(vertex, vertex - 1) for vertex in range(1, cells)] + [(cells - 1, 0)], random)


def dead_ends(cells: int, random: Random) -> Record:
    """A fifth of the cells are in dead ends, of two cells on average."""
    length = cells * 4 // 5
    edges = [(vertex, vertex - 1) for vertex in range(1, length)]
    for vertex in range(length, cells):
        edges.append((vertex, vertex - 1 if random.random() < 0.5 else random.randrange(length)))
    return graph(edges, random)


def fork(cells: int, random: Random) -> Record:
    return graph([(vertex, max(vertex - 3, 0)) for vertex in range(1, cells)], random)


def strip(width: int) -> Callable[[int, Random], Record]:
    return lambda cells, random: {
        "grid": [random.choices(range(COLORS), k=cells // width) for _ in range(width)]
    }


SHAPES = {
    "A ring": ring,
    "A corridor with dead ends": dead_ends,
    "Two cells wide": strip(2),
    "Three cells wide": strip(3),
    "Three corridors that meet": fork,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, nargs="+", default=[100, 200, 1000])
    parser.add_argument("--boards", type=int, default=3, help="of each shape and size")
    parser.add_argument("--time-limit", type=float, default=10, metavar="SECONDS", help="for each board")
    arguments = parser.parse_args()
    build()
    print_heading(["Shape", "Cells", "Proved", "Median moves", "Widest gap", "Median s"])
    for name, make in SHAPES.items():
        for cells in arguments.cells:
            records = "\n".join(json.dumps(make(cells, Random(seed))) for seed in range(arguments.boards))
            results = time_flood(records, 1, arguments.time_limit).results()
            print_row(
                [
                    name,
                    f"{cells:,}",
                    f"{sum(result['status'] == 'optimal' for result in results)} of {len(results)}",
                    f"{median(result['count'] for result in results):g}",
                    max(result["count"] - result["lower_bound"] for result in results),
                    f"{median(result['seconds'] for result in results):.2g}",
                ]
            )


if __name__ == "__main__":
    main()
