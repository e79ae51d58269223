"""A game: a puzzle, the rules that it is played by, and the log of timed moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.facts import FACTS, facts_of
from ninelives.engine.core.errors import EngineError, whole_number
from ninelives.engine.game.log import MOVE_LIMIT, Log
from ninelives.engine.rules.actions import LARGEST, Move
from ninelives.engine.rules.registry import RULES
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from ninelives.engine.game.protocol import GameEvent, View
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.base import Proves, Rules

    # Sees each event, and the rules as they stand just after it.
    Watcher: TypeAlias = Callable[[GameEvent, Rules], None]

_PUZZLE_KEYS = ("generator", "rules", "size", "level", "seed", "puzzle", "solution")


class Game:
    rules: Rules

    def __init__(self, puzzle: Puzzle, watcher: Watcher | None = None) -> None:
        self.log = Log()
        self.latest_ms = 0
        self._watcher = watcher
        self._events: list[GameEvent] = []
        self._open(puzzle)
        self.opening_events = self._events

    def origin(self) -> list[tuple[str, object]]:
        """All that the game starts from, in the order of a save's head."""
        fields, spec = dict(self.puzzle.describe()), self.puzzle.recipe.spec
        pairs: list[tuple[str, object]] = [(key, fields[key]) for key in _PUZZLE_KEYS]
        pairs.append(("relaxed", spec.relaxed))
        if spec.variant == "classic":
            del fields["variant"]
        pairs += [(key, fields[key]) for key in ("imported",) + FACTS if key in fields]
        pairs.append(("budgets", spec.budgets))
        if self.log.unrecorded:
            pairs.append(("erased", self.log.unrecorded // 2))
        return pairs

    def check(self) -> None:
        """Refuse a puzzle from outside that the rules could not see through to its end."""
        if not self.rules.can_finish(self.rules.right):
            raise EngineError("error-puzzle")

    def act(
        self, action: object, at_ms: object, proves: Proves = lambda _: False
    ) -> list[GameEvent]:
        """The only way to change a game. Whatever is refused is refused before any change."""
        rules = self.rules
        move = Move(action, rules.ACTIONS, rules.CHOICES, rules.board)
        moment = whole_number(at_ms, 0, LARGEST, "error-time")
        if moment < self.latest_ms:
            raise EngineError("error-time-backwards", given=moment, latest=self.latest_ms)
        if self.log.weight >= MOVE_LIMIT and move.type != "tick" and rules.status == "playing":
            raise EngineError("error-move-limit", limit=MOVE_LIMIT)
        self.latest_ms = moment
        self._events = []
        if rules.status == "playing":
            rules.advance(moment)
        if rules.status == "playing" and self._apply(move, proves):
            self.log.append(moment, move)
        return self._events

    def moves(self) -> int:
        """How many actions have changed the game."""
        return len(self.log) + self.log.unrecorded - self.rules.settings_changed

    def view(self, lent: bool = False) -> View:
        """A `lent` view is cheaper, but only good for writing out before the next action."""
        view = cast("dict[str, object]", self.rules.lent_view() if lent else self.rules.view())
        view.update(self.rules.standing())
        view.update(self._facts)
        if not lent:
            view.update(facts_of(self.rules.board))
        view["clues"] = self.puzzle.clues[:]
        view["moves"] = self.moves()
        return cast("View", view)

    def _open(self, puzzle: Puzzle) -> None:
        recipe = puzzle.recipe
        self.puzzle = puzzle
        self._begin(RightCells.of(recipe.board, puzzle.solution, puzzle.clues))
        self._facts = dict(recipe.describe()) | {
            "imported": recipe.imported,
            "relaxed": recipe.spec.relaxed,
            "box_width": recipe.board.box_width,
            "box_height": recipe.board.box_height,
        }

    def _begin(self, right: RightCells) -> None:
        recipe, spec = self.puzzle.recipe, self.puzzle.recipe.spec
        self.rules = RULES[spec.rules]()(right, spec.budgets, self._hear)
        self.rules.begin(spec.relaxed, recipe.stream)

    def _apply(self, move: Move, proves: Proves) -> bool:
        return self.rules.apply(move, proves)

    def _hear(self, event: GameEvent) -> None:
        self._events.append(event)
        if self._watcher:
            self._watcher(event, self.rules)
