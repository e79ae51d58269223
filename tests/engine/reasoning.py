"""How far human reasoning gets, with plain sets and nothing from the engine."""

from itertools import combinations, permutations
from math import isqrt

from tests.engine.reference import singles, units

HIDDEN_SINGLES, SINGLES, SUBSETS = range(3)


def is_solved_by(reasoning, clues):
    cells = clues[:]
    while True:
        hidden, naked = singles(cells)
        found = hidden | naked if reasoning >= SINGLES else hidden
        if not found:
            return 0 not in cells or (reasoning == SUBSETS and _yields_to_subsets(cells))
        for cell, value in found.items():
            cells[cell] = value


def _yields_to_subsets(cells):
    """Singles are subsets of order 1 here, and a clue is a cell with one option."""
    size = isqrt(len(cells))
    groups = [set(unit) for unit in units(size)]
    crossings = [(one, other) for one, other in permutations(groups, 2) if len(one & other) > 1]
    options = [{value} if value else set(range(1, size + 1)) for value in cells]

    def values_in(some):
        return set().union(*(options[cell] for cell in some))

    def strike(some, values):
        for cell in some:
            options[cell] -= values

    order = 1
    while order <= 3:
        before = sum(map(len, options))
        for one, other in crossings:
            strike(other - one, values_in(one & other) - values_in(one - other))
        for group in groups:
            open_cells = [cell for cell in group if order == 1 or len(options[cell]) > 1]
            for some in combinations(open_cells, order):
                inside, rest = values_in(some), group.difference(some)
                own = inside - values_in(rest)
                if len(inside) == order:
                    strike(rest, inside)
                elif len(own) == order:
                    strike(some, inside - own)
        order = 1 if sum(map(len, options)) < before else order + 1
    return all(len(values) == 1 for values in options)
