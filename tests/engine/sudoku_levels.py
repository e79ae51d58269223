"""What Sudoku's levels promise, checked by SAT and by plain sets, with nothing from the engine."""

from functools import cache
from itertools import combinations, permutations
from math import isqrt

from tests.engine.reasoning import HIDDEN_SINGLES, SINGLES, is_solved_by
from tests.engine.reference import cells_of, sat_solutions, units

# size: {level: most clues}
LEVELS = {
    4: {"easy": 6},
    6: {"easy": 18, "medium": 14, "expert": 14},
    9: {"easy": 38, "medium": 32, "hard": 30, "expert": 28, "extreme": 28},
    12: {"easy": 72, "medium": 62, "hard": 60, "expert": 58},
    16: {"easy": 140, "medium": 122, "hard": 116},
}
RECIPES = [(size, level) for size, levels in LEVELS.items() for level in levels]


def faults_of(made):
    """The promises that a row of `generate` breaks."""
    clues = cells_of(made["puzzle"])
    given = [clue > 0 for clue in clues]
    kept = {
        "one solution": sat_solutions(made["puzzle"]) == [cells_of(made["solution"])],
        "symmetry": given == given[::-1],
        "clues": sum(given) <= LEVELS[made["size"]][made["level"]],
        "reasoning": level_of(clues) == made["level"],
    }
    return [promise for promise, is_kept in kept.items() if not is_kept]


def level_of(clues):
    if is_solved_by(HIDDEN_SINGLES, clues):
        return "easy"
    if is_solved_by(SINGLES, clues):
        return "medium"
    marks = Marks(clues)
    hard = [marks.singles, marks.locked, lambda: marks.subsets((2, 3))]
    if marks.is_solved_by(hard):
        return "hard"
    expert = [*hard, marks.turbots, marks.wings, lambda: marks.fish((3,), fins=False)]
    if marks.is_solved_by(expert):
        return "expert"
    beyond = [marks.chains, lambda: marks.subsets((4,)), lambda: marks.fish((3, 4), fins=True)]
    return "extreme" if marks.is_solved_by(expert + beyond) else None


@cache
def _peers(size):
    return [
        {other for unit in units(size) if cell in unit for other in unit} - {cell}
        for cell in range(size * size)
    ]


class Marks:
    """Each cell's options, where a clue has one. A technique yields (cell, value) to strike."""

    def __init__(self, clues):
        self.size = size = isqrt(len(clues))
        self.values = range(1, size + 1)
        self.units = [set(unit) for unit in units(size)]
        self.peers = _peers(size)
        self.options = [{clue} if clue else set(self.values) for clue in clues]

    def is_solved_by(self, techniques):
        while any(self._strikes(technique) for technique in techniques):
            assert all(self.options), "A step was unsound."
        return all(len(values) == 1 for values in self.options)

    def _strikes(self, technique):
        struck = [(cell, value) for cell, value in technique() if value in self.options[cell]]
        for cell, value in struck:
            self.options[cell].discard(value)
        return bool(struck)

    def places(self, value, cells):
        return {cell for cell in cells if value in self.options[cell]}

    def seeing(self, cells, value):
        return [(cell, value) for cell in set.intersection(*(self.peers[it] for it in cells))]

    def singles(self):
        for cell, values in enumerate(self.options):
            if len(values) == 1:
                yield from self.seeing([cell], *values)
        for unit in self.units:
            for value in self.values:
                if len(places := self.places(value, unit)) == 1:
                    yield from ((*places, other) for other in self.values if other != value)

    def locked(self):
        for unit in self.units:
            for value in self.values:
                yield from self.seeing(self.places(value, unit), value)

    def subsets(self, orders):
        for unit in self.units:
            empty = {cell for cell in unit if len(self.options[cell]) > 1}
            for some in (it for order in orders for it in combinations(empty, order)):
                rest = empty.difference(some)
                inside = set().union(*(self.options[cell] for cell in some))
                own = inside.difference(*(self.options[cell] for cell in rest))
                if len(inside) == len(some):
                    yield from ((cell, value) for cell in rest for value in inside)
                elif len(own) == len(some):
                    yield from ((cell, value) for cell in some for value in inside - own)

    def _open_places(self, value, some):
        return [places for unit in some if len(places := self.places(value, unit)) > 1]

    def turbots(self):
        """X-Wings, finned or not, and two strong links, of which one may have groups for ends."""
        size = self.size
        for value in self.values:
            for (a, one), (b, other) in combinations(
                enumerate(self.places(value, unit) for unit in self.units), 2
            ):
                are_parallel = a // size == b // size < 2
                lengths = sorted([len(one), len(other)])
                if one & other or lengths[0] < 2 or (lengths[0] > 2 and not are_parallel):
                    continue
                for cell in self.places(value, range(size * size)) - one - other:
                    left, right = one - self.peers[cell], other - self.peers[cell]
                    if all(right <= self.peers[end] for end in left):
                        yield cell, value

    def fish(self, orders, fins):
        size = self.size
        for value in self.values:
            for lines, across in (
                (self.units[:size], lambda cell: cell % size),
                (self.units[size : 2 * size], lambda cell: cell // size),
            ):
                open_lines = self._open_places(value, lines)
                for base in (it for order in orders for it in combinations(open_lines, order)):
                    body = set().union(*base)
                    for cell in self.places(value, range(size * size)) - body:
                        unseen = {it for it in body if across(it) != across(cell)}
                        unseen -= self.peers[cell] if fins else set()
                        if len(set(map(across, unseen))) < len(base):
                            yield cell, value

    def wings(self):
        options = self.options
        twos = {cell for cell, values in enumerate(options) if len(values) == 2}
        for one, other in combinations(twos, 2):
            shared = options[one] & options[other]
            if len(shared) == 1:
                for pivot in self.peers[one] & self.peers[other]:
                    if options[pivot] == options[one] ^ options[other]:
                        yield from self.seeing([one, other], *shared)
                    elif options[pivot] == options[one] | options[other]:
                        yield from self.seeing([one, other, pivot], *shared)
            for link, value in permutations(shared, 2):
                for places in self._open_places(link, self.units):
                    ends = permutations(places - {one, other}) if len(places) == 2 else []
                    for pair in ends:
                        if (
                            len(pair) == 2
                            and pair[0] in self.peers[one]
                            and pair[1] in self.peers[other]
                        ):
                            yield from self.seeing([one, other], value)

    def chains(self):
        """A candidate goes if, by weak and strong links in turn, its truth implies its falsity."""
        groups = [[(cell, value) for value in values] for cell, values in enumerate(self.options)]
        for value in self.values:
            groups += [
                [(cell, value) for cell in it] for it in self._open_places(value, self.units)
            ]
        weak, strong = {}, {}
        for group in groups:
            for one, other in permutations(group, 2):
                weak.setdefault(one, set()).add(other)
                if len(group) == 2:
                    strong.setdefault(one, set()).add(other)
        for start in weak:
            true, false = [start], set()
            for candidate in true:
                for struck in weak[candidate] - false:
                    false.add(struck)
                    true += strong.get(struck, ())
            if start in false:
                yield start
