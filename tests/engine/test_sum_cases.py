"""Nested cases among cages: each sentence is checked from its own words, apart from the search."""

import pytest

import ninelives
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, next_step
from ninelives.engine.techniques.telling import tell
from tests.engine.boards import outside, values_of

RUNGS = ("cage-last", "hidden-single", "naked-single", "nested-forcing-chain")


def plain(argument):
    return next(iter(argument.values())) if isinstance(argument, dict) else argument


class Reader:
    """Follows an argument with sets of candidates, and believes nothing that it cannot check."""

    def __init__(self, board, options):
        self.board, self.options = board, [set(it) for it in options]
        self.groups = [set(it) for it in board.units] + [set(it["cells"]) for it in board.cages]
        self.true = self.sum = None

    def read(self, told, heard):
        *reasons, ending, _ = told["lines"]
        assert ending["id"] in ("tell-empty-cell", "tell-empty-unit", "tell-sum-fails")
        for said in [*reasons, ending]:
            name = said["id"].removeprefix("tell-").replace("-", "_")
            heard.add(name)
            args = {key: plain(it) for key, it in said["args"].items()}
            if name == "case_fails":
                case = told["cases"][said["case"]]
                assert case["lines"][0]["args"] == said["args"]
                Reader(self.board, self.options).read(case, heard)
                self.options[args["cell"]].remove(args["value"])
            else:
                getattr(self, name)(**args)

    def suppose(self, cell, value):
        assert value in self.options[cell]
        self.true, self.sum = (cell, value), None

    def link_last_value(self, cell, value):
        assert self.options[cell] == {value}
        self.suppose(cell, value)

    def link_last_place(self, cell, value, in_unit):
        assert [it for it in self.board.units[in_unit] if value in self.options[it]] == [cell]
        self.suppose(cell, value)

    def link_same_cell(self, cell, values):
        for value in values:
            self.strike(cell, value)

    def link_peers(self, value, cells):
        for cell in cells:
            self.strike(cell, value)

    sum_holds = link_peers

    def cage_holds(self, cell, values):
        for value in values:
            assert any(self.options[it] == {value} for it in self.sum[0] if it != cell)
            self.options[cell].remove(value)

    def empty_cell(self, cell):
        assert not self.options[cell]

    def empty_unit(self, value, in_unit):
        assert not any(value in self.options[cell] for cell in self.board.units[in_unit])

    def cage(self, cells, total):
        assert (cells, total) in [(sorted(it["cells"]), it["sum"]) for it in self.board.cages]
        self.sum = dict.fromkeys(cells, 1), total

    def counted_sum(self, units, cells, total):
        self.counted_difference(units, cells, [], total)

    def counted_difference(self, units, more, less, gap):
        signs = dict.fromkeys(more, 1) | dict.fromkeys(less, -1)
        area = {cell for unit in units for cell in self.board.units[unit]}
        # It must be the area less some of its cages, or the other way round.
        side = 1 if any(signs[cell] == (1 if cell in area else -1) for cell in signs) else -1
        counted = [
            it
            for it in self.board.cages
            if all((cell in area) - 1 == side * signs.get(cell, 0) for cell in it["cells"])
        ]
        covered = {cell for it in counted for cell in it["cells"]}
        assert area ^ covered == set(signs)
        whole = len(area) * (self.board.size + 1) // 2
        assert whole - sum(it["sum"] for it in counted) == side * gap
        self.sum = signs, gap

    def sum_fails(self):
        assert not self.can_make({})

    def strike(self, cell, value):
        if self.sum:
            assert not self.can_make({cell: value})
        else:
            at, held = self.true
            assert (at == cell) != (held == value) and self.sees(at, cell)
        self.options[cell].remove(value)

    def sees(self, one, other):
        return any({one, other} <= group for group in self.groups)

    def can_make(self, chosen):
        signs, total = self.sum
        left = [cell for cell in signs if cell not in chosen]
        rest = total - sum(signs.get(cell, 0) * value for cell, value in chosen.items())
        if not left:
            return not rest
        terms = [[signs[cell] * value for value in self.options[cell]] for cell in left]
        if not all(terms) or not sum(map(min, terms)) <= rest <= sum(map(max, terms)):
            return False
        seen = {value for cell, value in chosen.items() if self.sees(cell, left[0])}
        return any(self.can_make(chosen | {left[0]: it}) for it in self.options[left[0]] - seen)


def sentences_heard(board, clues, solution, rungs):
    grid, heard = Grid(board, clues, unique=True), set()
    while grid.empty_count:
        step = finish(next_step(grid, rungs))
        if step.technique == "nested-forcing-chain":
            options = [
                [value] if value else [it for it in range(1, board.size + 1) if mask >> it & 1]
                for value, mask in zip(grid.cells, grid.candidates, strict=True)
            ]
            Reader(board, options).read(tell(step, grid), heard)
            assert 95 <= step.rating <= 119
        grid.apply(step)
    assert grid.cells == solution
    return heard


@pytest.mark.parametrize(("size", "seed"), [(6, 0), (6, 1), (6, 2)])
def test_cases_alone_finish_a_killer(size, seed):
    row = ninelives.generate(seed=seed, size=size, rules="paper", level="hard", variant="killer")
    board = read_board({"box": [3, size // 3], "cages": row["cages"]})
    rungs = LADDER.on(board).only(*RUNGS)
    heard = sentences_heard(board, values_of(row["puzzle"]), values_of(row["solution"]), rungs)
    assert {"cage", "counted_sum", "link_peers"} <= heard


def test_every_sentence_holds_in_a_killer_that_is_hard_for_programs(shared_puzzles):
    definition, puzzle, solution = outside(shared_puzzles, "forum-killer-short")[0]
    heard = sentences_heard(read_board(definition), values_of(puzzle), values_of(solution), LADDER)
    assert {"cage_holds", "case_fails", "counted_difference", "sum_holds", "sum_fails"} <= heard


def test_such_a_killer_is_explained_to_its_end_in_words(shared_puzzles):
    rows = (shared_puzzles / "variants" / "forum-killer-long.tsv").read_text().splitlines()
    row = ninelives.explain(rows[2].split("\t")[0])
    assert (row["solved"], row["beyond"]) == (True, None)
    nested = " ".join(step["text"] for step in row["steps"] if "cases" in step)
    assert (
        "By the cages over box 4, the total in r4c1, r4c3, r5c1, r5c3, r6c1 and r6c3 is 35."
        in nested
    )
