"""The same requests, good and bad, get the same results and notes from every front end."""

import io
import json
import re
import subprocess
import sys
import warnings
from pathlib import Path
from typing import Any, NamedTuple

import pytest
from PIL import Image

import minpaint

ROOT = Path(__file__).resolve().parents[2]
SCREENSHOT = (ROOT / "tests/screenshot/sgt-flood.png").read_bytes()
PROGRAM = [str(ROOT / "build/minpaint")]
PYTHON_COMMAND = [sys.executable, "-m", "minpaint"]
STAR = '{"colors": ["R", "G", "B", "G"], "edges": [[0, 1], [0, 2], [0, 3]], "name": "star"}'


class Request(NamedTuple):
    command: str
    board: bytes | None
    options: dict[str, Any]


def request(command: str, board: str | bytes | None, **options: Any) -> Request:
    return Request(command, board.encode() if isinstance(board, str) else board, options)


GOOD = [
    request("flood", "RGBR/GBRG/BRRB"),
    request("flood", "RGBR/GBRG/BRRB", target="r", origin="bottom-right", tiling="hex"),
    request("flood", "RGBR/GBRG/BRRB", game="flood-it", moves="GB", max_moves=1),
    request("flood", "RGB/GBR", game="overflowing-palette", target="red"),
    request("flood", "RGB/GBR", game="bucket-fill-2", target="Z", time_limit="5s"),
    request("flood", "[[1, -1, 2], [2, 1, 1]]"),
    request("flood", "[[1, -1, 2], [2, 1, 1]]", holes=-1),
    request("flood", "3x2:012120,5"),
    request("flood", STAR, origin=0),
    request("flood", "bucketFill([['R', 'G']], 'G') should return 2"),
    request("flood", SCREENSHOT, max_moves=0),
    request("flood", "RGBR/GBRG/BRRB", brief=True, hint=True),
    request("flood", "RGRGRGR", why=True),
    request("flood", "RGRGRGR", origin="top-left", why=True),
    request("flood", "GRGBG", target="G", why=True),
    request("flood", '["RGR.GRGRG"]', why=True),
    request("review", "RGR/GBG/RGR", moves="1,1=r 1,1=G 1,1=R 0,0=G"),
    request("review", STAR, origin=0, moves="B G", brief=True),
    request("rate", "RGBR/GBRG/BRRB", game="overflowing-palette", target="B"),
    request("rate", '{"grid": ["RGB"], "meta": {"par": 6}}', target="G"),
    request("stencil", "122/110/010"),
    request("stencil", "RRG/GBB", shape="rows", palette="R,G", differ="touching", count_only=True),
    request("replay", "red,blue,black", moves="0,0=L 0,1=teal"),
    request("read", "Level 4\nROȘU,roșu\nWEISS,weiß\ne\u0301,\u00e9\n\u0131,I"),
    request("read", "ดี👩\u200d🔬🇫🇷🇩🇪\n한\u1112\u1161\u11ab\u03c3\u03a3"),
    request("read", "grün;rot\nrot;weiß".encode("cp1252"), encoding="windows-1252"),
    request("read", "红蓝\n蓝红".encode("gbk"), encoding="gbk"),
    request("read", "🟥R\nR🟥".encode("utf-16"), game="kami2"),
    request("read", SCREENSHOT, holes="red"),
    request("generate", None, size="4x5", colors=3, seed=9, index=2, par=3, tiling="hex", origin="top-right"),
    request("generate", None, game="kami2", seed=1),
    request("generate", None, game="kami", style="weave", symmetry="mirror", par=4, max_openings=3, seed=1),
    request("generate", None, like="RRRRR/RR.RR/RRRRR/.RRR.", game="overflowing-palette", par=3, seed=1),
    request("generate", None, tiling="triangle", chapter=2, index=3, holes="islands", par=4, seed=1),
    request("generate", None, easy=True, palette="#102030,teal,cream", target="TEAL", par=3, seed=1),
    request("generate", None, trap=True, assertions="python", seed=1),
    request("generate", None, par=3, seed=1, **{"from": "WWWWWWW/WRRWRRW/WRRRRRW/WWRRRWW/WWWRWWW"}),
    request("pairs", "121/252/121"),
    request("shift", "ABC/DEF", k=-1),
]
BAD = [
    request("flood", "RG\nB\nRG"),
    request("flood", "2 2\n1 0\n0 1"),
    request("flood", "RG", max_moves=-1),
    request("flood", "RG", time_limit="soon"),
    request("flood", "RG", origin="5,5"),
    request("flood", "RG", game="chess"),
    request("flood", "RGB/GBR", game="overflowing-palette"),
    request("flood", "RG", colors=2),
    request("flood", '{"grid": ["R"], "taget": 1}'),
    request("stencil", "RG/BG"),
    request("replay", "RG"),
    request("review", "RG"),
    request("generate", None, par="8-3"),
    request("read", "红蓝\n蓝红".encode("gbk")),
    request("read", "RG", encoding="martian"),
    request("read", SCREENSHOT, crop="0,0,9999,9999"),
    request("generate", None, size="2x2", par=9),
    request("shift", "RG"),
]


def unspelled(message: str) -> str:
    """Without what each front end puts around an option's name and value."""
    message = re.sub(r"--([a-z-]+)", lambda flag: flag[1].replace("-", "_"), message.replace("--by", "k"))
    return re.sub("[ =:]+", " ", re.sub('=True|: true|`|"', "", message)).strip()


def settled(result: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in result.items() if key not in ("index", "seconds", "memory_bytes")}
    return kept | {"notes": [cause(note["message"], note) for note in result.get("notes", ())]}


def cause(message: str, data: dict[str, Any]) -> dict[str, Any]:
    return {
        "error": unspelled(message),
        **{key: data.get(key) for key in ("code", "line", "option", "value")},
    }


def from_command(program: list[str], asked: Request) -> dict[str, Any]:
    flags = [
        "--" + {"k": "by"}.get(name, name).replace("_", "-") + ("" if value is True else f"={value}")
        for name, value in asked.options.items()
    ]
    done = subprocess.run([*program, asked.command, *flags, "--json"], input=asked.board, capture_output=True)
    result = json.loads(done.stdout)
    if "error" in result:
        return cause(result["error"], result)
    assert done.stderr.decode().splitlines() == [
        f"note: {note['message']}" for note in result.get("notes", ())
    ]
    return settled(result)


def from_python(asked: Request) -> dict[str, Any]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            found = getattr(minpaint, asked.command)(*filter(None, [asked.board]), **asked.options)
        except minpaint.InputError as error:
            return cause(str(error), vars(error))
    notes = [{"message": str(warning.message), **vars(warning.message)} for warning in caught]
    return settled(({"count": found} if isinstance(found, int) else found.to_dict()) | {"notes": notes})


def ask_npm(requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    node = ["node", str(ROOT / "web/tests/answer-requests.mjs")]
    return list(json.loads(subprocess.check_output(node, input=json.dumps(requests).encode())))


@pytest.fixture(scope="module")
def from_npm() -> list[dict[str, Any]]:
    with Image.open(io.BytesIO(SCREENSHOT)) as image:
        pixels = {"width": image.width, "height": image.height, "data": list(image.convert("RGBA").tobytes())}
    requests = [
        {"command": command, "options": options}
        | ({"pixels": pixels} if board == SCREENSHOT else {"bytes": board and list(board)})
        for command, board, options in GOOD + BAD
    ]
    return [
        cause(answer["error"]["message"], answer["error"]) if "error" in answer else settled(answer["result"])
        for answer in ask_npm(requests)
    ]


@pytest.mark.parametrize("number", range(len(GOOD + BAD)))
def test_every_front_end_gives_the_same(number: int, from_npm: list[dict[str, Any]]) -> None:
    asked = (GOOD + BAD)[number]
    expected = from_command(PROGRAM, asked)
    assert ("error" in expected) == (asked in BAD)
    assert from_command(PYTHON_COMMAND, asked) == expected
    assert from_npm[number] == expected
    if asked.command in ("pairs", "shift"):  # Python gives just the count, or the board.
        expected = {key: value for key, value in expected.items() if key not in ("rule", "problem")}
    assert from_python(asked) == expected


def test_every_front_end_gives_the_same_pack() -> None:
    options: dict[str, Any] = {"size": "2x3", "colors": 3, "par": "1-2", "count": 12, "seed": 1}
    printed = subprocess.check_output(
        [*PROGRAM, "generate", "--json", *(f"--{k}={v}" for k, v in options.items())]
    )
    pack = list(map(json.loads, printed.splitlines()))
    assert [board.to_dict() for board in minpaint.generate(**options)] == pack
    (answer,) = ask_npm([{"command": "generate", "options": options}])
    assert answer["result"] == pack


@pytest.mark.parametrize("ending", ["png", "gif"])
def test_python_s_command_draws_what_the_program_does(ending: str, tmp_path: Path) -> None:
    pictures = []
    for number, program in enumerate([PROGRAM, PYTHON_COMMAND]):
        path = tmp_path / f"{number}.{ending}"
        subprocess.run([*program, "flood", "RGB/GGB", "--origin", "any", "--output", path], check=True)
        with Image.open(path) as image:
            middle = image.convert("RGB").getpixel((image.width // 8, image.height // 2))
            pictures.append((image.size, getattr(image, "n_frames", 1), middle))
    assert pictures[0] == pictures[1]


def test_every_front_end_gives_the_same_certificate(tmp_path: Path) -> None:
    board = b'{"grid": ["RGBRG", "GBRGB", "BRRBG", "GGBRB"], "name": "weave"}'
    written = tmp_path / "certificate.jsonl"
    result = from_command(PROGRAM, request("flood", board, certificate=written))
    assert result["certified"]
    verdict = json.loads(subprocess.check_output([ROOT / "build/minpaint-check", written]))
    assert (verdict["name"], verdict["verified"], verdict["count"]) == ("weave", True, result["count"])
    line = written.read_text(encoding="utf-8").removesuffix("\n")

    assert minpaint.flood(board, certificate=True).certificate == line
    (answer,) = ask_npm([{"command": "flood", "bytes": list(board), "options": {"certificate": True}}])
    assert settled(answer["result"]) == {**result, "certificate": line}
