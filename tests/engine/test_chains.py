"""Chains on boards drawn as text, and the argument of every chain checked link by link."""

import random

import pytest

from benchmarks.support import hodoku, ratings
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Budget, Ladder, climb, next_step, why_stalled
from ninelives.engine.techniques.links import length_rating
from ninelives.engine.techniques.technique import CHAIN_TIER
from ninelives.engine.techniques.telling import tell
from tests.engine.drawing import drawn, instances
from tests.engine.reference import units

PLAIN = ["x-chain", "xy-chain", "aic"]
BY_CASES = ["cell-forcing-chain", "unit-forcing-chain"]
BY_CONTRADICTION = ["nishio", "dynamic-forcing-chain"]
# Arto Inkala's puzzle of 2012, which takes nested assumptions.
BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
FOUR_CELLS = """
    (12) .  . | (23) . . | . . .
    .    .  . | .    . . | . . .
    .    .  . | .    . . | . . .
    .    .  . | (34) . . | . . (41)"""


def first(technique, grid):
    return finish(next_step(grid, LADDER.only(technique)))


def said(step, grid):
    return [line["id"].removeprefix("tell-") for line in tell(step, grid)["lines"]]


def test_an_x_chain():
    grid = drawn("""
        .  -1 -1 | .  -1 -1 | -1 -1 -1
        .  .  .  | .  .  .  | .  .  .
        .  .  .  | .  .  .  | .  .  .
        -1 .  -1 | .  -1 -1 | -1 -1 -1""")
    step = first("x-chain", grid)
    assert step.links == [
        ("strong", (0, 1), (3, 1)),
        ("weak", (3, 1), (30, 1)),
        ("strong", (30, 1), (28, 1)),
    ]
    assert (step.remove, step.rating) == ([(10, 1), (19, 1), (36, 1), (45, 1)], 66)
    assert said(step, grid) == [
        *["suppose-not", "link-last-place", "link-peers", "link-last-place"],
        *["either-end", "remove"],
    ]


def test_an_xy_chain_is_an_alternating_chain_and_no_x_chain():
    grid = drawn(FOUR_CELLS)
    [step] = instances("xy-chain", grid)
    assert (step.remove, step.rating) == ([(8, 1), (27, 1)], 68)
    assert first("aic", grid).links == step.links
    assert first("x-chain", grid) is None


def test_a_loop_removes_at_every_weak_link():
    grid = drawn("""
        (12) . . | (23) . . | . . .
        .    . . | .    . . | . . .
        .    . . | .    . . | . . .
        (41) . . | (34) . . | . . .""")
    step = first("xy-chain", grid)
    lines = {1: range(0, 81, 9), 2: range(9), 3: range(3, 81, 9), 4: range(27, 36)}
    lost = [(cell, value) for value in lines for cell in lines[value] if cell not in (0, 3, 27, 30)]
    assert (step.remove, step.rating) == (sorted(lost), 66)
    assert "loop" in said(step, grid)


def test_for_a_rating_a_loop_removes_what_clashes_with_both_of_its_states():
    grid = drawn("""
        (12) .    . | . .    . | . . .
        .    (23) . | . (31) . | . . .
        .    .    . | . .    . | . . .
        .    (45) . | . (14) . | . . .
        (51) .    . | . .    . | . . .""")
    rated = finish(next_step(grid, Ladder([CHAIN_TIER]).only("xy-chain")))
    taught = next(step for step in instances("xy-chain", grid) if step.links == rated.links)
    # r1c4 sees the 1s of r1c1 and r2c5, which no link joins.
    assert (3, 1) in set(rated.remove) - set(taught.remove)
    assert rated.rating == 68


def test_a_nice_loop_spares_its_own_cells(shared_puzzles):
    cases = hodoku.cases_of("aic", shared_puzzles)
    [case] = [it for it in cases if it.line.startswith(":0706") and ":179 189 344 345 " in it.line]
    assert case.passes()


def test_a_remote_pair_needs_ends_on_opposite_sides():
    rows = """
        (12) . . | (12) . . | . . .
        .    . . | .    . . | . . .
        .    . . | .    . . | . . .
        .    . . | (12) . . | . . {}"""
    grid = drawn(rows.format("(12)"))
    [step] = instances("remote-pair", grid)
    assert step.remove == [(8, 1), (8, 2), (27, 1), (27, 2)]
    assert said(step, grid) == ["only-candidates", "remote-pair", "remove"]
    assert instances("remote-pair", drawn(rows.format("(13)"))) == []


def test_length_adds_tenths_as_in_explainer():
    counts = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35]
    assert [length_rating(count) for count in counts] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]


def test_a_spent_budget_is_not_the_end_of_the_ladder():
    forcing = LADDER.only(*BY_CONTRADICTION)
    for steps, reason in ((10, "budget"), (10_000, "ladder")):
        grid, budget = ratings.grid_of(BEYOND), Budget(steps)
        finish(climb(grid, forcing, budget))
        assert why_stalled(grid, budget) == reason
    with pytest.raises(AssertionError, match="unsound"):
        why_stalled(drawn("1 1"), Budget())


def groups_of(grid):
    """Worked out afresh, so that nothing is shared with the search."""
    size = grid.board.size
    values, cells = range(1, size + 1), range(size * size)
    groups = [[(cell, value) for value in values] for cell in cells]
    groups += [[(cell, value) for cell in unit] for unit in units(size) for value in values]
    return [{each for each in group if grid.candidates[each[0]] >> each[1] & 1} for group in groups]


def follow(links, groups, true, false):
    """Check that each link follows from what is known by then, and add what it shows."""
    for role, start, end in links:
        shared = [group for group in groups if start != end and {start, end} <= group]
        if role == "weak":
            assert start in true and shared
            false.add(end)
        else:
            assert start in false and any(group - false <= {end} for group in shared)
            true.add(end)


def check_plain(step, groups):
    (role, start, _), (last_role, _, end) = step.links[0], step.links[-1]
    if start == end and role == last_role:
        true, false = ({start}, set()) if role == "weak" else (set(), {start})
        follow(step.links, groups, true, false)
        assert (step.remove, step.place) == (([start], []) if role == "weak" else ([], [start]))
        return
    follow(step.links, groups, set(), {start})
    ends = [link[1:] for link in step.links if link[0] == "weak"]
    if step.links[-1][0] == "strong":
        ends = [(start, step.links[-1][2])]
    for lost in step.remove:
        rivals = set().union(*(group for group in groups if lost in group)) - {lost}
        assert any(set(pair) <= rivals for pair in ends)


def check_contradiction(step, groups):
    false = set()
    follow(step.links, groups, set(step.remove), false)
    emptied = [group for group in groups if group and group <= false]
    starts = {start for _, start, _ in step.links}
    unused = {end for _, _, end in step.links} - starts
    assert any(unused <= group for group in emptied)


def check_cases(step, groups):
    options = step.candidates["assumed"]
    assert set(options) in groups
    goal = ("strong", *step.place) if step.place else ("weak", *step.remove)
    links = list(step.links)
    for option in options:
        length = [(role, end) for role, _, end in links].index(goal) + 1
        branch, links = links[:length], links[length:]
        assert [link[1] for link in branch] == [option] + [link[2] for link in branch[:-1]]
        follow(branch, groups, {option}, set())
    assert not links


CHECKS = {
    **dict.fromkeys(PLAIN, check_plain),
    **dict.fromkeys(BY_CASES, check_cases),
    **dict.fromkeys(BY_CONTRADICTION, check_contradiction),
}


@pytest.mark.parametrize("technique", CHECKS)
def test_chains_hold_on_a_small_board_with_any_candidates(technique):
    chance, solution = random.Random(4), [int(value) for value in "1234341221434321"]
    checked = 0
    for _ in range(10):
        masks = [1 << value | chance.getrandbits(5) for value in solution]
        grid = Grid(classic_board(4), [0] * 16, masks)
        groups = groups_of(grid)
        for step in instances(technique, grid):
            assert all(solution[cell] == value for cell, value in step.place)
            assert all(solution[cell] != value for cell, value in step.remove)
            CHECKS[technique](step, groups)
            assert said(step, grid)
            checked += 1
    assert checked


def stalled(puzzle):
    grid = ratings.grid_of(puzzle)
    finish(climb(grid, LADDER.only("hidden-single", "naked-single", "pointing", "claiming")))
    return grid


@pytest.mark.parametrize("technique", CHECKS)
def test_every_argument_holds_and_has_no_link_to_spare(shared_puzzles, technique):
    chooser = random.Random(technique)
    # Explainer gives 5.4 to three strong links on one value, so these hold chains of every kind.
    puzzles = [puzzle for puzzle, rating in ratings.rated() if rating == 5.4]
    large = next(puzzle for puzzle in ratings.collection("hex.txt") if stalled(puzzle).empty_count)
    checked = 0
    for puzzle in [*chooser.sample(puzzles, 3), large]:
        grid = stalled(puzzle)
        steps, groups = instances(technique, grid), groups_of(grid)
        assert not ratings.count_unsound(puzzle, [(step.place, step.remove) for step in steps])
        if technique not in PLAIN:
            assert [step.rating for step in steps] == sorted(step.rating for step in steps)
        else:
            lengths = [[link[0] for link in step.links].count("strong") for step in steps]
            assert lengths == sorted(lengths)
        for step in chooser.sample(steps, min(len(steps), 8)):
            CHECKS[technique](step, groups)
            cases = len(step.candidates["assumed"])
            assert sum(name.startswith("suppose") for name in said(step, grid)) == cases
            checked += 1
    assert checked >= 5
