"""Questions about a game in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, whole_number

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.help.live import LiveGame
    from ninelives.engine.help.protocol import Reason
    from ninelives.engine.techniques.protocol import Advice


def advise(live: LiveGame) -> Work[Advice]:
    if live.game.rules.status != "playing":
        raise EngineError("error-request", given="coach")
    return live.coach().advise()


def why_hinted(live: LiveGame, cell: object) -> Work[Reason]:
    """Why a hint's value goes in its cell, on the board as it was before."""
    from ninelives.engine.help.explanations import explanation, grid_of
    from ninelives.engine.help.proofs import prove_place

    rules = live.game.rules
    cell = whole_number(cell, 0, rules.board.cell_count - 1, "error-cell")
    before = live.coaching("why").before_hints.get(cell)
    if before is None:
        return {"explanation": None}
    grid = grid_of(rules.board, before[0], before[1], live.game.puzzle.clues)
    told = yield from prove_place(grid, [[(cell, rules.solution[cell])]])
    return {"explanation": explanation(grid, told) if told else None}
