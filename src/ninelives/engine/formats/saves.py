"""The save format. It is written by hand so that every interpreter gives the same bytes."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.game.presets import GENERATOR

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.actions import Action

FORMAT = "ninelives-save"
VERSION = 1
_HEAD_KEYS = ("generator", "rules", "size", "level", "seed", "puzzle", "solution")
# A log entry is a list of these, without the nulls at its end.
_ENTRY_KEYS = ("at_ms", "type", "cell", "value", "remove")
_CHECKSUM_DIGITS = 16
_END = '"}'


class Log:
    """The actions that changed a game, already written out, because the page saves on every tap.

    No rule depends on a mark, so one that the player erases leaves the log. However many notes
    are toggled, it holds one entry at most for each cell and value since notes were last filled.
    """

    def __init__(self) -> None:
        self.entries: list[str] = []
        self.erased = 0
        self._marks: dict[tuple[int | None, int | None], str] = {}

    def add(self, action: Action, at_ms: int) -> None:
        entry = _write_entry(action, at_ms)
        if action.type == "note":
            mark = (action.cell, action.value)
            if mark in self._marks:
                self.entries.remove(self._marks.pop(mark))
                self.erased += 1
                return
            self._marks[mark] = entry
        elif action.type == "fill_notes":
            # A toggle from before this no longer cancels one from after it.
            self._marks.clear()
        self.entries.append(entry)

    def moves(self) -> int:
        """How many actions have changed the game. An erased mark took two."""
        return len(self.entries) + 2 * self.erased


def write_head(puzzle: Puzzle, relaxed: bool) -> str:
    """The part of a save that never changes during a game."""
    fields = puzzle.describe()
    pairs: list[tuple[str, object]] = [("format", FORMAT), ("version", VERSION)]
    pairs += [(key, fields[key]) for key in _HEAD_KEYS]
    pairs.append(("relaxed", relaxed))
    if puzzle.recipe.imported:
        pairs.append(("imported", True))
    return "{" + ",".join([f'"{key}":{_json(value)}' for key, value in pairs])


def _write_entry(action: Action, at_ms: int) -> str:
    # Built in one go, because a replay writes every entry again.
    if action.remove:
        pairs = ",".join([f"[{cell},{value}]" for cell, value in action.remove])
        return f'[{at_ms},"{action.type}",null,null,[{pairs}]]'
    if action.value is not None:
        return f'[{at_ms},"{action.type}",{_json(action.cell)},{action.value}]'
    if action.cell is not None:
        return f'[{at_ms},"{action.type}",{action.cell}]'
    return f'[{at_ms},"{action.type}"]'


def write_save(head: str, log: list[str], at_ms: int, erased: int = 0) -> str:
    body = head + ',"log":[' + ",".join(log) + '],"at_ms":' + str(at_ms)
    if erased:
        body += ',"erased":' + str(erased)
    checksum = hexlify(sha256(body.encode()).digest()).decode()[:_CHECKSUM_DIGITS]
    return body + ',"checksum":"' + checksum + _END


def checksum_of(save: str) -> str:
    return save[-_CHECKSUM_DIGITS - len(_END) : -len(_END)]


def check_header(save: object) -> dict[str, Any]:
    """Refuse what is no save, and tell one from a newer version apart from a damaged one."""
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise EngineError("error-save-damaged")
    for key, newest in (("version", VERSION), ("generator", GENERATOR)):
        found = save.get(key)
        if type(found) is not int or found < 1:
            raise EngineError("error-save-damaged")
        if found > newest:
            raise EngineError("error-save-newer")
    return save


def read_log(log: object) -> Iterator[tuple[dict[str, object], object]]:
    """Yield each action with its time."""
    if not isinstance(log, list):
        raise EngineError("error-save-damaged")
    for entry in log:
        if not isinstance(entry, list) or not 0 < len(entry) <= len(_ENTRY_KEYS):
            raise EngineError("error-save-damaged")
        yield dict(zip(_ENTRY_KEYS, entry)), entry[0]


def _json(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, str):
        is_plain = min(value + " ") >= " " and '"' not in value and "\\" not in value
        return '"' + (value if is_plain else "".join([_escape(it) for it in value])) + '"'
    return str(value).lower()


def _escape(character: str) -> str:
    return f"\\u{ord(character):04x}" if character < " " or character in '"\\' else character
