"""A whole study, from the records that `read --json` prints to the verdicts of `minpaint-check --boards`."""

import json
import random
import subprocess
from pathlib import Path
from typing import Any

BUILD = Path(__file__).parents[2] / "build"
PALETTES: list[list[str | float]] = [["R", "G", "B"], [0, 1, 2, 3], ["sky blue", "é", 1.5]]
Record = dict[str, Any]


def run(program: str, *words: str | Path) -> list[Record]:
    done = subprocess.run([BUILD / program, *words], capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def random_record(rng: random.Random) -> Record:
    """Its first cell is no hole, and takes the origin and any move."""
    colors = rng.choice(PALETTES)
    rows, cols = rng.randint(2, 5), rng.randint(2, 5)
    cells = [rng.choice(colors) if i == 0 or rng.random() < 0.9 else None for i in range(rows * cols)]
    record: Record
    if rng.random() < 0.3:
        names = rng.sample([*range(30), "New York", "center", "007"], len(cells))
        edges = [[rng.randrange(i + 1), i] for i in range(len(cells))]
        record = {"colors": cells, "edges": edges, "vertex_names": names}
        origin, place = names[0], {"vertex": names[0]}
    else:
        grid = [cells[row * cols : (row + 1) * cols] for row in range(rows)]
        record = {"grid": grid, "tiling": rng.choice(["square", "triangle", "hex"])}
        origin, place = "top-left", {"row": 0, "col": 0}
    target = rng.choice(colors)
    rules: list[Record] = [
        {},
        {"origin": origin},
        {"origin": "best"},
        {"target": target, "only_target": True},
    ]
    if record.get("tiling") == "square":
        rules.append({"game": "flood-it"})
    record |= rng.choice(rules)
    extras = {
        "target": target,
        "max_moves": rng.randint(0, 6),
        "moves": [{**place, "color": target}],
        "name": f"board {rng.random()}",
        "meta": {"limit": 20, "played": 3},
    }
    return record | {key: value for key, value in extras.items() if rng.random() < 0.3}


def write_lines(path: Path, records: list[Record]) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def test_each_verdict_agrees_with_its_result(tmp_path: Path) -> None:
    rng = random.Random(1)
    given = [random_record(rng) for _ in range(600)]
    records = run("minpaint", "read", write_lines(tmp_path / "given.jsonl", given), "--json")
    boards, proofs = write_lines(tmp_path / "records.jsonl", records), tmp_path / "proofs.jsonl"
    results = run("minpaint", "flood", boards, "--json", "--certificate", proofs)
    assert [result for result in results if not result.get("certified")] == []
    assert {result["status"] for result in results} == {"optimal", "feasible", "infeasible"}

    # A killed run may leave them in any order.
    lines = proofs.read_text(encoding="utf-8").splitlines(keepends=True)
    proofs.write_text("".join(rng.sample(lines, len(lines))), encoding="utf-8")
    verdicts = sorted(run("minpaint-check", proofs, "--boards", boards), key=lambda verdict: verdict["index"])
    for record, result, verdict in zip(given, results, verdicts, strict=True):
        assert verdict["verified"], (record, verdict)
        assert verdict["optimal"] == (result["status"] == "optimal")
        assert verdict.get("played", 0) == len(record.get("moves", []))
        assert verdict.get("solvable", True) == (result["proof"] != "islands")
        for key in ("index", "name", "count", *(["lower_bound"] if verdict.get("solvable", True) else [])):
            assert verdict.get(key) == result.get(key), (record, verdict)

    others = write_lines(tmp_path / "others.jsonl", records[1:] + records[:1])
    verdicts = run("minpaint-check", proofs, "--boards", others)
    assert [verdict["verified"] for verdict in verdicts] == [False] * len(given)
