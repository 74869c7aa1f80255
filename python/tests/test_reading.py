import io
from pathlib import Path
from typing import Any

import networkx
import numpy as np
import pytest
from PIL import Image

import minpaint
from program import EXAMPLES, SCREENSHOT, results_of

GRID = [[1, 2, 2], [0, 1, 2]]


@pytest.mark.parametrize(
    "source",
    [
        GRID,
        tuple(map(tuple, GRID)),
        [np.array(row) for row in GRID],
        {"grid": GRID},
        "[[1,2,2],[0,1,2]]",
        "1 2 2\n0 1 2".encode("utf-16"),
        *(np.array(GRID, kind) for kind in ("uint8", "int16", ">i4", "int64", "uint64", "float64", "object")),
        np.asfortranarray(GRID),
    ],
)
def test_one_grid_in_many_forms(source: minpaint.BoardLike) -> None:
    board = minpaint.read(source)
    assert (board.grid, board.rows, board.cols, board.tiling) == (GRID, 2, 3, "square")


def test_a_pack_may_be_a_dict() -> None:
    pack = {"goal": 2, "levels": [{"name": "dawn", "board": GRID}, {"name": "dusk", "board": GRID}]}
    assert [(board.name, board.grid) for board in minpaint.read_all(pack)] == [("dawn", GRID), ("dusk", GRID)]


def test_holes_and_wide_values() -> None:
    assert minpaint.read(np.ma.array([[1, 2]], mask=[[False, True]])).grid == [[1, None]]
    assert minpaint.read(np.array([["R", "."]])).grid == [["R", None]]
    many = np.arange(-500, 500).reshape(10, 100) << 40
    assert minpaint.read(many).grid == many.tolist()


def test_only_a_path_names_a_file(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    path = EXAMPLES / "lagoon.txt"
    assert minpaint.read(path).to_dict() == results_of("read", path)[0]
    monkeypatch.chdir(tmp_path)
    Path("GB").write_text("RRR")
    assert minpaint.read("GB").grid == minpaint.read(b"GB").grid == [["G", "B"]]
    assert minpaint.replay("RGB", "GB", origin=(0, 0)).solved
    assert minpaint.stencil("RR", mask="GB").count == 1
    assert minpaint.generate(like="GB", colors=2, seed=1).cols == 2
    Path("shape").write_text("RR.\nRRR")
    for like in ("RR./RRR", Path("shape")):
        assert minpaint.generate(like=like, colors=2, seed=1).grid[0][2] is None


@pytest.mark.parametrize("name", [str(EXAMPLES / "lagoon.txt"), "missing.json"])
def test_a_string_like_a_file_s_name_gets_advice(name: str) -> None:
    for call in (
        lambda: minpaint.flood(name),
        lambda: minpaint.replay("RG", name),
        lambda: minpaint.stencil("RG", mask=name),
        lambda: minpaint.generate(like=name),
    ):
        with pytest.raises(minpaint.InputError, match=r"pass a pathlib\.Path"):
            call()


def test_notes_are_warnings_at_the_caller_s_line() -> None:
    with pytest.warns(minpaint.InputWarning, match="read as one color") as caught:
        minpaint.read("red Red\nblue red")
    assert [Path(warning.filename) for warning in caught] == [Path(__file__)]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ([[1, 2], [3]], "^row 1 has 1 cell, but row 0 has 2$"),
        ([], "empty"),
        ([[float("nan")]], "a hole is None"),
        ([[object()]], "a color is a string or a number, not object$"),
        (np.zeros((0, 3), int), "empty"),
        (np.zeros((2, 2, 2)), r"not \(2, 2, 2\)"),
        (np.full((9, 9, 3), 300), "from 0 to 255"),
        (EXAMPLES / "batch.jsonl", "several boards"),
        (SCREENSHOT.read_bytes()[:200], "cannot decode"),
        (b"GIF89a" + bytes(20), "not a PNG, JPEG or WebP"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_board_is_refused(source: Any, message: str) -> None:
    with pytest.raises(minpaint.InputError, match=message):
        minpaint.read(source)


def test_another_type_is_refused() -> None:
    with pytest.raises(TypeError, match="not int"):
        minpaint.read(3)  # type: ignore[arg-type]


def test_a_screenshot_reads_alike_as_a_file_an_image_and_an_array() -> None:
    (expected,) = results_of("read", SCREENSHOT)
    with Image.open(SCREENSHOT) as image:
        pixels = np.asarray(image.convert("RGB"))
        sources: list[minpaint.BoardLike] = [SCREENSHOT, SCREENSHOT.read_bytes(), image, pixels, pixels / 255]
        assert [minpaint.read(source).to_dict() for source in sources] == [expected] * len(sources)


def test_a_screenshot_keeps_its_colors() -> None:
    pixels = np.array([[(200, 10, 20, 255), (10, 20, 200, 255), (0, 0, 0, 0)]] * 2, np.uint8)
    result = minpaint.flood(pixels)
    assert result.rule == "free"
    assert result.board.grid == [["red", "blue", None]] * 2
    assert "#c80a14" in result.to_svg()


def test_sixteen_bit_grays_stay_apart() -> None:
    file = io.BytesIO()
    Image.fromarray(np.array([[9000, 60000], [60000, 30000]], np.uint16)).save(file, "PNG")
    (first, second), (third, fourth) = minpaint.read(file.getvalue()).grid
    assert len({first, second, fourth}) == 3
    assert second == third


def test_the_origin_may_be_a_node_in_three_dimensions() -> None:
    cube = networkx.grid_graph((2, 2, 2))
    networkx.set_node_attributes(cube, {node: sum(node) % 2 for node in cube}, "color")
    result = minpaint.flood(cube, origin=(1, 0, 1))
    assert [move.vertex for move in result.moves] == [(1, 0, 1)] * 3


def test_a_pair_names_the_tuple_and_not_the_string_that_looks_like_it() -> None:
    graph = networkx.Graph([("0,1", (0, 1))])
    networkx.set_node_attributes(graph, {"0,1": "R", (0, 1): "G"}, "color")
    assert minpaint.flood(graph, origin=(0, 1)).origin == (0, 1)


def test_a_networkx_graph_keeps_its_own_nodes() -> None:
    graph = networkx.grid_2d_graph(2, 2)
    networkx.set_node_attributes(graph, {(0, 0): "R", (0, 1): "G", (1, 0): "G", (1, 1): "B"}, "color")
    result = minpaint.flood(graph, origin=(1, 1))
    assert result.origin == (1, 1)
    assert [(move.vertex, move.color) for move in result.moves] == [((1, 1), "G"), ((1, 1), "R")]
    assert minpaint.replay(result.board, result.moves).solved

    numbered = networkx.relabel_nodes(graph, {(0, 0): 3, (0, 1): 2, (1, 0): 1, (1, 1): 0})
    result = minpaint.flood(numbered, origin=0)
    assert [(move.vertex, move.color) for move in result.moves] == [(0, "G"), (0, "R")]
    assert minpaint.replay(result.board, result.moves).solved
    with pytest.raises(minpaint.InputError, match="color"):
        minpaint.flood(networkx.path_graph(2))
