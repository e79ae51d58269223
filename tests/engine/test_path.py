"""Every stage of the Path can be won by what it has taught, and not without its new idea."""

import pytest

from ninelives.engine.board.board import Board, classic_board
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import read_clues
from ninelives.engine.jobs import _unpacked
from ninelives.engine.path.puzzles import stage_puzzle
from ninelives.engine.solving.solver import solve
from tests.engine.coaching import FISHY, Seat, fishy
from tests.engine.path_play import (
    CHAPTERS,
    STAGES,
    by_singles,
    by_techniques,
    sit,
    stars,
    techniques_before,
    techniques_of,
)
from tests.engine.reference import sat_solutions
from tests.micropython.conftest import CPython

LAST = "row column box"
ANY_TWO = ("row column", "row box", "column box")
# The ideas that finish a stage, and then each set that does not.
SINGLES = {
    "last-in-row": ("row", "column box"),
    "last-in-column": ("column", "row box"),
    "last-in-box": ("box", "row column"),
    "first-cats-test": (LAST, *ANY_TWO),
    "crossing": (LAST + " lines", LAST),
    "crossing-box": ("all", LAST + " lines"),
    "crossings-test": ("all", LAST + " lines"),
    "six-last": (LAST, "row column"),
    "six-crossing": ("all", LAST),
    "six-place-in-box": (LAST + " in-box", "all"),
    "six-place-in-line": ("in-box in-line", "all in-box"),
    "six-test": ("all in-box in-line", "all in-box"),
    "digits": (LAST, *ANY_TWO),
    "place-in-box": (LAST + " in-box", "all"),
    "place-in-line": ("in-box in-line", "all in-box"),
    "nine-test": ("in-box in-line", "all in-box"),
    "notes": ("all in-box in-line", "in-box in-line"),
}
PINNED = """
last-in-row last-in-column last-in-box first-cats-test crossing crossing-box crossings-test
six-last six-crossing six-place-in-box six-place-in-line six-test digits place-in-box
place-in-line nine-test notes pointing claiming notes-test naked-pair hidden-pair naked-triple
hidden-triple subsets-test x-wing skyscraper two-string-kite turbot-fish empty-rectangle
single-value-test xy-wing xyz-wing w-wing wxyz-wing wings-test swordfish finned-x-wing
finned-swordfish finned-jellyfish fish-test unique-rectangle-1 unique-rectangle-2
unique-rectangle-4 hidden-rectangle bug-plus-one uniqueness-test simple-colouring x-chain
xy-chain aic grouped-aic chains-test als-xz als-xy-wing cell-forcing-chain forcing-chains-test
diagonal windoku jigsaw leftovers variants-test cage-last cage-combinations innies outies
cage-must-hold killer-test
"""


def puzzle_of(stage, number):
    return read_clues(_unpacked(stage_puzzle(stage, number)))


def reasoned(chapter, stage, number):
    """The moves that win a stage, once it is seen that they take its idea."""
    board, clues = puzzle_of(stage["id"], number)
    name, blanks = stage["id"], clues.count(0)
    assert (board.size, board.variant) == (chapter["size"], stage["variant"])
    if name in SINGLES:
        enough, *too_few = (ideas.split() for ideas in SINGLES[name])
        assert all(len(by_singles(board, clues, it)) < blanks for it in too_few), name
        return by_singles(board, clues, enough)
    known, own = techniques_before(chapter), techniques_of(chapter)
    if stage["teaches"] and stage["teaches"]["kind"] == "variant":
        # Regions that repeat the rows say nothing.
        latin = Board({"regions": [cell // 9 for cell in range(81)]})
        plain = latin if name == "jigsaw" else classic_board(9)
        assert len(by_techniques(plain, clues, known)) < blanks, name
        return by_singles(board, clues, ["in-box", "in-line"])
    known += own[: own.index(name) + 1] if stage["teaches"] else own
    assert len(by_techniques(board, clues, known[:-1])) < blanks, name
    return by_techniques(board, clues, known)


@pytest.mark.parametrize("chapter", CHAPTERS.values(), ids=CHAPTERS)
def test_every_stage_needs_its_idea_and_is_won_by_it_for_three_stars(chapter):
    for stage in [*chapter["stages"], chapter["test"]]:
        seat = sit(CPython(), stage["id"])
        if stage["variant"] == "classic":
            assert sat_solutions(write_line(chapter["size"], seat.view["clues"])) == [seat.solution]
        for cell, value in reasoned(chapter, stage, 0):
            seat.act("place", cell=cell, value=value)
        assert stars(seat, stage["id"])["stars"] == 3, stage["id"]
        seat.ask("close", game=seat.game)


@pytest.mark.parametrize("chapter", CHAPTERS.values(), ids=CHAPTERS)
def test_a_replay_looks_different_and_needs_the_same(chapter):
    for stage in [*chapter["stages"], chapter["test"]]:
        assert len({stage_puzzle(stage["id"], it)["puzzle"] for it in range(6)}) > 2
        for number in range(1, 9 if chapter["children"] else 2):
            board, cells = puzzle_of(stage["id"], number)
            (solution,) = finish(solve(board, cells))
            for cell, value in reasoned(chapter, stage, number):
                cells[cell] = value
            assert cells == solution, stage["id"]


def slip(seat):
    cell = seat.holes()[0]
    seat.act("place", cell=cell, value=seat.solution[cell] % seat.view["size"] + 1)
    shown = seat.view["wrong"]
    seat.place(cell)
    return shown


@pytest.mark.parametrize(
    ("stage", "deeds", "earned", "missed"),
    [
        ("last-in-row", "slip", 2, "no-mistakes"),
        ("last-in-row", "hint", 2, "no-help"),
        ("last-in-row", "slip hint", 1, "no-mistakes no-help"),
        ("x-wing", "slip", 2, "no-mistakes"),
        ("x-wing", "coach", 2, "no-help"),
        ("x-wing", "check", 2, "no-help"),
        ("x-wing", "show", 2, "no-help"),
        ("notes", "candidates", 3, ""),
        ("notes-test", "slip", 2, "no-mistakes"),
        ("notes-test", "hint", 1, "no-help"),
    ],
)
def test_stars_fall_with_slips_and_help_and_survive_a_save(stage, deeds, earned, missed):
    seat = sit(CPython(), stage, 3)
    seat.place(seat.holes()[0])
    special = {
        "slip": lambda: slip(seat),
        "show": lambda: seat.act("checking", mode="wrong"),
        "candidates": lambda: seat.act("candidates", on=True),
    }
    for deed in deeds.split():
        special[deed]() if deed in special else seat.act(deed)
    assert stars(seat, stage)["stars"] == 0
    seat.finish()
    seat.game = seat.ask("load", save=seat.save)["game"]
    met = {goal: goal not in missed.split() for goal in CHAPTERS["notes"]["goals"]}
    assert stars(seat, stage) == {"stars": earned, "met": met}


def test_a_child_sees_a_slip_at_once_and_has_no_lives_or_clock():
    seat = sit(CPython(), "crossing")
    first = seat.holes()[0]
    assert slip(seat) == [first]
    seat.act("tick", 86_400_000)
    assert (seat.now["summary"]["lives"], seat.view["deadline_ms"]) == (None, None)
    seat.finish()
    assert stars(seat, "crossing")["stars"] == 2


def test_candidates_are_filled_in_only_after_notes_are_taught():
    filled = [any(sit(CPython(), it).view["notes"]) for it in ("digits", "notes", "pointing")]
    assert filled == [False, False, True]


def open_stages(earned):
    passed = {name for name, count in earned.items() if count >= STAGES[name]["pass_stars"]}
    return [
        stage["id"]
        for chapter in CHAPTERS.values()
        for stage in chapter["stages"]
        if not stage["after"] or passed & {*stage["after"], *chapter["opened_by"]}
    ]


def test_stages_open_one_by_one_or_by_a_test():
    lessons = [name for name, stage in STAGES.items() if stage["teaches"]]
    for done, name in enumerate(lessons):
        earned = dict.fromkeys(lessons[:done], 1)
        assert name in open_stages(earned)
        assert done > 14 or open_stages(earned) == lessons[: done + 1]
    assert open_stages({"notes-test": 1}) == ["last-in-row"]
    assert open_stages({"notes-test": 2}) == [*lessons[:15], "naked-pair", "diagonal", "cage-last"]
    assert {"aic", "diagonal", "cage-last"} < set(open_stages({"forcing-chains-test": 2}))
    assert "x-wing" not in open_stages({"killer-test": 3})


@pytest.mark.parametrize(("stage", "number"), [("cats", 0), ([], 0), ("aic", -1), ("aic", None)])
def test_a_bad_request_is_refused(stage, number):
    answer = CPython().ask("stage_puzzle", stage=stage, number=number)
    assert answer["error"]["id"] == "error-request"


def test_another_game_earns_no_stars():
    engine = CPython()
    paper = engine.ask("import", rules="paper", puzzle=FISHY)["result"]
    for seat in (Seat(engine, fishy()), Seat(engine, paper), sit(engine, "pointing")):
        assert engine.ask("stars", game=seat.game, stage="x-wing")["error"]["id"] == "error-request"


def test_the_ids_that_stars_are_kept_under_and_the_first_puzzle_stay():
    assert list(STAGES) == PINNED.split()
    assert [stage_puzzle("last-in-row", it)["puzzle"] for it in (0, 1)] == [
        "32.414.3.341.132",
        "243.132.3.424.13",
    ]
