"""Opening a save of any version. It is replayed into a new game, so damage changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, whole_number
from ninelives.engine.formats.saves import FORMAT, VERSION, SaveWriter
from ninelives.engine.game.game import Game
from ninelives.engine.game.puzzle import read_puzzle
from ninelives.engine.generation.generator import NEWEST_GENERATOR
from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.rules.registry import RULES

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.core.work import Work
    from ninelives.engine.game.game import Watcher

_DAMAGED = "error-save-damaged"
_RUN = "run"
_ENTRY_KEYS = ("at_ms", "type", "cell", "value", "remove", "more")
_ENTRIES_PER_SLICE = 64


def load(save: object, watcher: Watcher | None = None) -> Work[SaveWriter]:
    """Replay a save that the host has parsed. Returns the game's writer, caught up."""
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise EngineError(_DAMAGED)
    _check_versions(save)
    if watcher and save.get("rules") == _RUN:
        raise EngineError("error-run-review")
    try:
        if save["version"] == 1:
            from ninelives.engine.formats import save_1

            writer = yield from _replay(save_1.known_fields(save), watcher)
            checksum = yield from save_1.checksum(save)
        else:
            # A missing option is damage, and not a wish for the default.
            writer = yield from _replay({"budgets": None, "relaxed": None} | save, watcher)
            # This is the replayed game's, so it covers what was really loaded.
            checksum = writer.checksum()
        if checksum == save.get("checksum"):
            return writer
    except EngineError:
        pass
    # Which field was at fault would mean nothing to a player.
    raise EngineError(_DAMAGED)


def _check_versions(save: Mapping[str, object]) -> None:
    """Tell a save from a later release apart from a damaged one."""
    for key, newest in (("version", VERSION), ("generator", NEWEST_GENERATOR)):
        found = save.get(key)
        if type(found) is not int or found < 1:
            raise EngineError(_DAMAGED)
        if found > newest:
            raise EngineError("error-save-newer")
    rules = save.get("rules")
    if (
        save["version"] == VERSION
        and isinstance(rules, str)
        and rules not in RULES
        and rules != _RUN
    ):
        raise EngineError("error-save-newer")


def _replay(save: Mapping[str, object], watcher: Watcher | None) -> Work[SaveWriter]:
    run = None
    if save.get("rules") == _RUN:
        from ninelives.engine.run.run import Run

        run = Run(save.get("seed"), save.get("relaxed"), save.get("first") or {})
    game = run or Game(read_puzzle(save), watcher)
    # Making a mark and erasing it took two moves.
    game.log.unrecorded = 2 * whole_number(save.get("erased", 0), 0, LARGEST, _DAMAGED)
    writer, log = SaveWriter(game), save.get("log")
    if not isinstance(log, list):
        raise EngineError(_DAMAGED)
    for done, entry in enumerate(log, 1):
        if not isinstance(entry, list) or not 0 < len(entry) <= len(_ENTRY_KEYS):
            raise EngineError(_DAMAGED)
        action = dict(zip(_ENTRY_KEYS, entry))
        more = action.get("more")
        if run and action.get("type") == "choose":
            run.restore(more)
            yield done / len(log)
        game.act(more | action if isinstance(more, dict) else action, entry[0], _proved_before)
        if done % _ENTRIES_PER_SLICE == 0:
            writer.catch_up()
            yield done / len(log)
    game.act({"type": "tick"}, save.get("at_ms"))
    # Last, because the fuller the board is, the less there is to check.
    game.check()
    return writer


def _proved_before(candidates: object) -> bool:
    """A log needs no search: it lies beside the solution, and only has to agree with it."""
    return True
