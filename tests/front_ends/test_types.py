"""The types that Python and TypeScript declare agree with the table of options, and with real replies."""

import inspect
import json
import subprocess
from pathlib import Path

import pytest
from test_same_answers import GOOD, PROGRAM, ROOT, from_command

import minpaint
from minpaint import _core

Replies = list[tuple[str, dict[str, object]]]

OPTIONS = {
    "flood": "FloodOptions",
    "stencil": "StencilOptions",
    "review": "ReviewOptions",
    "rate": "RateOptions",
    "replay": "ReplayOptions",
    "generate": "GenerateOptions",
}
RESULTS = {
    "flood": "FloodResult",
    "stencil": "StencilResult",
    "review": "Review",
    "rate": "Rating",
    "replay": "ReplayResult",
}


def options_of(command: str) -> set[str]:
    return {name for name, _, _ in _core.options_of(command)}


@pytest.fixture(scope="module")
def replies() -> Replies:
    asked = [each for each in GOOD if each.command in RESULTS and "count_only" not in each.options]
    asked += [each._replace(options={**each.options, "caption": True}) for each in asked]
    endless = json.dumps(minpaint.generate(30, 8, seed=1).to_dict()).encode()
    asked.append(asked[0]._replace(board=endless, options={"time_limit": 0.01}))
    return [(each.command, from_command(PROGRAM, each) | {"notes": []}) for each in asked]


@pytest.mark.parametrize("command", [*OPTIONS, "read", "pairs", "shift"])
def test_python_declares_each_option(command: str) -> None:
    declared = set(inspect.signature(getattr(minpaint, command)).parameters)
    others = minpaint.GenerateOptions if command == "generate" else minpaint.ReadOptions
    declared = (declared | others.__annotations__.keys()) - {
        "board",
        "source",
        "reading",
        "options",
        "on_progress",
    }
    # Its results always have a caption, and `from` is one of its keywords.
    assert {name.removesuffix("_") for name in declared} == options_of(command) - {"caption"}


def test_python_s_results_have_each_key(replies: Replies) -> None:
    for command, reply in replies:
        kind = getattr(minpaint, RESULTS[command])
        assert {key for key in reply if not hasattr(kind, key)} <= kind.__dataclass_fields__.keys()


def test_typescript_declares_each_option_and_key(replies: Replies, tmp_path: Path) -> None:
    lines = [
        f"import type * as api from '{ROOT}/web/module/types.js';",
        "type Any = api.Move | api.VertexMove<api.Vertex>;",
    ]
    for command, name in OPTIONS.items():
        # WebAssembly has one thread, and a `count` changes what `generate` returns.
        names = dict.fromkeys(options_of(command) - {"threads", "count"}, 0)
        lines.append(f"({json.dumps(names)}) satisfies Record<Exclude<keyof api.{name}, 'on_progress'>, 0>;")
    for command, reply in replies:
        kind = RESULTS[command] + "<Any>" * (command in ("flood", "review"))
        lines.append(f"({json.dumps(reply)}) satisfies Each<api.{kind}>;")
    lines.append(
        "type Each<Result> = Result extends unknown ? Omit<Result, 'seconds' | 'memory_bytes'> : never;"
    )
    source = tmp_path / "types.mts"
    source.write_text("\n".join(lines))
    compiler = [
        str(ROOT / "web/node_modules/.bin/tsc"),
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
    ]
    done = subprocess.run([*compiler, source], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
