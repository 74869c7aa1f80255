import json
import subprocess
from pathlib import Path

import pytest

import minpaint
from program import ROOT

BOARD = ["AAAAAAA", "BBBADDD", "BCBADED"]


def test_a_path_gets_a_certificate_that_verifies(tmp_path: Path) -> None:
    path = tmp_path / "certificate.jsonl"
    result = minpaint.flood(BOARD, target="A", certificate=path)
    assert result.certified
    assert path.read_text(encoding="utf-8") == f"{result.certificate}\n"
    verdict = json.loads(subprocess.check_output([ROOT / "build/minpaint-check", path]))
    assert (verdict["verified"], verdict["optimal"], verdict["count"]) == (True, True, 4)


def test_there_is_none_unless_asked_for() -> None:
    result = minpaint.flood(BOARD)
    assert result.certificate is None
    assert "certified" not in result.to_dict()


def test_an_open_result_has_one_for_its_bound() -> None:
    result = minpaint.flood(minpaint.generate((30, 30), 8, seed=1), max_moves=900, certificate=True)
    assert (result.status, result.certified) == ("feasible", True)
    assert json.loads(result.certificate or "")["lower_bound"] == result.lower_bound


def test_the_board_is_never_overwritten(tmp_path: Path) -> None:
    path = tmp_path / "board.txt"
    path.write_text("RG\nGB\n", encoding="utf-8")
    with pytest.raises(minpaint.InputError, match="overwrite"):
        minpaint.flood(path, certificate=str(path))
    assert path.read_text(encoding="utf-8") == "RG\nGB\n"
