"""The best of what was found, checked under symmetries."""

from itertools import islice

from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.generation.orders.goals import Needs
from ninelives.engine.help.lessons.bank import varied
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Budget, next_step
from tools.lesson_bank.mining import PATIENCE, RATING, RUNGS, Find, Mine
from tools.lesson_bank.shelf import Kept, place_of, puzzle_of
from tools.lesson_bank.sources import VARIANT_OF

# Ratings are in tenths. The techniques up to here get more positions.
_COMMON = 45
_SHORTLIST = 8
_SYMMETRIES = 6
# Above this rating a climb is slow, so a whole puzzle is tried under fewer.
_SLOW, _FEWER_SYMMETRIES = 70, 2
# What a position or a puzzle gains by taking no room of its own.
_SHARED = 8
# What a position loses if every empty cell is a right answer, or if finding them all is slow.
_GIVEAWAY, _SLOWNESS = 40, 15
_LONGEST_SEARCH = 3000


def choose(name: str, mine: Mine, shelf: dict[str, Kept]) -> Kept:
    others = [kept for other, kept in shelf.items() if other != name]
    shown = [grid for kept in others for grid in kept.positions]
    # Tests quote the worked examples, so one stays for as long as it shows its technique.
    example = [it for it in shelf.get(name, Kept()).positions[:1] if _always_applies(name, it)]
    positions = _positions(name, example, mine.positions[name], shown)
    sources = {puzzle_of(grid) for grid in shown + positions}
    finds = sorted(
        mine.puzzles[name], key=lambda it: it.cost - _SHARED * (puzzle_of(it.grid) in sources)
    )
    needing = (it.grid for it in finds[:_SHORTLIST] if always_needs(name, it.grid))
    return Kept(positions, list(islice(needing, 2)))


def always_needs(name: str, start: Grid) -> bool:
    """A climb takes the first instance that it finds, so a symmetry can change its path."""
    forms = _forms(start, _FEWER_SYMMETRIES if RATING[name] > _SLOW else _SYMMETRIES)
    return all(finish(Needs(it.board, name, False).confirms(it)) for it in forms)


def _positions(name: str, example: list[Grid], finds: list[Find], shown: list[Grid]) -> list[Grid]:
    places = {place_of(grid) for grid in shown}
    boards = {puzzle_of(grid) for grid in shown if not grid.board.is_classic}

    def cost(find: Find) -> float:
        shared = (place_of(find.grid) in places) + (puzzle_of(find.grid) in boards)
        return find.cost - _SHARED * shared

    steady = (it for it in sorted(finds, key=cost) if _always_applies(name, it.grid))
    best = sorted(islice(steady, _SHORTLIST), key=lambda it: cost(it) + _drawbacks(name, it.grid))
    # One position can come from several climbs.
    grids = {place_of(it): it for it in example + [find.grid for find in best]}
    is_common = RATING[name] <= _COMMON and VARIANT_OF[name] == "classic"
    return list(grids.values())[: 4 if is_common else 3]


def _forms(grid: Grid, count: int = _SYMMETRIES) -> list[Grid]:
    return [grid.copy()] + [varied(grid, Stream(seed)) for seed in range(count)]


def _always_applies(name: str, grid: Grid) -> bool:
    return all(finish(next_step(it, RUNGS[name], Budget(PATIENCE))) for it in _forms(grid))


def _drawbacks(name: str, grid: Grid) -> float:
    """A tap is judged by a search for every instance."""
    search = list(islice((it for rung in RUNGS[name] for it in rung.search(grid)), _LONGEST_SEARCH))
    right = {cell for step in search if step for cell, _ in [*step.place, *step.remove]}
    return _GIVEAWAY * len(right) / grid.empty_count + _SLOWNESS * len(search) / _LONGEST_SEARCH
