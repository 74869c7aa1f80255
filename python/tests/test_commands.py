import pickle
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import pytest

import minpaint
from minpaint import Move
from program import EXAMPLES, results_of, settled

STAR = {"colors": ["R", "G", "B", "G"], "edges": [[0, 1], [0, 2], [0, 3]]}
LETTER = [[1, 2, 2], [1, 1, 0], [0, 1, 0]]


def test_floods_agree_with_the_command_line_and_replay() -> None:
    path = EXAMPLES / "batch.jsonl"
    results = [minpaint.flood(board) for board in minpaint.read_all(path)]
    expected = [settled({**line, "index": 0}) for line in results_of("flood", path)]
    assert [settled(result.to_dict()) for result in results] == expected
    for result in results:
        assert len(result.moves) == result.count
        assert minpaint.replay(result.board, result.moves).solved


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({"target": "r"}, ["--target", "r"]),
        ({"target": "r", "match_case": True}, ["--target", "r", "--match-case"]),
        ({"origin": (1, 2)}, ["--origin", "1,2"]),
        ({"origin": "center"}, ["--origin", "center"]),
        ({"game": "flood-it"}, ["--game", "flood-it"]),
        ({"tiling": "triangle"}, ["--tiling", "triangle"]),
        ({"max_moves": 1}, ["--max-moves", "1"]),
        ({"moves": [(0, 0, "G")]}, ["--moves", "0,0=G"]),
        ({"moves": "G B", "origin": "top-left"}, ["--moves", "G B", "--origin", "top-left"]),
        ({"time_limit": float("inf")}, ["--time-limit", "0"]),
        ({"time_limit": 1e3, "memory_limit": 64 << 20, "threads": 2}, []),
    ],
)
def test_each_keyword_means_its_option(keywords: dict[str, Any], options: list[str]) -> None:
    (expected,) = results_of("flood", "RGBR/GBRG/BRRB", *options)
    assert settled(minpaint.flood("RGBR/GBRG/BRRB", **keywords).to_dict()) == settled(expected)


def test_a_hint_starts_from_the_board_after_the_moves() -> None:
    hint = minpaint.flood(["RGB"], moves=[Move(0, 0, "G")])
    assert (hint.count, hint.board.grid) == (1, [["G", "G", "B"]])


def test_a_result_says_what_it_answers() -> None:
    with pytest.warns(minpaint.InputWarning):
        result = minpaint.flood({"grid": ["RGB"], "name": "n", "meta": {"a": 1}}, game="flood-it", target="Z")
    assert (result.rule, result.target, result.game, result.meta) == ("fixed", "Z", "flood-it", {"a": 1})
    assert [note.code for note in result.notes] == ["new-color"]
    assert result.problem == minpaint.flood({"grid": ["RGB"], "target": "Z"}, origin=(0, 0)).problem
    assert result.caption.verdict == "3 moves, proved the fewest"


def test_an_infeasible_result_has_no_count_and_no_picture() -> None:
    result = minpaint.flood(["RGB"], max_moves=1)
    assert (result.status, result.count, result.moves) == ("infeasible", None, ())
    assert result._repr_svg_() is None
    with pytest.raises(ValueError, match="no solution to draw"):
        result.to_svg()


def test_a_graph_has_vertices() -> None:
    result = minpaint.flood(STAR, origin=0)
    assert (result.count, result.origin, result.board.tiling) == (2, 0, "graph")
    assert [move.vertex for move in result.moves] == [0, 0]
    assert repr(result.moves[0]).startswith("VertexMove(vertex=0, color=")
    assert minpaint.replay(STAR, [(2, "G"), (0, "G")]).grid == [["G"] * 4]


def test_a_stencil_s_edits_write_the_letter() -> None:
    result = minpaint.stencil(LETTER)
    grid: list[list[minpaint.Color]] = [list(row) for row in LETTER]
    for row, col, color in result.edits:
        grid[row][col] = color
    assert (result.count, grid) == (3, [[1, 0, 1], [0, 1, 0], [0, 1, 0]])
    assert result.zones == (minpaint.Zone("the Y", 4, 1, 1), minpaint.Zone("the rest", 5, 0, 2))


def test_a_stencil_takes_a_mask_a_palette_and_a_rule() -> None:
    assert minpaint.stencil(["RRR"], mask=["aAb"]).count == 2
    assert minpaint.stencil(["RRR"], mask=["aAb"], differ="touching").count == 1
    assert minpaint.stencil(["RRG"], mask=["..."]).count == 1
    assert minpaint.stencil(["RRR"], mask="A.B").count == 2
    assert minpaint.stencil(["RRR"], shape="columns", palette=["R", "G"]).status == "infeasible"
    assert minpaint.stencil(LETTER, count_only=True).edits == ()


def test_generate_makes_the_command_line_s_boards() -> None:
    boards = [minpaint.generate((3, 5), 3, seed=1, par=3, index=index).to_dict() for index in range(2)]
    assert boards == results_of("generate", "--size=3x5", "--colors=3", "--seed=1", "--par=3", "--count=2")
    assert minpaint.flood(boards[1]).count == 3


def test_generate_raises_when_its_time_is_up() -> None:
    with pytest.raises(TimeoutError, match="found no board of par 200"):
        minpaint.generate(30, 8, seed=1, par=200, time_limit=0.01)


def test_the_short_functions() -> None:
    assert minpaint.pairs([[3, 2, 1], [1, 7, 6], [2, 7, 7]]) == 1
    assert minpaint.shift([[1, 2], [3, None]], 1).grid == [[None, 1], [2, 3]]
    assert minpaint.shift("grid = [[1,2],[3,4]], k = -1").grid == [[2, 3], [4, 1]]
    assert minpaint.bucket_fill([["R", "G"], ["G", "B"]], "B") == 2
    assert minpaint.bucket_fill([["R"]], "r") == 1
    assert minpaint.minimum_operations_to_write_y(LETTER) == 3


RESULTS: list[Callable[[], Any]] = [
    lambda: minpaint.read({"grid": [["<a>", 1.5], [None, "é&"]], "name": "n", "meta": {"level": [1]}}),
    lambda: minpaint.flood("3x2:012120,5"),
    lambda: minpaint.flood(["RGB"], origin="best"),
    lambda: minpaint.stencil(LETTER, mask=LETTER, palette=[4, 5, 6]),
    lambda: minpaint.replay(["RGB"], [(0, 0, "G")]),
]


@pytest.mark.parametrize("make", RESULTS)
def test_results_pickle_and_draw(make: Callable[[], Any]) -> None:
    result = make()
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, hash(copy), copy.to_dict()) == (result, hash(result), result.to_dict())
    assert copy._repr_svg_() == result.to_svg()
    assert ElementTree.fromstring(result.to_svg()).tag.endswith("svg")


def test_a_picture_says_what_was_proved() -> None:
    assert "2 moves, proved the fewest" in minpaint.flood(["RGB"]).to_svg()
    assert "3 edits, proved the fewest" in minpaint.stencil(LETTER).to_svg()


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda: minpaint.flood("RG\nB\nRG"), ["flood", "RG\nB\nRG"]),
        (lambda: minpaint.flood(""), ["flood", ""]),
        (lambda: minpaint.flood("RG", origin=(5, 5)), ["flood", "RG", "--origin=5,5"]),
        (lambda: minpaint.flood("RG", time_limit=-1), ["flood", "RG", "--time-limit=-1"]),
        (lambda: minpaint.flood("RG", threads=0), ["flood", "RG", "--threads=0"]),
        (lambda: minpaint.flood("RG", memory_limit="1M"), ["flood", "RG", "--memory-limit=1M"]),
        (lambda: minpaint.flood('{"grid":["R"],"taget":1}'), ["flood", '{"grid":["R"],"taget":1}']),
        (lambda: minpaint.stencil("RG/BG"), ["stencil", "RG/BG"]),
        (lambda: minpaint.replay("RG"), ["replay", "RG"]),
        (lambda: minpaint.shift("RG"), ["shift", "RG"]),
        (lambda: minpaint.generate(0), ["generate", "--size=0"]),
    ],
)
def test_bad_input_raises_the_command_line_s_message(
    call: Callable[[], object], arguments: list[str]
) -> None:
    with pytest.raises(minpaint.InputError) as raised:
        call()
    assert isinstance(raised.value, ValueError)
    copy, (expected,) = pickle.loads(pickle.dumps(raised.value)), results_of(*arguments)
    keys = ("code", "line", "option", "value")
    assert [getattr(copy, key) for key in keys] == [expected.get(key) for key in keys]
    flag = {None: "--", "k": "--by"}.get(copy.option) or "--" + copy.option.replace("_", "-")
    assert str(copy) == expected["error"].replace(flag, f"`{copy.option}`")


def test_advice_is_spelled_as_a_keyword() -> None:
    with pytest.raises(minpaint.InputError, match='give size="2x2" or size="3x2"'):
        minpaint.read("2 2\n1 0\n0 1")
    with pytest.warns(minpaint.InputWarning, match="match_case=True keeps them apart"):
        minpaint.read("red,Red")


def test_an_unknown_keyword_is_refused() -> None:
    with pytest.raises(TypeError, match="'taget'"):
        minpaint.flood("RG", taget="R")  # type: ignore[call-arg]
