"""A finished game as a list of moments, and what should have happened at each fault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, whole_number
from ninelives.engine.game.game import load

if TYPE_CHECKING:
    from typing import Any

    from ninelives.engine.core.work import Work
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.techniques.grid import Grid

_LONG_THINKS = 3
_SHORTEST_LONG_THINK_MS = 5000
_FAULTS = ("wrong", "timeout")
_FILLS = ("placed", "joker", "hinted")
# Loki and Daya come by themselves, so the time before them is no think.
_WAITS = ("life", "curse")
_MOMENTS = _FAULTS + _FILLS + _WAITS + ("spy", "hint", "undone")


class Review:
    def __init__(self, puzzle: Puzzle, events: list[dict[str, Any]], lives: int | None) -> None:
        """`lives` are those at the start, and None under free rules."""
        self._puzzle = puzzle
        self._moments: list[dict[str, Any]] = []
        # As (how many moments came before, cell, value).
        self._strikes: list[tuple[int, int, int]] = []
        piece: dict[str, Any] = {}
        since = 0
        for event in events:
            kind = event["type"]
            if kind == "dealt":
                piece = event["piece"]
            elif kind == "coached":
                self._strikes += [(len(self._moments), it[0], it[1]) for it in event["remove"]]
            elif kind in _MOMENTS:
                moment = _moment(event, since, lives is None)
                since = event["at_ms"]
                if lives is not None:
                    lives += 1 if kind == "life" else -1 if kind in _FAULTS else 0
                    moment["piece"], moment["lives"] = piece, lives
                    if kind == "timeout" and "value" in piece:
                        moment["value"] = piece["value"]
                self._moments.append(moment)
        _mark_long_thinks(self._moments)

    def describe(self) -> dict[str, Any]:
        return {"clues": self._puzzle.clues, "moments": self._moments}

    def fault(self, index: object) -> Work[dict[str, Any]]:
        """Where a fault's value provably belonged; failing that, why it was wrong where it went."""
        from ninelives.engine.help import proofs
        from ninelives.engine.help.explanations import explanation

        index = whole_number(index, 0, len(self._moments) - 1, "error-moment")
        moment = self._moments[index]
        cell, value = moment.get("cell"), moment.get("value")
        # A cat that timed out had no place of its own.
        if not moment["fault"] or value is None:
            return {"explanation": None, "belongs": None}
        grid, solution = self._grid_before(index), self._puzzle.solution
        yield 0.0
        homes = [(it, value) for it, held in enumerate(grid.cells) if solution[it] == value != held]
        # A place in the same row, column or box also shows why the chosen cell was wrong.
        units_of = grid.board.units_of
        units = set(() if cell is None else units_of[cell])
        near = [home for home in homes if units & set(units_of[home[0]])]
        told = yield from proofs.prove_place(grid, [near, homes] if near else [homes])
        belongs = told["place"][0] if told else None
        if cell is not None:
            if told is None:
                told = yield from proofs.prove_wrong(grid, (cell, value), solution[cell])
            elif (clash := proofs.clash(grid, (cell, value))) and not _blocks(told, cell):
                told["lines"] = clash["lines"] + told["lines"]
                blockers = told["cells"].get("blocker", []) + clash["cells"]["blocker"]
                told["cells"]["blocker"] = sorted(set(blockers))
        return {"explanation": told and explanation(grid, told), "belongs": belongs}

    def _grid_before(self, index: int) -> Grid:
        """Wrong placements prove nothing, so they are left out."""
        from ninelives.engine.help.explanations import grid_of

        cells = self._puzzle.clues[:]
        for moment in self._moments[:index]:
            if not moment["fault"]:
                for cell, value in moment["changes"]:
                    cells[cell] = value
        struck = [0] * len(cells)
        for before, cell, value in self._strikes:
            if before <= index:
                struck[cell] |= 1 << value
        return grid_of(self._puzzle.recipe.board, cells, struck)


def _blocks(told: dict[str, Any], cell: int) -> bool:
    """Whether a proof already says that its value is shut out of a cell."""
    blocked = [said["args"] for said in told["lines"] if said["id"] == "tell-blocked"]
    return any(cell in args["cells"]["cells"] for args in blocked)


def _moment(event: dict[str, Any], since: int, is_free: bool) -> dict[str, Any]:
    kind = event["type"]
    moment = {key: event[key] for key in event if key != "cells"}
    if kind == "hint":
        moment["cell"], moment["value"] = event["cells"][0]
    moment["think_ms"] = 0 if kind in _WAITS else event["at_ms"] - since
    moment["long"] = False
    moment["fault"] = kind in _FAULTS
    moment["changes"] = []
    if kind in _FILLS or (is_free and kind == "wrong"):
        moment["changes"].append([event["cell"], event["value"]])
    elif kind == "undone":
        moment["changes"].append([event["cell"], 0])
    return moment


def _mark_long_thinks(moments: list[dict[str, Any]]) -> None:
    """The few longest, if they are long at all, and longer than the player's usual one."""
    ranked = sorted([(-moment["think_ms"], index) for index, moment in enumerate(moments)])
    for minus_ms, index in ranked[:_LONG_THINKS]:
        unusual = minus_ms < ranked[len(ranked) // 2][0]
        moments[index]["long"] = unusual and -minus_ms >= _SHORTEST_LONG_THINK_MS


# The page asks about one save again and again, and a replay is the dear part.
_latest: list[tuple[object, Review]] = []


def review_of(save: object) -> Work[Review]:
    """Replay a parsed save. A game that can still be won is refused: its review would spoil it."""
    if _latest and _latest[0][0] == save:
        return _latest[0][1]
    events: list[dict[str, Any]] = []
    game = load(save, events)
    yield 0.5
    view = game.view()
    if view["status"] == "playing" and not view.get("stuck"):
        raise EngineError("error-review-unfinished")
    review = Review(game.puzzle, events, view.get("start_lives"))
    _latest[:] = [(save, review)]
    return review
