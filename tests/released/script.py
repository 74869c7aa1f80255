"""A script written against 0.1.0, with every name that its docs had. It must keep running."""

import pickle
import warnings
from pathlib import Path

import minpaint

SAVED = Path(__file__).parent / "saved"

reading: minpaint.ReadOptions = {"format": "rows", "size": (2, 3), "tiling": "square", "match_case": True}
source: minpaint.BoardLike = "RRG/B.G"
board: minpaint.Board = minpaint.read(source, **reading)
grid: list[list[minpaint.Color | None]] = board.grid
assert (board.rows, board.cols, board.tiling, board.name, board.meta) == (2, 3, "square", None, None)
assert board.to_dict() == {"grid": grid} == {"grid": [["R", "R", "G"], ["B", None, "G"]]}
assert board.to_svg().startswith("<svg")
assert [each.rows for each in minpaint.read_all("RG\nGR\n\nRGB\nGBR\nBRG")] == [2, 3]
assert minpaint.read(SAVED.parents[1] / "screenshot/sgt-flood.png", colors=6, crop=None).rows > 1  # type: ignore[arg-type]

flood: minpaint.FloodResult = minpaint.flood(
    board,
    target="G",
    origin="top-left",
    game="flood-it",
    max_moves=None,
    moves=[minpaint.Move(0, 0, "B")],
    time_limit=None,
    memory_limit=64 << 20,
    threads=1,
    on_progress=None,
)
assert (flood.status, flood.count, flood.lower_bound, flood.stopped) == ("optimal", 1, 1, None)
assert (flood.final_color, flood.origin, flood.proof) == ("G", (0, 0), "colors")
(move,) = flood.moves
assert (move.row, move.col, move.vertex, move.color) == (0, 0, 0, "G")
assert min(flood.seconds, flood.states, flood.memory_bytes) >= 0
assert flood.board.grid[0] == ["B", "B", "G"]
assert flood.to_dict()["count"] == 1
assert "proved" in flood.to_svg()

stencil: minpaint.StencilResult = minpaint.stencil(
    ["RRR"],
    shape=None,
    mask=["aab"],
    palette=["R", "G"],
    differ="touching",
    count_only=False,
    time_limit="1m",
    memory_limit="64M",
    threads=1,
    on_progress=None,
)
assert (stencil.status, stencil.count, stencil.lower_bound, stencil.stopped) == ("optimal", 1, 1, None)
assert (stencil.edits, stencil.board.cols) == (((0, 2, "G"),), 3)
assert stencil.zones[1] == minpaint.Zone(name="zone b", cells=1, color="G", count=1)
assert (stencil.proof, stencil.seconds) == (stencil.to_dict()["proof"], stencil.to_dict()["seconds"])

replay: minpaint.ReplayResult = minpaint.replay("RGB", ["G", "B"], target="B", origin=(0, 0), game=None)
assert (replay.solved, replay.count, replay.grid, replay.board.rows) == (True, 2, [["B"] * 3], 1)

made = minpaint.generate(
    (3, 5), 3, seed=1, index=0, par=3, target=None, origin=None, game=None, tiling="square", threads=1
)
assert made.grid == [[1, 1, 2, 0, 2], [1, 0, 2, 0, 1], [1, 2, 1, 0, 1]]
assert minpaint.generate(2, 3, seed=1, target=2, time_limit=1, memory_limit=None).to_dict()["target"] == 2
assert minpaint.pairs([[1, 2], [2, 1]]) == 2
assert minpaint.shift([[1, 2]], k=1).grid == [[2, 1]]
assert minpaint.bucket_fill(grid=[["R", "G"]], target="Z") == 2
assert minpaint.minimum_operations_to_write_y(grid=[[1, 2, 2], [1, 1, 0], [0, 1, 0]]) == 3
assert minpaint.__version__

assert issubclass(minpaint.InputError, ValueError)
assert issubclass(minpaint.InputWarning, UserWarning)
with warnings.catch_warnings(record=True, action="always") as caught:
    minpaint.read("red,Red")
assert caught[0].category is minpaint.InputWarning

shot, game, letter, played = pickle.loads((SAVED / "results.pickle").read_bytes())
assert (shot.count, shot.board.grid) == (1, [["red", "blue"]])
assert "#c80a14" in shot.to_svg()
assert minpaint.flood(game.board).to_dict()["limit"] == 5
assert "3 edits, proved the fewest" in letter.to_svg()
assert "Not solved after 1 move" in played.to_svg()
