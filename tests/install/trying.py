"""Runs what was installed, as a user would."""

import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
RUNTIME = re.compile(r"(libc|libm|libgcc_s|libstdc\+\+|libpthread|ld-linux.*)\.so")
VERSION = re.findall(r"project\(minpaint VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
SCREENSHOT = ROOT / "tests/screenshot/sgt-flood.png"
SCREENSHOT_PAR = 16


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def needed_libraries(binary: Path) -> set[str]:
    return set(re.findall(r"NEEDED\s+(\S+)", run("objdump", "--private-headers", binary)))


def check_checker(folder: Path) -> None:
    verdicts = run(folder / "minpaint-check", ROOT / "tests/released/saved/certificates.jsonl").splitlines()
    assert json.loads(verdicts[0]).items() >= {"index": 0, "verified": True, "count": 7}.items()


def check_screenshot(program: Path, picture: Path = SCREENSHOT) -> None:
    result = json.loads(run(program, picture, "--json"))
    assert (result["status"], result["count"]) == ("optimal", SCREENSHOT_PAR)


def check_program(prefix: Path) -> None:
    check_screenshot(prefix / "bin/minpaint")
    assert run(prefix / "bin/minpaint", "--version").split() == ["minpaint", VERSION]
    check_checker(prefix / "bin")
    assert list(prefix.glob("share/man/man1/minpaint.1*"))
    assert (prefix / "share/bash-completion/completions/minpaint").is_file()
