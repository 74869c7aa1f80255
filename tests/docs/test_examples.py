"""Runs the examples in README.md and docs/, by the rules in docs/development.md."""

import doctest
import os
import shlex
import shutil
import subprocess
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import pytest

from blocks import Block, agrees, blocks_in, commands_in

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"


def is_example(block: Block) -> bool:
    is_program = block.language == "cpp" and "int main(" in block.text
    return block.is_run and (is_program or block.language in ("console", "pycon", "python"))


PAGES = [
    page
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    if any(map(is_example, blocks_in(page)))
]


@pytest.fixture(autouse=True)
def _in_a_likeness_of_the_checkout(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    for folder in ("examples", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("build", "scripts"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(BUILD), prepend=os.pathsep)


def output_of(command: str) -> str:
    shell = ("bash", "-c", f"exec 2>&1\n{command}")
    return subprocess.run(shell, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8").stdout


def check(shown: str, printed: str, example: str) -> None:
    assert agrees(shown, printed), f"{example}\n--- shows\n{shown}\n--- but prints\n{printed}"


def run_python(source: str, place: str, names: dict[str, Any]) -> str:
    with redirect_stdout(StringIO()) as printed:
        exec(compile(source, place, "exec"), names)
    return printed.getvalue()


def run_cpp(source: str) -> str:
    Path("example.cpp").write_text(source)
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    library = (f"-I{ROOT / 'include'}", BUILD / "libminpaint.a", "-pthread")
    strictly = ("-std=c++20", "-Wall", "-Wextra", "-Werror")
    subprocess.run([*compiler, *strictly, "example.cpp", *library, "-o", "example"], check=True)
    return subprocess.run(["./example"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def check_pycon(block: Block, page: Path, names: dict[str, Any]) -> None:
    test = doctest.DocTestParser().get_doctest(block.text, names, page.name, str(page), block.line)
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    outcome = runner.run(test, out=report.append, clear_globs=False)
    assert outcome.attempted > 0
    assert outcome.failed == 0, "".join(report)
    names.update(test.globs)


def test_the_pages_with_examples_are_found() -> None:
    assert {"command-line.md", "formats.md", "python.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_is_shown(page: Path) -> None:
    blocks = blocks_in(page)
    names: dict[str, Any] = {}
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        place = f"{page.relative_to(ROOT)}:{block.line}"
        if not is_example(block):
            continue
        if block.language == "console":
            for command, shown in commands_in(block.text):
                check(shown, output_of(command), f"{place}: $ {command}")
        elif block.language == "pycon":
            check_pycon(block, page, names)
        else:
            printed = run_cpp(block.text) if block.language == "cpp" else run_python(block.text, place, names)
            if following and following.language == "text":
                check(following.text, printed, place)
