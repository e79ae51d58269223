"""The run's boards ask for what their stage says, judged by singles that are worked out afresh."""

import pytest

from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.run.sight import BOX, EXTRA, LINE, NAKED
from ninelives.engine.run.stages import make, stage
from ninelives.engine.solving.singles import RightCells

SIGHTS = {"box": BOX, "region": BOX, "row": LINE, "column": LINE}


def singles(board, cells, hardest):
    """Each cell and value that a single no harder than `hardest` proves."""
    values, peers = set(range(1, board.size + 1)), board.peers()
    options = {
        cell: values - {cells[peer] for peer in peers[cell]}
        for cell, value in enumerate(cells)
        if not value
    }
    found = {cell: min(left) for cell, left in options.items() if len(left) == 1}
    found = found if hardest == NAKED else {}
    for kind, unit in zip(board.kinds, board.units, strict=True):
        if SIGHTS.get(kind, EXTRA) <= hardest:
            for value in values - {cells[cell] for cell in unit}:
                places = [cell for cell in unit if value in options.get(cell, ())]
                if len(places) == 1:
                    found[places[0]] = value
    return found


def reached(puzzle, hardest):
    cells = puzzle.clues[:]
    while found := singles(puzzle.recipe.board, cells, hardest):
        cells = [found.get(cell, value) for cell, value in enumerate(cells)]
    return cells


@pytest.mark.parametrize("number", range(1, 18))
def test_a_board_needs_its_single_and_no_harder_one(number):
    wanted = stage(number)
    for seed in ("1", "2", "whiskers"):
        puzzle = finish(make(seed, number))
        board = puzzle.recipe.board
        assert (board.size, board.variant) == (wanted.size, wanted.variant)
        assert board.cell_count - puzzle.clues.count(0) == wanted.clues
        assert board.is_solved(puzzle.solution)
        assert reached(puzzle, wanted.needs) == puzzle.solution
        assert wanted.needs == BOX or 0 in reached(puzzle, wanted.needs - 1)


def share_that_no_box_gives(number):
    wanted, sly = stage(number), []
    for seed in range(3):
        puzzle, stream = finish(make(str(seed), number)), Stream(seed)
        board = puzzle.recipe.board
        right = RightCells.of(board, puzzle.solution, puzzle.clues)
        while 0 in right.cells:
            value = wanted.draw_value(right, stream)
            proved = singles(board, right.cells, wanted.needs)
            sly.append(value not in singles(board, right.cells, BOX).values())
            right.fill(next(cell for cell in proved if proved[cell] == value))
    return sum(sly) / len(sly)


def test_every_piece_is_provable_and_later_ones_are_harder_to_see():
    early, middle, late = map(share_that_no_box_gives, (3, 7, 15))
    assert early < 0.05 < middle < 0.25 < late


def test_the_series_shows_everything_and_leaves_no_time_in_the_end():
    stages = [stage(number) for number in range(1, 100)]
    assert [stages[0].size, stages[1].size, stages[2].size] == [4, 6, 9]
    assert {it.variant for it in stages[:8]} == {"classic", "x", "windoku", "jigsaw"}
    needs, times = [it.needs for it in stages], [it.piece_ms for it in stages]
    assert needs == sorted(needs)
    assert set(needs) == {BOX, LINE, EXTRA, NAKED}
    assert times == sorted(times, reverse=True)
    assert times[-1] == 1


def test_seeds_and_stages_have_their_own_boards():
    boards = [finish(make(seed, number)).solution for seed in "12" for number in (13, 17)]
    assert len(set(map(tuple, boards))) == 4
