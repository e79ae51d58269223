"""Digging for a level of free rules, which fixes the reasoning as well as the number of clues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.singles import Position
from ninelives.engine.generation.reasoning import (
    HIDDEN_SINGLES,
    SEARCH,
    SINGLES,
    SUBSETS,
    reach,
    wins_back,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.board.streams import Stream
    from ninelives.engine.puzzle import Recipe
    from ninelives.engine.work import Work

# level: (is solved by, is not solved by)
_REASONING = {
    "easy": (HIDDEN_SINGLES, None),
    "medium": (SINGLES, HIDDEN_SINGLES),
    "hard": (SUBSETS, SINGLES),
    "extreme": (SEARCH, SUBSETS),
}
_CELLS_PER_SLICE = 6


def dig_for_level(recipe: Recipe, solution: list[int], stream: Stream) -> Work[list[int] | None]:
    """Try each cell once, or return None if this board cannot reach the level.

    Few puzzles need their level's reasoning at the moment when they reach its count. So digging
    goes on until the easier reasoning stalls, and then gives back clues which that would have
    filled anyway. It still stalls at the same place.
    """
    geometry, level = recipe.geometry, recipe.level
    enough, too_little = _REASONING[level.name]
    position = Position.of(geometry, solution, solution)
    cells = range(geometry.cell_count)
    order = _scarce_first(position, stream) if level.name == "extreme" else stream.shuffled(cells)
    holes: list[int] = []  # Latest first: the order in which singles are likely to refill them.
    for tried, cell in enumerate(order, 1):
        if tried % _CELLS_PER_SLICE == 0:
            yield 0.0
        position.clear(cell)
        if not (yield from wins_back(position, holes, cell, enough)):
            position.fill(cell)
            if tried - len(holes) > level.clues:
                break
            continue
        holes.insert(0, cell)
        owed = level.clues - (len(cells) - len(holes))
        if owed < 0:
            continue
        if too_little is None:
            return position.cells
        reached = yield from reach(position, holes, too_little)
        if 0 in reached:
            spare = [hole for hole in holes if reached[hole]]
            if len(spare) >= owed:
                for hole in stream.shuffled(spare)[:owed]:
                    position.fill(hole)
                return position.cells
            position.fill(holes.pop(0))
    return None


def _scarce_first(position: Position, stream: Stream) -> Iterator[int]:
    """Draw each cell once, the likelier the more holes its value and its box have by then."""
    geometry, solution = position.geometry, position.solution
    boxes = [units[2] for units in geometry.units_of]
    value_weights, box_weights = [1] * (geometry.size + 1), [1] * len(geometry.units)
    untried = list(range(geometry.cell_count))
    while untried:
        weights = [value_weights[solution[cell]] * box_weights[boxes[cell]] for cell in untried]
        ticket, index = stream.below(sum(weights)), 0
        while ticket >= weights[index]:
            ticket -= weights[index]
            index += 1
        cell = untried.pop(index)
        yield cell
        if not position.cells[cell]:
            value_weights[solution[cell]] += 1
            box_weights[boxes[cell]] += 1
