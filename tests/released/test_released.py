"""What was written against a release, or saved by one, still works. The files in saved/ are never made again.

A `#v1=` link is opened in web/tests/page/link.spec.ts, and ctest runs program.cpp.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SAVED = HERE / "saved"


def lines_of(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


def printed(*words: str | Path) -> str:
    return subprocess.run(
        [ROOT / "build/minpaint", *words], stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def test_the_python_script_runs() -> None:
    subprocess.run([sys.executable, HERE / "script.py"], check=True)


def test_the_javascript_module_runs() -> None:
    subprocess.run(["node", ROOT / "web/tests/released.mjs"], check=True)


@pytest.mark.parametrize("seeded", lines_of((SAVED / "seeded.jsonl").read_text()))
def test_a_seed_gives_the_same_board(seeded: dict[str, Any]) -> None:
    assert json.loads(printed("generate", *seeded["options"].split(), "--json")) == seeded["board"]


def test_saved_boards_open_whole() -> None:
    boards = [seeded["board"] for seeded in lines_of((SAVED / "seeded.jsonl").read_text())]
    assert lines_of(printed("read", SAVED / "boards.txt", "--json")) == boards


def test_saved_results_replay_and_keep_their_keys() -> None:
    boards, results = SAVED / "boards.txt", SAVED / "results.jsonl"
    assert all(end["solved"] for end in lines_of(printed("replay", boards, "--moves", results, "--json")))
    for then, now in zip(
        lines_of(results.read_text()), lines_of(printed("flood", boards, "--json")), strict=True
    ):
        assert {key: type(now[key]) for key in then} == {key: type(value) for key, value in then.items()}
        assert (now["status"], now["count"]) == (then["status"], then["count"])
