"""A killer: cages are cut at random, then cut anew where its level's reasoning stalls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.generation.v1.filling import fill_board
from ninelives.engine.generation.variants.cages import Cutter
from ninelives.engine.generation.variants.sums import RULES, CageNotes

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import Cage
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made

# Short cages say most, so the levels below Hard would seldom finish with more long ones.
_SHORT = (2, 2, 2, 2, 3, 3, 3, 4)
_LENGTHS = {"easy": _SHORT, "medium": _SHORT, "hard": _SHORT + (2, 3, 4, 5)}
_BELOW = {"medium": "easy", "hard": "medium"}
_RECUTS = 40


def try_killer(boxes: Board, level: str, givens: int, stream: Stream) -> Work[Made | None]:
    solution = yield from fill_board(boxes, stream)
    if solution is None:
        return None
    cutter = Cutter(boxes, solution, stream, _LENGTHS[level])
    cages = cutter.cut(list(range(boxes.cell_count)))
    if cages is None:
        return None
    given: list[int] | None = []
    if level == "easy":
        given = yield from _give(CageNotes(boxes, solution, cages), givens, stream)
    else:
        cages = yield from _recut(boxes, solution, cages, cutter, level, stream)
    if cages is None or given is None:
        return None
    summed: list[Cage] = [
        {"cells": cells, "sum": sum([solution[cell] for cell in cells])}
        for cells in sorted([sorted(cells) for cells in cages])
    ]
    clues = [value if cell in given else 0 for cell, value in enumerate(solution)]
    return Board({"box": boxes.definition["box"], "cages": summed}), clues, solution


def _give(notes: CageNotes, givens: int, stream: Stream) -> Work[list[int] | None]:
    """So many givens, no two in a cage, with which Easy's reasoning fills the board."""
    order = stream.shuffled(range(len(notes.masks)))
    given: list[int] = []
    while len(given) < givens:
        if not order:
            return None
        cell = next((cell for cell in order if notes.masks[cell]), order[0])
        given.append(cell)
        notes.fill(cell)
        cage = next(cage for cage in notes.cages if cell in cage)
        order = [other for other in order if other not in cage]
        if 2 * len(given) >= givens:
            yield from notes.settle(RULES["easy"])
    return None if notes.holes else given


def _recut(
    boxes: Board,
    solution: list[int],
    cages: list[list[int]],
    cutter: Cutter,
    level: str,
    stream: Stream,
) -> Work[list[list[int]] | None]:
    """Cages that need the level's reasoning. A new cut stays unless that stalls earlier on it."""
    tried: list[list[int]] | None = cages
    everywhere = holes = list(range(boxes.cell_count))
    for _ in range(_RECUTS):
        if tried:
            notes = CageNotes(boxes, solution, tried)
            yield from notes.settle(RULES[_BELOW[level]])
            if notes.holes:
                yield from notes.settle(RULES[level])
                if not notes.holes:
                    return tried
            if len(notes.holes) <= len(holes):
                cages, holes = tried, notes.holes or everywhere
        tried = cutter.recut(cages, holes[stream.below(len(holes))])
    return None
