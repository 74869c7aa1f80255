"""The checker of examples notices a wrong one."""

from pathlib import Path

import pytest

from blocks import Block, agrees, blocks_in, commands_in


@pytest.mark.parametrize(
    ("shown", "printed", "expected"),
    [
        ("2 moves", "2 moves\n", True),
        ("2 moves", "3 moves\n", False),
        ("2 moves", "2 moves\nand more\n", False),
        ("", "anything\n", False),
        ("R...\n", "RGBB\n", False),
        ("first\n...\nlast", "first\na\nb\nlast\n", True),
        ("first\n...\nlast", "first\na\nb\n", False),
        ("2 moves ...", "2 moves, proved\n", True),
        ('{"count":2,"seconds":0.1}', '{"count":2,"seconds":0.25}', True),
        ('{"count":2,"seconds":0.1}', '{"count":3,"seconds":0.1}', False),
    ],
)
def test_output_agrees_only_where_it_is_as_shown(shown: str, printed: str, expected: bool) -> None:
    assert agrees(shown, printed) == expected


def test_blocks_are_found_with_their_marks(tmp_path: Path) -> None:
    page = tmp_path / "page.md"
    page.write_text("<!-- not run -->\n```console\n$ a\n```\n\n1. Item\n   ```python\n   b\n   ```\n")
    assert blocks_in(page) == [Block(2, "console", "$ a\n", False), Block(7, "python", "b\n", True)]


def test_a_session_is_cut_into_commands_and_their_output() -> None:
    assert commands_in("$ a \\\n  b\none\n$ c <<E\n> x\n> E\n") == [("a \\\n  b", "one"), ("c <<E\nx\nE", "")]
    with pytest.raises(ValueError, match="must start"):
        commands_in("output alone\n")
