"""A finished game as a list of moments, and what should have happened at each fault."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.facts import describe
from ninelives.engine.core.errors import EngineError, whole_number
from ninelives.engine.core.work import creeping
from ninelives.engine.formats.loading import load

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.game.protocol import GameEvent
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.help import protocol
    from ninelives.engine.help.protocol import Fault, Moment
    from ninelives.engine.rules.base import Play, Rules
    from ninelives.engine.rules.deal.protocol import Piece
    from ninelives.engine.techniques.grid import Grid

_LONG_THINKS = 3
_SHORTEST_LONG_THINK_MS = 5000
# A proof may lie beyond several nested chains, each of some thousands.
_SLICES_TO_HALFWAY = 8000
_FAULTS = ("wrong", "timeout")
# Loki and Daya come by themselves, so the time before them is no think.
_WAITS = ("life", "curse")
_MOMENTS = _FAULTS + _WAITS + ("placed", "joker", "hinted", "undone", "spy", "hint")


class _Recorder:
    """Watches a replay."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []
        # As (how many moments came before, cell, value).
        self.strikes: list[tuple[int, int, int]] = []
        self._piece: Piece | None = None
        self._plays_seen = 0
        self._entries: dict[int, int] = {}

    def follow(self, event: GameEvent, rules: Rules) -> None:
        if event["type"] == "dealt":
            self._piece = event["piece"]
        elif event["type"] == "coached":
            self.strikes += [(len(self.moments), it[0], it[1]) for it in event["remove"]]
        elif event["type"] == "checked":
            self.moments.append(self._moment(event, rules))
        elif (plays := rules.plays(self._plays_seen)) is not None:
            for play in plays:
                self._plays_seen += 1
                self._follow_play(play, event["type"] == "erased", rules)
        elif event["type"] in _MOMENTS:
            self.moments.append(self._moment(event, rules))

    def _follow_play(self, play: Play, is_erased: bool, rules: Rules) -> None:
        """The events kept mistakes secret. Here each shows, even if it was soon put right."""
        at_ms, kind, cell, _ = play
        if cell is None:
            return
        value = rules.cells[cell]
        if kind == "erase":
            kind, value = "erased" if is_erased else "undone", self._entries[cell]
        elif kind == "hint":
            kind = "hinted"
        else:
            kind = "placed" if value == rules.solution[cell] else "wrong"
        self._entries[cell] = value
        event = {"type": kind, "at_ms": at_ms, "cell": cell, "value": value}
        self.moments.append(self._moment(cast("GameEvent", event), rules))

    def _moment(self, event: GameEvent, rules: Rules) -> Moment:
        kind, since = event["type"], self.moments[-1]["at_ms"] if self.moments else 0
        moment = cast("Moment", {key: it for key, it in event.items() if key != "cells"})
        moment["think_ms"] = 0 if kind in _WAITS else event["at_ms"] - since
        moment["long"] = False
        moment["fault"] = kind in _FAULTS
        moment["changes"] = []
        # A wrong value stays in its cell under some rules, and not under others.
        if "value" in moment and (kind != "wrong" or rules.cells[moment["cell"]]):
            moment["changes"].append([moment["cell"], rules.cells[moment["cell"]]])
        if event["type"] == "hint":
            moment["cell"], moment["value"] = event["cells"][0]
        if rules.lives is not None:
            moment["lives"] = rules.lives
        if self._piece:
            moment["piece"] = self._piece
            if kind == "timeout" and "value" in self._piece:
                moment["value"] = cast("int", self._piece.get("value"))
        return moment


class Review:
    def __init__(self, puzzle: Puzzle, recorder: _Recorder) -> None:
        self._puzzle = puzzle
        self._moments = recorder.moments
        self._strikes = recorder.strikes
        _mark_long_thinks(self._moments)

    def describe(self) -> protocol.Review:
        board = describe(self._puzzle.recipe.board)
        return {"board": board, "clues": self._puzzle.clues, "moments": self._moments}

    def fault(self, index: object) -> Work[Fault]:
        """Why a value was wrong where it went, and where a dealt piece provably belonged."""
        from ninelives.engine.help import proofs
        from ninelives.engine.help.explanations import explanation, grid_of

        index = whole_number(index, 0, len(self._moments) - 1, "error-moment")
        moment = self._moments[index]
        cell, value = moment.get("cell"), moment.get("value")
        fault: Fault = {"explanation": None, "right": None, "belongs": None, "later": False}
        # A cat that timed out had no place of its own.
        if not moment["fault"] or value is None:
            return fault
        grid, solution = self._grid_before(index), self._puzzle.solution
        yield 0.0
        told = None
        if cell is not None:
            fault["right"] = solution[cell]
            told = yield from proofs.prove_wrong(grid, (cell, value), solution)
        if "piece" in moment:
            homes = [
                (it, value) for it, held in enumerate(grid.cells) if solution[it] == value != held
            ]
            proved = [home for home in homes if told and home in told["place"]]
            home = yield from proofs.prove_place(grid, [proved, homes] if proved else [homes])
            fault["belongs"] = home["place"][0] if home else None
            if cell is None:
                told = home
        if cell is not None and told is None:
            # The Coach may have struck this very candidate, and then has to find out why again.
            if not grid.candidates[cell] >> value & 1:
                grid = grid_of(grid.board, grid.cells, [0] * len(solution), grid.clues)
            search = proofs.solve_until_wrong(grid, (cell, value))
            found = yield from creeping(_SLICES_TO_HALFWAY, 1, search)
            if found:
                fault["later"] = found[0] is not grid
                grid, told = found
        fault["explanation"] = explanation(grid, told) if told else None
        return fault

    def _grid_before(self, index: int) -> Grid:
        """Wrong placements prove nothing, so they are left out."""
        from ninelives.engine.help.explanations import grid_of

        cells = self._puzzle.clues[:]
        for moment in self._moments[:index]:
            for cell, value in moment["changes"]:
                cells[cell] = 0 if moment["fault"] else value
        # An entry that this move overwrote is no evidence about its own cell.
        for cell, _ in self._moments[index]["changes"]:
            cells[cell] = 0
        struck = [0] * len(cells)
        for before, cell, value in self._strikes:
            if before <= index:
                struck[cell] |= 1 << value
        return grid_of(self._puzzle.recipe.board, cells, struck, self._puzzle.clues)


def _mark_long_thinks(moments: list[Moment]) -> None:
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
    recorder = _Recorder()
    game = (yield from load(save, recorder.follow)).game
    if game.rules.summary()["winnable"]:
        raise EngineError("error-review-unfinished")
    review = Review(game.puzzle, recorder)
    _latest[:] = [(save, review)]
    return review
