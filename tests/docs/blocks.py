"""The fenced blocks of a page, and the output that they promise."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

NOT_RUN = "<!-- not run -->"
_FENCE = re.compile(
    r"^(?P<indent> *)```(?P<language>\S*).*\n(?P<text>(?:.*\n)*?)(?P=indent)```$", re.MULTILINE
)
# These differ from run to run, or with the number of threads.
_MEASURE = re.compile(r'"(seconds|states|memory_bytes)": ?[0-9.e+-]+')


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    text: str
    is_run: bool


def blocks_in(page: Path) -> list[Block]:
    content = page.read_text()
    return [
        Block(
            line=content.count("\n", 0, fence.start()) + 1,
            language=fence["language"],
            text=textwrap.dedent(fence["text"]),
            is_run=not content[: fence.start()].rstrip().endswith(NOT_RUN),
        )
        for fence in _FENCE.finditer(content)
    ]


def commands_in(session: str) -> list[tuple[str, str]]:
    """Each "$ " command of a console block, with its output. It goes on after a backslash, or under "> "."""
    before, *parts = re.split(r"^\$ ", session, flags=re.MULTILINE)
    if before or not parts:
        raise ValueError('a console block must start with "$ "')
    commands = []
    for part in parts:
        command, *lines = part.splitlines()
        while lines and (command.endswith("\\") or lines[0].startswith("> ")):
            command += "\n" + lines.pop(0).removeprefix("> ")
        commands.append((command, "\n".join(lines)))
    return commands


def agrees(shown: str, printed: str) -> bool:
    """A line of "..." stands for any lines, and " ..." at the end of a line for the rest of it."""
    pattern = ""
    for line in _steady_lines(shown):
        if line == "...":
            pattern += r"(?:.*\n)*?"
        elif line.endswith(" ..."):
            pattern += re.escape(line.removesuffix(" ...")) + r".*\n"
        else:
            pattern += re.escape(line) + r"\n"
    return re.fullmatch(pattern, "".join(f"{line}\n" for line in _steady_lines(printed))) is not None


def _steady_lines(text: str) -> list[str]:
    return [line.rstrip() for line in _MEASURE.sub(r'"\1":0', text).rstrip().splitlines()]
