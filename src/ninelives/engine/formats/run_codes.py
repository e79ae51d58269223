"""A run's code: its seed and, for a ghost, its timed moves. The seed gives the boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.formats.code_parts import (
    GHOST,
    RELAXED,
    RUN,
    TEXT_SEED,
    Numbers,
    seed_numbers,
)
from ninelives.engine.formats.envelope import DAMAGED, seal
from ninelives.engine.run.stages import recipe_of

if TYPE_CHECKING:
    from ninelives.engine.game.protocol import Recipe as RecipeData
    from ninelives.engine.run.run import Run

# A change to the stages, the gifts or the score takes a new one, or old ghosts would not replay.
EDITION = 1
# Every move that a ghost can make. Its length is part of each number, so it never changes.
_MOVES: list[tuple[str, str, object]] = (
    [("place", "cell", cell) for cell in range(81)]
    + [("choose", "index", index) for index in range(3)]
    + [(kind, "cell", None) for kind in ("keep", "joker", "spy", "retire")]
)


class SharedRun:
    """A run's code, read but not yet trusted. `log` is None when it has no ghost."""

    def __init__(self, code: str, numbers: Numbers) -> None:
        self.code = code
        numbers.take(RUN)
        edition = numbers.take()
        if edition != EDITION:
            raise EngineError("error-share-newer" if edition > EDITION else DAMAGED)
        flags = numbers.take(RELAXED | GHOST | TEXT_SEED)
        self.relaxed = bool(flags & RELAXED)
        try:
            self.seed, self.number = read_seed(numbers.seed(flags))
        except EngineError:
            self.seed = ""
        self.log = numbers.log(len(_MOVES), _action) if flags & GHOST else None
        if len(numbers) or not self.seed:
            raise EngineError(DAMAGED)

    def describe(self) -> RecipeData:
        """The first board's recipe, under the run's seed."""
        described = recipe_of(self.seed, 1).describe()
        described["seed"] = self.seed
        return described


def _action(place: int) -> dict[str, object]:
    kind, field, target = _MOVES[place]
    return {"type": kind, field: target}


def write_run_code(run: Run, ghost: bool) -> str:
    """Only a finished run has a ghost."""
    flags, numbers = seed_numbers(*read_seed(run.seed))
    if run.relaxed:
        flags |= RELAXED
    if ghost and run.rules.status != "playing":
        flags |= GHOST
        places, latest = {move: place for place, move in enumerate(_MOVES)}, 0
        for at_ms, kind, cell, _, _, more in run.log.entries():
            move = (
                (kind, "index", more["index"])
                if more and kind == "choose"
                else (kind, "cell", cell)
            )
            numbers.append((at_ms - latest) * len(_MOVES) + places[move])
            latest = at_ms
        numbers.append(run.latest_ms - latest)
    return seal([RUN, EDITION, flags] + numbers)
