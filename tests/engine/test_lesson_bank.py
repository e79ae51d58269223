"""The kept positions and puzzles show their techniques, under symmetries too."""

import pytest

from ninelives.engine import catalogue
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.generation.orders.goals import Needs
from ninelives.engine.help.lessons import bank
from ninelives.engine.help.lessons.kept import KEPT
from ninelives.engine.help.lessons.symmetry import Symmetry
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Budget, next_step

FAMILIES = {it["family"]: it["techniques"] for it in catalogue.describe()["lessons"]}


def only_solution(board, clues):
    (solution,) = finish(solve(board, clues))
    return solution


def test_every_taught_technique_has_a_lesson_with_several_positions():
    listed = [it["id"] for lessons in FAMILIES.values() for it in lessons]
    assert sorted(listed) == sorted({technique.id for technique in LADDER})
    assert [name for name in listed if len(set(KEPT[name][0])) < 2] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_a_familys_positions_soon_give_a_sound_step(family):
    for name in [it["id"] for it in FAMILIES[family]]:
        # Each kept position, and the example once more under a symmetry.
        for number in range(len(KEPT[name][0]) + 1):
            grid = bank.position(name, number)
            solution = only_solution(grid.board, grid.clues)
            for cell, value in enumerate(solution):
                assert grid.cells[cell] == value or grid.candidates[cell] >> value & 1
            step = finish(next_step(grid, LADDER.only(name), Budget(1000)))
            assert step, (name, number)
            assert all(solution[cell] == value for cell, value in step.place)
            assert all(solution[cell] != value for cell, value in step.remove)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_whole_puzzles_and_the_easiest_needs_its_technique(family):
    names = [it["id"] for it in FAMILIES[family] if it["puzzles"]]
    assert len({row for name in names for row in KEPT[name][1]}) >= 2
    board, clues = bank.puzzle(names[0], 7)
    only_solution(board, clues)
    grid = Grid(board, clues, unique=True, clues=clues)
    assert finish(Needs(board, names[0], False).confirms(grid))


@pytest.mark.parametrize("name", ["x-wing", "innies", "leftovers"])
def test_a_symmetry_keeps_the_board_valid_and_its_solution_solved(name):
    grid = bank.position(name, 0)
    solution, seen = only_solution(grid.board, grid.clues), set()
    for seed in range(60):
        symmetry = Symmetry(grid.board, Stream(seed))
        assert read_board(symmetry.board.definition).definition == symmetry.board.definition
        assert symmetry.board.is_solved(symmetry.cells(solution))
        seen.add(tuple(symmetry.cells(solution)))
    # A killer has only 16 forms.
    assert len(seen) >= (14 if grid.board.cages else 60)


def test_a_number_always_gives_the_same_position_and_another_number_another():
    drills = [tuple(bank.position("swordfish", number).cells) for number in [*range(30), 5]]
    assert len(set(drills)) == 30
    assert drills[-1] == drills[5]


def test_a_technique_is_taught_on_the_plainest_board_that_has_it():
    for family, lessons in FAMILIES.items():
        variant = {"cages": "killer", "innies-outies": "killer", "leftovers": "jigsaw"}.get(family)
        for name in [it["id"] for it in lessons]:
            boards = [bank.position(name, it).board for it in range(len(KEPT[name][0]))]
            boards += [bank.puzzle(name, it)[0] for it in range(len(KEPT[name][1]))]
            assert {board.variant for board in boards} == {variant or "classic"}, name


def test_no_puzzle_is_offered_where_none_is_kept():
    assert bank.puzzle("nested-forcing-chain", 0) is None


@pytest.mark.parametrize("ask", [bank.position, bank.puzzle])
@pytest.mark.parametrize(("name", "number"), [("cats", 0), ([], 0), ("aic", -1), ("aic", None)])
def test_a_bad_request_is_refused(ask, name, number):
    with pytest.raises(EngineError, match="error-request"):
        ask(name, number)
