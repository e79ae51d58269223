"""The levels of Colours, judged by a SAT solver and by reasoning that is not the engine's."""

import hashlib
import random
from functools import cache
from statistics import mean, pvariance

import pytest

import ninelives
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe, generated_puzzle
from ninelives.engine.generation import generator
from ninelives.engine.generation.v1 import levels, reasoning, rivals
from ninelives.engine.techniques import ladder
from ninelives.engine.techniques.grid import Grid
from tests.engine.reasoning import HIDDEN_SINGLES, SINGLES, SUBSETS, is_solved_by
from tests.engine.reference import cells_of, sat_solutions, units

# level: (clues, is solved by, is not solved by)
TABLE = {
    "easy": (41, HIDDEN_SINGLES, None),
    "medium": (35, SINGLES, HIDDEN_SINGLES),
    "hard": (29, SUBSETS, SINGLES),
    "extreme": (23, None, SUBSETS),
}


@cache
def puzzles(level):
    return [ninelives.generate("free", 9, level, seed) for seed in range(50)]


def work_on(level, seed=0):
    return generated_puzzle(Recipe({"rules": "free", "size": 9, "level": level, "seed": str(seed)}))


@pytest.mark.parametrize("level", TABLE)
def test_count_solution_and_reasoning(level):
    count, enough, too_little = TABLE[level]
    for made in puzzles(level):
        clues = cells_of(made["puzzle"])
        assert 81 - clues.count(0) == count
        assert sat_solutions(made["puzzle"]) == [cells_of(made["solution"])]
        assert enough is None or is_solved_by(enough, clues)
        assert too_little is None or not is_solved_by(too_little, clues)


def techniques_for(clues):
    grid = Grid(classic_board(9), clues, unique=True)
    used = {step.technique for step in finish(ladder.climb(grid))}
    assert not grid.empty_count
    return used


def needs_forcing(clues):
    """Or anything else that is rated above a plain chain."""
    return not techniques_for(clues) <= {it.id for it in ladder.LADDER if it.rating <= 70}


def test_the_ladder_solves_extreme_short_of_forcing_chains(monkeypatch):
    boards = [cells_of(made["puzzle"]) for made in puzzles("extreme")]
    assert not any(map(needs_forcing, boards))
    assert any("aic" in techniques_for(clues) for clues in boards)
    monkeypatch.setattr(levels._Dig, "_is_within_level", lambda _: (yield 0.0) or True)
    assert any(needs_forcing(finish(work_on("extreme", seed)).clues) for seed in range(50))


def test_the_order_of_techniques_changes_no_puzzle(monkeypatch):
    expected = puzzles("extreme")[:10]
    ladder_of = reasoning._ladder_of
    monkeypatch.setattr(reasoning, "_ladder_of", lambda level: list(ladder_of(level))[::-1])
    assert [ninelives.generate("free", 9, "extreme", seed) for seed in range(10)] == expected


def test_generator_1_keeps_its_techniques():
    """A technique that joined or left one of its scales would change the puzzles behind seeds."""
    hard = "pointing claiming naked-pair hidden-pair naked-triple hidden-triple"
    extreme = """
        naked-quad hidden-quad x-wing swordfish jellyfish finned-x-wing finned-swordfish
        finned-jellyfish skyscraper two-string-kite turbot-fish turbot-fish empty-rectangle xy-wing
        xyz-wing w-wing simple-colouring x-chain xy-chain aic"""
    for level, names in ((reasoning.SUBSETS, hard), (reasoning.CHAINS, hard + extreme)):
        assert sorted(it.id for it in reasoning._ladder_of(level)) == sorted(names.split())


def unevenness(boards):
    """The mean variance of the number of clues of each value, and of each box."""
    by_value = [[clues.count(value) for value in range(1, 10)] for clues in boards]
    by_box = [[sum(clues[at] > 0 for at in box) for box in units(9)[18:]] for clues in boards]
    return mean(map(pvariance, by_value)), mean(map(pvariance, by_box))


def test_extreme_is_more_uneven_than_a_plain_dig(monkeypatch):
    values, boxes = unevenness([cells_of(made["puzzle"]) for made in puzzles("extreme")])
    monkeypatch.setattr(levels._Dig, "_weights", lambda self, cells, tallies: [1] * len(cells))
    monkeypatch.setattr(levels, "_TRADES", 0)
    monkeypatch.setitem(levels._REASONING, "extreme", (levels.CHAINS, None))
    plain_values, plain_boxes = unevenness([finish(work_on("extreme", n)).clues for n in range(50)])
    assert values > 1.3 * plain_values
    assert boxes > 1.3 * plain_boxes


def test_shortcuts_change_no_puzzle(monkeypatch):
    expected = {level: puzzles(level)[:3] for level in TABLE}
    for shortcut in ("is_known", "can_swap"):
        monkeypatch.setattr(rivals.Rivals, shortcut, lambda *_: False)
    for level, made in expected.items():
        assert [ninelives.generate("free", 9, level, seed) for seed in range(3)] == made


@pytest.mark.parametrize(
    ("size", "level", "digs"), [(4, "hard", 6), (9, "hard", 14), (16, "hard", 3)]
)
def test_a_rival_is_found_just_when_there_is_a_second_solution(size, level, digs):
    made = ninelives.generate("deal", size, level, 1)
    line, clues = made["puzzle"], cells_of(made["puzzle"])
    search = rivals.Rivals(classic_board(size), cells_of(made["solution"])).search
    for cell in random.Random(1).sample([at for at, clue in enumerate(clues) if clue], digs):
        dug = f"{line[:cell]}.{line[cell + 1 :]}"
        found = finish(search(cells_of(dug), cell))
        assert found == (len(sat_solutions(dug)) == 2)
        line = line if found else dug


def test_progress_rises_and_stays_below_one():
    shown = [share for share in work_on("hard", 0) if share]
    assert shown == sorted(shown)
    assert 0 < shown[0] <= shown[-1] < 1


@pytest.mark.parametrize(
    ("module", "budget"), [(generator, "_BOARD_BUDGET"), (rivals, "_STEP_LIMIT")]
)
def test_a_spent_budget_is_an_error_and_never_another_puzzle(monkeypatch, module, budget):
    monkeypatch.setattr(module, budget, 0)
    with pytest.raises(EngineError) as refusal:
        finish(work_on("extreme"))
    assert refusal.value.message_id == "error-no-puzzle"


def test_generator_1_keeps_its_puzzles():
    """If this fails, shared seeds would change: make the change a new generator version."""
    lines = "".join(made["puzzle"] for level in TABLE for made in puzzles(level))
    assert hashlib.sha256(lines.encode()).hexdigest()[:16] == "d2d1ee9d728c82d2"
