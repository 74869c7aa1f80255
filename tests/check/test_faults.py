"""Puts a fault into each rule of the checker in turn. The checker's tests must catch each.

All faults are compiled into one copy, where the variable FAULT switches one on.
"""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build"

# An expression in a file, and what a fault makes of it. Besides these, each `require` is skipped.
WRONG = {
    "board.cpp": [
        ("(row + col) % 2 == 0", "(row + col) % 2 == 1"),
        ("row % 2 == 0", "row % 2 == 1"),
        ("cell == origin_", "false"),
        ("origin_ == record.origin_", "true"),
        ("one_origin == record.one_origin", "true"),
        ("only_target == record.only_target", "true"),
        ("tiling == record.tiling", "true"),
        ("rows == record.rows && cols == record.cols", "true"),
    ],
    "patches.hpp": [
        ("one_color && cells.color[to] != cells.color[from]", "false"),
        ("color_[other] != color_[patch]", "other != patch && color_[other] > color_[patch]"),
    ],
    "needed.cpp": [
        ("std::min(set.level, earlier.level + 1)", "std::max(set.level, earlier.level + 1)"),
        ("earlier.reach[w] & of_color_[color][w]", "std::uint64_t{0}"),
        ("set.held[w] & ~inherited[w]", "std::uint64_t{0}"),
        ("color == claim_.target", "color == std::max(claim_.target, 0)"),
        ("claim.limit - claim.colors", "claim.limit - claim.colors - 1"),
        ("set.level >= paid + more", "set.level >= paid"),
        ("regions_of[island.color[origin]] == 1", "false"),
        ("claim.origin != kNone && origin != claim.origin", "origin != std::max(claim.origin, 0)"),
        ("paid + more < 0", "paid < 0"),
    ],
    "row.cpp": [
        ("beside[region].size() == 1 && claim.target != kNone", "claim.target != kNone"),
        ("beside[each].size() == 1", "false"),
        ("length <= size - next", "length < size - next"),
        ("next < size", "next < size - 1"),
    ],
    "certificate.cpp": [
        ("std::max(proved[i][claim.target], claim.limit + 1)", "claim.limit + 2"),
        ("std::max(proved[i][kNone], claim.limit)", "claim.limit + 1"),
        ("static_cast<int>(islands[i].own_color.size()) - 1", "int(islands[i].own_color.size())"),
        ("any + 1", "any"),
        ("proved[i][own] > any", "proved[i][own] >= any"),
        ("to_new_color - saved[board.target]", "to_new_color"),
        ("board.only_target && board.target != kNone", "board.target != kNone"),
        ("!board.one_origin || islands.size() == 1", "islands.size() == 1"),
        ("first_color(islands[1])", "first_color(islands[0])"),
        ("count == lower_bound", "count != kNone"),
    ],
    "claim.cpp": [
        ("claim.target == kNone || island.color[start] == claim.target", "claim.target == kNone"),
        ("steps[center] > claim.limit", "steps[center] >= claim.limit"),
        ("std::ranges::count(is_too_far, false) == 0", "std::ranges::count(is_too_far, false) <= 1"),
    ],
    "sets.hpp": [("!set.within(unions_[level][place])", "!set.meets(unions_[level][place])")],
    "regions.hpp": [
        ("color != but_for", "true"),
        ("color == target || !of_color[color].within(held)", "true"),
        ("!of_color[color].within(patch.reach)", "true"),
        ("paid >= 0", "paid > 0"),
        ("paid > 0", "paid > 1"),
    ],
    "chains.hpp": [
        ("regions_.origin == kNone || region == regions_.origin", "region == regions_.origin"),
        ("color < regions_.colors", "color < regions_.colors - 1"),
        ("cost + 1", "cost + 2"),
        (
            "patch.reach.within(states_[from].patch.reach)",
            "(patch.reach - states_[from].patch.reach).size() < 2",
        ),
        ("regions_.limit - cost", "regions_.limit - cost - 1"),
    ],
    "sides.hpp": [
        ("color != regions_.target || turns_left == 0", "color != regions_.target"),
        ("std::ssize(colors) > turns_left", "std::ssize(colors) >= turns_left"),
        (
            "turn_ == 1 && first_color_ != kNone && color != first_color_",
            "turn_ == 1 && first_color_ != kNone",
        ),
        ("near_first(turn - 1)", "near_first(std::max(turn - 2, 0))"),
        ("rest.meets(trunk_.reach)", "!rest.empty()"),
        ("rest.size() > most_covered_[sides]", "rest.size() >= most_covered_[sides] && sides > 0"),
        ("rest.size() > most_covered_[sides]", "rest.size() > most_covered_[sides] || effort_ <= 0"),
        ("e >= 1", "e >= 2"),
        ("e == sides && !left.empty()", "!left.empty()"),
        ("other.within(left)", "other.size() <= left.size()"),
        ("left.within(other)", "left.size() <= other.size()"),
        ("near_first(e)", "near_first(e - 1)"),
        ("turn - 1 + e", "std::max(turn - 2 + e, 0)"),
        ("regions_.all - trunk_.reach", "regions_.all - regions_.taking(trunk_, regions_.all).reach"),
        ("e - 1", "std::max(e - 2, 0)"),
    ],
    "blobs.hpp": [
        ("region < regions_.island.size()", "region < 1"),
        ("parent.budget - side.cost", "parent.budget - side.cost - 1"),
        ("side.budget - parent.cost", "side.budget - parent.cost - 1"),
        ("state.budget <= budget", "state.budget <= budget + 1"),
        ("spare_classes(state) < 0", "spare_classes(state) <= 0"),
        ("sides > budget", "sides > budget + 1"),
        ("left - sides + (state.is_group ? 1 : 0)", "left - sides"),
        ("blob.budget == 0 && needs_sides(blob)", "blob.budget == 0"),
        ("color < regions_.colors", "color < regions_.colors - 1"),
        ("std::min(group.budget, group.cost)", "std::min(group.budget - 1, group.cost)"),
        ("group.operand_count > 1 || by >= from", "true"),
        ("states_[by].budget < group.cost", "states_[by].budget <= group.cost"),
        ("regions_.target == kNone || state.color == regions_.target", "regions_.target == kNone"),
        ("may_be_ruled_out && keeps_to(state, 0, effort)", "keeps_to(state, 0, effort)"),
        ("states_[level.numbers[place]].operand_count <= state.operand_count", "true"),
        ("state.is_group ? state.color : kNone", "state.is_group ? 0 : kNone"),
    ],
}

QUICKEST_FIRST = [
    "Damage.To*:Verdicts*:Records*",
    "Forgery.Of*:*Planted*:*OneOrigin",
    "Certificates*:Sides*:*Needs*",
    "*FreeRule:Damage*",
]

SWITCH = """#include <cstdlib>
inline bool fault(int number) {
  static const int chosen = std::atoi(std::getenv("FAULT"));
  return number == chosen;
}
"""


def spots_of(text: str, expression: str) -> list[tuple[int, int]]:
    """Where it stands outside comments, whatever the line breaks."""
    pattern = r"(?<![\w.])" + r"\s+".join(map(re.escape, expression.split())) + r"(?!\w)"
    code = re.sub(r"//.*", lambda comment: " " * len(comment[0]), text)
    return [found.span() for found in re.finditer(pattern, code)]


def with_faults(path: Path, names: list[str]) -> str:
    """Adds the name of each fault to `names`."""
    text = path.read_text()
    edits = []
    for expression, wrong in WRONG.get(path.name, []):
        spots = spots_of(text, expression)
        assert spots, f"{path.name} no longer has {expression}"
        for start, end in spots:
            edits += [(start, f"(fault({len(names)}) ? ({wrong}) : ("), (end, "))")]
            names.append(f"{path.name}:{text.count(chr(10), 0, start) + 1}: {wrong}")
    for found in re.finditer(r"(?<!void )\brequire\(", text):
        edits.append((found.end(), f"fault({len(names)}) ? true : "))
        names.append(f"{path.name}:{text.count(chr(10), 0, found.start()) + 1}: no require")
    for place, words in sorted(edits, reverse=True):
        text = text[:place] + words + text[place:]
    return text


def build_faulty_tests(folder: Path, pool: ThreadPoolExecutor) -> list[str]:
    shutil.copytree(
        ROOT / "check", folder, ignore=shutil.ignore_patterns("main.cpp", "*.txt"), dirs_exist_ok=True
    )
    names: list[str] = []
    for path in sorted(folder.iterdir()):
        path.write_text(with_faults(path, names))
    (folder / "switch.hpp").write_text(SWITCH)
    compiler = ["c++", "-std=c++20", "-O1", "-D_GLIBCXX_ASSERTIONS", "-include", "switch.hpp"]
    list(
        pool.map(
            lambda path: subprocess.run([*compiler, "-c", path], cwd=folder, check=True), folder.glob("*.cpp")
        )
    )
    objects = [*folder.glob("*.o"), *(BUILD / "tests/check/CMakeFiles/check_tests.dir").rglob("*.o")]
    libraries = [BUILD / "tests/flood/libflood_boards.a", BUILD / "libminpaint.a"]
    inputs = map(str, objects + libraries)
    subprocess.run(
        ["c++", *inputs, "-lgmock", "-lgtest_main", "-lgtest", "-o", "tests"], cwd=folder, check=True
    )
    return names


def test_each_fault_is_caught(tmp_path: Path) -> None:
    def passes(fault: int) -> bool:
        def run(pattern: str) -> bool:
            command = [str(tmp_path / "tests"), "--gtest_fail_fast", f"--gtest_filter={pattern}"]
            settings = {**os.environ, "FAULT": str(fault)}
            return subprocess.run(command, env=settings, capture_output=True, check=False).returncode == 0

        return all(map(run, QUICKEST_FIRST))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        names = build_faulty_tests(tmp_path, pool)
        outcomes = list(pool.map(passes, range(-1, len(names))))
    assert outcomes[0], "the tests fail with no fault switched on"
    escaped = [name for name, passed in zip(names, outcomes[1:], strict=True) if passed]
    assert not escaped, "\n".join(escaped)
