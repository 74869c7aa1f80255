"""The command line, which the package must agree with."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
SCREENSHOT = ROOT / "tests/screenshot/sgt-flood.png"


def results_of(*arguments: str | Path) -> list[dict[str, Any]]:
    done = subprocess.run([ROOT / "build/minpaint", *arguments, "--json"], capture_output=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def settled(result: dict[str, Any]) -> list[tuple[str, Any]]:
    """The keys in order, with the values that two correct solves must share."""
    free = {"seconds", "states", "memory_bytes", "moves", "final_color", "proof"}
    return [(key, None if key in free else value) for key, value in result.items()]
