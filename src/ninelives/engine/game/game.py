"""A game: a puzzle, the rules that it is played by, and the log of timed actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, whole_number
from ninelives.engine.formats import saves
from ninelives.engine.game.puzzle import read_puzzle
from ninelives.engine.rules.actions import LARGEST, Action

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Protocol

    from ninelives.engine.game.puzzle import Puzzle

    class Rules(Protocol):
        """The shape of a set of rules. Whatever happens is appended to `events`."""

        events: list[dict[str, Any]]

        def check(self) -> None:
            """Refuse a board that these rules could not see through to its end."""

        def advance(self, at_ms: int) -> None:
            """Let time pass, meeting each deadline at its own moment."""

        def apply(self, action: Action) -> bool:
            """Play an action now. False means that it changed nothing, so it is not logged."""

        def view(self) -> dict[str, Any]:
            """What the player may see, as fresh JSON data."""


def _rules_for(puzzle: Puzzle, relaxed: bool) -> Rules:
    """The page compiles each module as it is imported, so a game imports only its own rules."""
    if puzzle.recipe.rules == "free":
        from ninelives.engine.rules.free.rules import FreeRules

        return FreeRules(puzzle)
    from ninelives.engine.rules.deal.rules import DealRules

    return DealRules(puzzle, relaxed)


class Game:
    def __init__(
        self,
        puzzle: Puzzle,
        relaxed: object = False,
        log: Iterable[tuple[object, object]] = (),
        history: list[dict[str, Any]] | None = None,
    ) -> None:
        """Start a game, and play the timed actions of `log` in it. Events go to `history`."""
        if not isinstance(relaxed, bool):
            raise EngineError("error-relaxed")
        self.puzzle = puzzle
        self._relaxed = relaxed
        self.rules = _rules_for(puzzle, relaxed)
        self._head = saves.write_head(puzzle, relaxed)
        self._log = saves.Log()
        self._latest_ms = 0
        self.opening_events = self._take_events()
        if history is not None:
            history += self.opening_events
        for fields, at_ms in log:
            events = self._play(Action(fields, puzzle.recipe, True), at_ms)
            if history is not None:
                history += events
        # Last, because the fuller the board is, the less there is to check.
        self.rules.check()

    def act(self, fields: object, at_ms: object) -> list[dict[str, Any]]:
        """The only way to change a game. Anything malformed is refused before any change."""
        return self._play(Action(fields, self.puzzle.recipe), at_ms)

    def _play(self, action: Action, at_ms: object) -> list[dict[str, Any]]:
        moment = whole_number(at_ms, 0, LARGEST, "error-time")
        if moment < self._latest_ms:
            raise EngineError("error-time-backwards", given=moment, latest=self._latest_ms)
        self._latest_ms = moment
        self.rules.advance(moment)
        if self.rules.apply(action):
            self._log.add(action, moment)
        return self._take_events()

    def view(self) -> dict[str, Any]:
        recipe = self.puzzle.recipe
        view = self.rules.view()
        view.update(recipe.describe())
        view["imported"] = recipe.imported
        view["relaxed"] = self._relaxed
        view["box_width"] = recipe.board.box_width
        view["box_height"] = recipe.board.box_height
        view["clues"] = self.puzzle.clues[:]
        view["moves"] = self._log.moves()
        return view

    def save(self) -> str:
        return saves.write_save(self._head, self._log.entries, self._latest_ms, self._log.erased)

    def _take_events(self) -> list[dict[str, Any]]:
        events, self.rules.events = self.rules.events, []
        return events


def load(parsed: object, history: list[dict[str, Any]] | None = None) -> Game:
    """Replay a save, which the host has parsed, into a new game. Events go to `history`."""
    save = saves.check_header(parsed)
    try:
        log = saves.read_log(save.get("log"))
        game = Game(read_puzzle(save), save.get("relaxed"), log, history)
        events = game.act({"type": "tick"}, save.get("at_ms"))
        if history is not None:
            history += events
        game._log.erased = whole_number(save.get("erased", 0), 0, LARGEST, "error-save-damaged")
    except EngineError:
        game = None
    # The checksum is compared with that of the replayed game, so it covers what was really loaded.
    if game is None or saves.checksum_of(game.save()) != save.get("checksum"):
        raise EngineError("error-save-damaged")
    return game
