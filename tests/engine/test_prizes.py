"""Each prize is won by the deed that it names, and refused to the nearest miss."""

import functools
import json
import typing

import pytest

from ninelives.engine.game.protocol import PrizeId
from ninelives.engine.path.chapters import CHAPTERS
from ninelives.engine.prizes.table import describe_prizes
from tests.engine.coaching import Seat
from tests.engine.ghosts import ghost_code
from tests.engine.run_ghosts import finished_run
from tests.micropython.conftest import CPython

NOTHING = {"wins": [], "runs": [], "days": 0, "earned": {}, "families": [["a", "b"], ["c", "d"]]}
NEED = {prize["id"]: prize["need"] for prize in describe_prizes()}
SKILL = {prize["id"] for prize in describe_prizes() if prize["group"] == "skill"}
ENGINE = CPython()


def deserved(engine=ENGINE, **facts):
    standing = engine.ask("prizes", **NOTHING | facts)["result"]
    return {prize["id"] for prize in standing if prize["have"] >= prize["need"]}


def win(game, level="easy", **more):
    return {"game": game, "level": level, "relaxed": False, "helped": False, "known": False} | more


def wins(*games):
    return {"wins": [win(game) for game in games]}


def run(**facts):
    return {"runs": [{"relaxed": False, "known": False, "boards": 0, "score": 0} | facts]}


def stars(stages, count=1, **others):
    counts = dict.fromkeys(stages, count) | others
    return {"earned": {f"path/{stage}/stars": count for stage, count in counts.items()}}


def drills(what, **counts):
    return {"earned": {f"drill/{name}/{what}": count for name, count in counts.items()}}


FIRST = CHAPTERS[0].stages
TESTS = [chapter.test for chapter in CHAPTERS]
RUN_FACTS = {
    "run-stage": "boards",
    "run-far": "boards",
    "run-combo": "combo",
    "run-clean": "clean",
    "run-score": "score",
    "run-high": "score",
}
# A prize's deed, and its near miss.
BY_FACTS = {
    "first-win": (wins("kids"), run(boards=1)),
    "killer": (wins("killer-6"), wins("sudoku-6")),
    "jigsaw": (wins("jigsaw-6-deal"), wins("killer")),
    "diagonal": (wins("diagonal-free"), wins("windoku")),
    "windoku": (wins("windoku"), wins("diagonal")),
    "all-variants": (
        wins("killer", "jigsaw", "diagonal", "windoku"),
        wins("killer", "jigsaw", "diagonal", "diagonal-deal", "sudoku"),
    ),
    "all-sizes": (
        wins("kids", "kids-6", "classic", "sudoku-12", "hex"),
        wins("kids", "kids-6", "classic", "sudoku-16", "hex", "of-a-later-version"),
    ),
    "hex": ({"wins": [win("hex", "medium")]}, {"wins": [win("hex"), win("sudoku-16", "hard")]}),
    "unaided": (
        {"wins": [win("sudoku", "expert")]},
        {"wins": [win("sudoku", "hard"), win("sudoku-6", "expert")]},
    ),
    # A record of Colours does not tell of hints.
    "extreme": ({"wins": [win("sudoku", "extreme")]}, {"wins": [win("colours", "extreme")]}),
    "daily": ({"days": 1}, wins("sudoku")),
    "daily-days": ({"days": 7}, {"days": 6}),
    "round": (drills("best", c=5), drills("best", a=4, b=4)),
    "family": (drills("done", a=5, b=5), drills("done", a=10, b=4, c=5)),
    "path-chapter": (stars(FIRST), stars(FIRST[1:] + TESTS, 3)),
    "path-stars": (stars(FIRST, 3), stars(FIRST, 3, **{FIRST[0]: 2})),
    "path-test": (stars(TESTS[:1], 2), stars(TESTS)),
    "path-end": (stars(FIRST + TESTS[1:], 2), stars(FIRST + TESTS[2:], 2)),
} | {
    prize: (run(**{fact: NEED[prize]}), run(**{fact: NEED[prize] - 1}))
    for prize, fact in RUN_FACTS.items()
}
BY_PLAY = {"flawless", "last-life", "no-undo", "no-notes", "ghost", "own-puzzle"}


def test_no_prize_is_left_out_or_given_for_nothing():
    assert set(typing.get_args(PrizeId)) == set(NEED) == BY_FACTS.keys() | BY_PLAY
    assert deserved() == set()


@pytest.mark.parametrize("prize", BY_FACTS)
def test_facts_win_a_prize(prize):
    deed, miss = BY_FACTS[prize]
    assert prize in deserved(**deed)
    assert prize not in deserved(**miss)


@pytest.mark.parametrize("ease", ["relaxed", "helped", "known"])
def test_an_eased_win_explores_but_shows_no_skill(ease):
    eased = [win(game, "extreme", **{ease: True}) for game in ("hex", "killer")]
    assert deserved(wins=eased) == {"first-win", "killer"}


@pytest.mark.parametrize("ease", ["relaxed", "known"])
def test_an_eased_run_wins_nothing(ease):
    assert deserved(**run(boards=99, score=10**7, combo=999, clean=99, **{ease: True})) == set()


def test_a_record_proves_nothing_about_its_moves():
    assert deserved(wins=[win(it, "hard") for it in ("classic", "sudoku", "colours")]) == {
        "first-win"
    }


@functools.cache
def puzzle_of(rules, level):
    return ENGINE.ask("generate", rules=rules, size=9, level=level, seed="kitten")["result"]


def won_by(rules, level, opening=lambda seat: None, engine=ENGINE, **facts):
    seat = Seat(engine, puzzle_of(rules, level))
    opening(seat)
    seat.finish()
    assert seat.view["status"] == "won"
    return deserved(engine, game=seat.game, **facts) & SKILL


def slip(seat):
    value = seat.view["piece"]["value"]
    seat.act("place", cell=next(cell for cell in seat.holes() if seat.solution[cell] != value))


def test_flawless_allows_no_mistake_and_no_timeout():
    assert won_by("deal", "hard") == {"flawless"}
    assert won_by("deal", "medium") == set()
    assert won_by("deal", "hard", known=True) == set()
    assert "flawless" not in won_by("deal", "hard", slip)
    assert "flawless" not in won_by("deal", "hard", lambda seat: seat.act("tick", 46_000))


@pytest.mark.parametrize("lives", [1, 2])
def test_the_last_life(lives):
    seat = Seat(ENGINE, puzzle_of("deal", "medium"))
    while seat.view["status"] == "playing":
        piece, holes = seat.view["piece"], seat.holes()
        if seat.view["piece_waits"]:
            seat.act("tick", 3000)
        elif seat.view["lives"] > lives:
            seat.act("tick", seat.view["deadline_ms"] - seat.at_ms)
        else:
            seat.place(next(it for it in holes if piece.get("value") in (None, seat.solution[it])))
    assert ("last-life" in deserved(game=seat.game)) == (lives == 1)


def test_colours():
    def undo(seat):
        seat.place(seat.holes()[0])
        seat.act("undo")

    assert won_by("free", "hard") == {"flawless", "no-undo"}
    assert won_by("free", "extreme", undo) == {"flawless", "extreme"}
    for aid in ("hint", "fill_notes", "coach"):
        assert won_by("free", "extreme", lambda seat, aid=aid: seat.act(aid)) == set()


def test_sudoku():
    def mark(kind, **fields):
        return lambda seat: seat.act(kind, cell=seat.holes()[0], **fields)

    assert won_by("paper", "hard") == {"flawless", "no-notes"}
    for notes in (
        mark("note", value=1),
        mark("corner", value=1),
        mark("paint", colour=1),
        lambda seat: seat.act("candidates", on=True),
    ):
        assert won_by("paper", "hard", notes) == {"flawless"}
    assert won_by("paper", "hard", mark("hint")) == set()
    assert won_by("paper", "hard", lambda seat: seat.act("checking", mode="wrong")) == set()


@pytest.mark.parametrize(
    ("pace", "slips", "prizes"), [(5000, 0, {"ghost"}), (500, 0, set()), (5000, 99, set())]
)
def test_a_ghost_must_finish_and_be_slower(pace, slips, prizes):
    code = ghost_code(pace, slips, rules="deal", size=9, level="easy", seed="kitten")
    assert won_by("deal", "easy", code=code) == prizes


@pytest.mark.parametrize(
    ("blanks", "own", "hint"),
    [(40, True, False), (39, True, False), (40, False, False), (40, True, True)],
)
def test_an_own_puzzle(blanks, own, hint):
    made = puzzle_of("paper", "hard")
    holes = [cell for cell, clue in enumerate(made["puzzle"]) if clue == "."][:blanks]
    line = "".join("." if cell in holes else it for cell, it in enumerate(made["solution"]))
    seat = Seat(ENGINE, ENGINE.ask("import", rules="paper", puzzle=line, generator=1)["result"])
    if hint:
        seat.act("hint")
    assert deserved(game=seat.game, own=own) == set()
    seat.finish()
    prizes = {"own-puzzle"} if (blanks, own, hint) == (40, True, False) else set()
    assert deserved(game=seat.game, own=own) == {"first-win"} | prizes


@pytest.mark.parametrize("relaxed", [False, True])
def test_a_played_run_counts_unless_relaxed(relaxed):
    played = finished_run(boards=2, relaxed=relaxed)
    game = ENGINE.ask("load", save=json.loads(played.save()))["result"]["game"]
    have = {it["id"]: it["have"] for it in ENGINE.ask("prizes", **NOTHING, game=game)["result"]}
    view = played.view()
    figures = [2, view["best_combo"], view["clean_boards"], view["score"]]
    assert [have[it] for it in ("run-far", "run-combo", "run-clean", "run-high")] == (
        [0] * 4 if relaxed else figures
    )
