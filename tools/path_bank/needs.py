"""What each stage's puzzle must yield to, and what it must withstand."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board, classic_board
from ninelives.engine.core.masks import members
from ninelives.engine.core.work import finish
from ninelives.engine.path.chapters import CHAPTERS, VARIANTS, find_stage
from ninelives.engine.techniques.families.singles import full_houses, hidden_singles
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb, next_step
from ninelives.engine.techniques.step import BASE, Step
from ninelives.engine.techniques.technique import Technique, untold

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.path.chapters import Chapter

Ideas = tuple[str, ...]


@dataclass
class Need:
    """`enough` finishes the puzzle, and none of `too_few` does. `blanks` is the length aimed at."""

    enough: Ideas
    too_few: list[Ideas]
    blanks: int
    # `too_few` is tried without the variant's units.
    is_plain: bool = False


def _last_in(kind: str) -> Callable[[Grid], Iterator[Step]]:
    return lambda grid: (
        step for step in full_houses(grid) if grid.board.kinds[step.units[BASE][0]] == kind
    )


def _crossings(grid: Grid) -> Iterator[Step]:
    for cell, (row, column, *_) in enumerate(grid.board.units_of):
        values = members(grid.lacks[row] & grid.lacks[column])
        if not grid.cells[cell] and len(values) == 1:
            yield Step(values, place=[(cell, values[0])])


_PARTS = {
    "row": _last_in("row"),
    "column": _last_in("column"),
    "box": _last_in("box"),
    "crossing": _crossings,
    "in-box": lambda grid: hidden_singles(grid, grid.layout.blocks),
}
_LAST = ("full-house",)
_NAKED = ("naked-single",)
_HIDDEN = ("full-house", "hidden-single")
_SINGLES = _HIDDEN + _NAKED
_FIRST = {
    "last-in-row": Need(("row",), [("column", "box")], 4),
    "last-in-column": Need(("column",), [("row", "box")], 4),
    "last-in-box": Need(("box",), [("row", "column")], 4),
    "first-cats-test": Need(_LAST, [("row", "column"), ("row", "box"), ("column", "box")], 7),
    "crossing": Need((*_LAST, "crossing"), [_LAST], 8),
    "crossing-box": Need(_NAKED, [(*_LAST, "crossing")], 8),
    "crossings-test": Need(_NAKED, [(*_LAST, "crossing")], 11),
    "six-last": Need(_LAST, [("row", "column")], 8),
    "six-crossing": Need(_NAKED, [_LAST], 10),
    "six-place-in-box": Need((*_LAST, "in-box"), [_NAKED], 12),
    "six-place-in-line": Need(_HIDDEN, [(*_NAKED, "in-box")], 12),
    "six-test": Need(_SINGLES, [(*_NAKED, "in-box")], 22),
    "digits": Need(_LAST, [("row", "column"), ("row", "box"), ("column", "box")], 12),
    "place-in-box": Need((*_LAST, "in-box"), [_NAKED], 20),
    "place-in-line": Need(_HIDDEN, [(*_NAKED, "in-box")], 20),
    "nine-test": Need(_HIDDEN, [(*_NAKED, "in-box")], 40),
    "notes": Need(_SINGLES, [_HIDDEN], 20),
}
# These are taught in their simplest form: one cell of one unit, and no groups.
_HARDEST = {"innies": 24, "outies": 24, "turbot-fish": 42}
# Too slow to dig with, and it does the work of the rest of its chapter.
SLOW = ("cell-forcing-chain",)
_STAGE_BLANKS, _TEST_BLANKS, _KILLER_TEST_BLANKS = 20, 40, 66


def needs_of(stage: str) -> list[Need]:
    """The best first. A test needs two of its chapter's ideas, unless the last does for all."""
    if stage in _FIRST:
        return [_FIRST[stage]]
    chapter, _ = find_stage(stage)
    before, own = _known_before(chapter), _techniques(chapter)
    if stage in VARIANTS:
        return [Need(_HIDDEN, [before], _STAGE_BLANKS, is_plain=True)]
    if stage == chapter.test:
        easier, alone = before + own[:-1], before + own[-1:]
        options = [[easier]] if own[-1] in SLOW else [[easier, alone], [easier]]
        blanks = _KILLER_TEST_BLANKS if chapter.id == "killer" else _TEST_BLANKS
        return [Need(before + own, it, blanks) for it in options]
    known = before + own[: own.index(stage)]
    return [Need((*known, stage), [known], _STAGE_BLANKS)]


def _techniques(chapter: Chapter) -> Ideas:
    return tuple(it for it in chapter.stages if it not in _FIRST and it not in VARIANTS)


def _known_before(chapter: Chapter) -> Ideas:
    earlier = next((it for it in CHAPTERS if it.id == chapter.after), None)
    return _known_before(earlier) + _techniques(earlier) if earlier else _SINGLES


@cache
def _ladder(ideas: Ideas) -> list[Technique]:
    parts = [Technique(it, 10, _PARTS[it], untold, []) for it in ideas if it in _PARTS]
    return parts + [it for it in LADDER.only(*ideas) if it.rating <= _HARDEST.get(it.id, it.rating)]


def stalled(board: Board, clues: list[int], ideas: Ideas, is_plain: bool = False) -> Grid:
    """The grid where these ideas end. The clues must have one solution."""
    if is_plain:
        rows = [cell // board.size for cell in range(board.cell_count)]
        board = classic_board(board.size) if board.box_width else Board({"regions": rows})
    grid = Grid(board, clues, unique=True, clues=clues)
    finish(climb(grid, _ladder(ideas)))
    return grid


def can_go_on(grid: Grid, idea: str) -> bool:
    return finish(next_step(grid, _ladder((idea,)))) is not None
