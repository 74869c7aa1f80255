import dataclasses
import pickle

import pytest

import minpaint
from minpaint import Move, Why

CROSS = ["RGR", "GBG", "RGR"]


def test_a_review_gives_a_better_move_where_one_lost_time() -> None:
    review = minpaint.review(CROSS, [(1, 1, "R"), (1, 1, "G"), (1, 1, "R")])
    assert (review.status, review.par, review.count, review.solved) == ("optimal", 2, 3, True)
    assert [(step.left, step.lost, step.better) for step in review.steps] == [
        (2, 1, Move(1, 1, "G")),
        (1, 0, None),
        (0, 0, None),
    ]
    assert "Better than 1:" in pickle.loads(pickle.dumps(review)).to_svg()


def test_a_rating_has_every_figure_and_a_sentence() -> None:
    rating = minpaint.rate({"grid": CROSS, "meta": {"par": 6}})
    assert (rating.par, rating.regions, rating.first_moves, rating.openings, rating.greedy) == (
        2,
        9,
        18,
        1,
        2,
    )
    assert "par was 6, now 2" in rating.summary
    assert "par was 6, now 2" in rating.to_svg()


def test_a_rating_that_is_stopped_claims_no_par() -> None:
    rating = minpaint.rate(minpaint.generate(30, 8, seed=1), on_progress=lambda now: now.count is not None)
    assert (rating.status, rating.stopped, rating.par, rating.openings) == (
        "feasible",
        "interrupt",
        None,
        None,
    )


def test_a_brief_answer_plays_back() -> None:
    result = minpaint.flood(CROSS, brief=True)
    assert result.hint == Move(1, 1, "G")
    assert minpaint.replay(CROSS, result.brief).solved


def test_a_pack_rises_and_goes_on_one_sheet() -> None:
    pack = minpaint.generate(like=["RRRRR", "RR.RR", "RRRRR", "RRRRR"], par=(2, 4), count=3)
    assert [minpaint.flood(board).count for board in pack] == [2, 3, 4]
    assert all(board.grid[1][2] is None for board in pack)
    assert len({board.meta["seed"] for board in pack}) == 1
    assert "Board 2, par 4" in minpaint.contact_sheet(pack)
    assert ">0<" in minpaint.contact_sheet(pack)
    assert ">0<" not in minpaint.contact_sheet(pack, no_labels=True)
    with pytest.raises(TypeError, match="stile"):
        minpaint.generate(stile="bars")  # type: ignore[call-overload]


def test_a_reason_is_data() -> None:
    assert minpaint.flood("RGRGRGR").why is None
    assert minpaint.flood("RGRGRGR", why=True).why == Why("distance", (), ((0, 0), (0, 6)), 6, 0)
    assert minpaint.flood("GRGBG", target="G", why=True).why == Why("colors", ("R", "B"), one_region=3)
    islands = minpaint.flood(["RGR.GRGRG"], target="G", why=True)
    assert islands.why == Why("islands", (), ((0, 0), (0, 4)), sums=(("G", (2, 2)),), one_region_fails=True)
    assert "2 + 2" in islands.caption.reason
    assert minpaint.rate("GRGBG", target="G").one_region == 3


def test_a_trap_s_assertion_runs() -> None:
    trap = minpaint.generate(trap=True, assertions="python", seed=1)
    exec(trap.meta["assertion"], {"bucket_fill": minpaint.bucket_fill})
    assert minpaint.rate(trap).one_region == trap.meta["one_region"] > trap.meta["par"]


def test_a_picture_keeps_its_rule_and_takes_only_the_colors_offered() -> None:
    picture = {"grid": ["WWWWWWW", "WRRWRRW", "WRRRRRW", "WWRRRWW", "WWWRWWW"], "target": "R"}
    level = minpaint.generate(from_=picture, palette=["R", "B", "G"], par=4, seed=1)
    result = minpaint.flood(level)
    assert (result.count, result.target) == (4, "R")
    assert {color for row in level.grid for color in row} <= set("WRBG")


def test_results_make_a_table_of_plain_columns() -> None:
    board = {"grid": CROSS, "name": "cross"}
    for result in (
        minpaint.flood(board),
        minpaint.stencil(board),
        minpaint.rate(board),
        minpaint.replay(board, "1,1=G"),
    ):
        row = dataclasses.asdict(result)  # As pandas takes a list of them.
        assert row["name"] == "cross"
        assert all(isinstance(value, str | int | float | tuple | None) for value in row.values())
        assert not any(key.startswith("_") for key in row)
        assert dataclasses.replace(result, name="other").to_svg() == result.to_svg()
