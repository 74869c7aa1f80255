"""The project's own files are prose and code: given as boards, they yield only the grids that they hold."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATTERNS = [
    *("LICENSE", "*.md", "*.toml", "*.json", "CMakeLists.txt", "docs/*.md", "scripts/*", ".ci/*"),
    *(f"{folder}/**/*.[ch]pp" for folder in ("include", "src", "cli", "python", "web/binding")),
    *("python/minpaint/**/*.py", "web/page/*.*", "web/module/*.ts"),
]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_file_yields_only_the_grids_written_in_it(pattern: str) -> None:
    paths = [path for path in ROOT.glob(pattern) if path.is_file()]
    assert paths
    for path in paths:
        done = subprocess.run(
            [ROOT / "build/minpaint", "read", "--json", path], capture_output=True, text=True, check=False
        )
        assert done.returncode in (0, 2), path
        results = [json.loads(line) for line in done.stdout.splitlines()]
        assert results, path
        text = re.sub(r"""[\s"',]""", "", path.read_text())
        for grid in (result["grid"] for result in results if "grid" in result):
            rows = ("".join("." if cell is None else str(cell) for cell in row) for row in grid)
            assert re.search(r"[\[{]" + r"[\[\]{}]*".join(map(re.escape, rows)) + r"[\]}]", text), path
