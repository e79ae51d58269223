"""A pupil of the Path, who knows only what its table has taught so far.

Singles are worked out with plain sets. Further techniques are the engine's finders, which have
tests of their own. Nothing comes from tools/path_bank.
"""

from ninelives.engine import catalogue
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Budget, climb
from tests.engine.coaching import Seat

CHAPTERS = {chapter["id"]: chapter for chapter in catalogue.describe()["path"]}
STAGES = {it["id"]: it for one in CHAPTERS.values() for it in [*one["stages"], one["test"]]}
# The ratings of the only forms that are taught: one cell of one unit, and no groups.
SIMPLEST = {"innies": 24, "outies": 24, "turbot-fish": 42}
LINES = {"row", "column"}


def sit(engine, stage, number=0):
    made = engine.ask("stage_puzzle", stage=stage, number=number)["result"]
    seat = Seat(engine, engine.ask("import", rules="paper", generator=1, **made)["result"])
    for action in STAGES[stage]["opening"]:
        seat.now = seat.ask("act", game=seat.game, action=action, at_ms=0)
    return seat


def stars(seat, stage):
    return seat.ask("stars", game=seat.game, stage=stage)


def techniques_before(chapter):
    """What the chapters on the way to this one teach, past the singles."""
    keys = chapter["stages"][0]["after"]
    earlier = [it for it in CHAPTERS.values() if it["stages"][-1]["id"] in keys]
    return [name for it in earlier for name in techniques_before(it) + techniques_of(it)]


def techniques_of(chapter):
    taught = [it["teaches"] for it in chapter["stages"]]
    return [it["id"] for it in taught if it["kind"] == "technique" and "single" not in it["id"]]


def by_techniques(board, clues, names):
    """The placements that singles and these techniques find, in order."""
    ladder = LADDER.only("full-house", "hidden-single", "naked-single", *names)
    ladder = [it for it in ladder if it.rating == SIMPLEST.get(it.id, it.rating)]
    budget = Budget()
    steps = finish(climb(Grid(board, clues, unique=True, clues=clues), ladder, budget))
    assert not budget.is_spent
    return [placement for step in steps for placement in step.place]


def by_singles(board, clues, ideas):
    """The same for parts of singles: the last of a `row`, `column` or `box`; what a cell's `lines`,
    or `all` its units, leave for it; a value's only place `in-box` or `in-line`.
    """
    cells, found = clues[:], []
    units = list(zip(board.kinds, board.units, strict=True))

    def left(cell, kinds=board.kinds):
        held = {cells[at] for kind, unit in units if kind in kinds and cell in unit for at in unit}
        return set(range(1, board.size + 1)) - held

    def moves():
        options = {cell: left(cell) for cell, value in enumerate(cells) if not value}
        for kind, unit in units:
            empty = [cell for cell in unit if cell in options]
            if kind in ideas and len(empty) == 1:
                yield empty[0], min(options[empty[0]])
            if ("in-line" if kind in LINES else "in-box") in ideas:
                for value in range(1, board.size + 1):
                    if len(places := [cell for cell in empty if value in options[cell]]) == 1:
                        yield places[0], value
        for cell, values in options.items():
            if len(values) == 1 and (
                "all" in ideas or ("lines" in ideas and left(cell, LINES) == values)
            ):
                yield cell, min(values)

    while move := next(moves(), None):
        cells[move[0]] = move[1]
        found.append(move)
    return found
