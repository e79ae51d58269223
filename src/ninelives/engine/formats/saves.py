"""Saves. They are written by hand, so that every interpreter gives the same bytes.

A save is a head that never changes, the log's entries joined by commas, and an end. Its checksum
rolls from the head over each entry, so a move adds to a save without a look at what came before.
"""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.log import Entry

FORMAT = "ninelives-save"
VERSION = 2
# In characters. An entry takes under 40 for each move that it counts as, besides the first few
# that strike candidates, so every game within the limit on moves fits.
SAVE_LIMIT = 10_000_000
_CHECKSUM_BYTES = 8


class SaveWriter:
    """Follows a game, and writes each entry of its log once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.head = _head(game)
        self._digest = sha256(self.head.encode()).digest()
        self._written = 0
        self._pieces: list[str] = []

    def catch_up(self) -> None:
        if self._written == len(self.game.log):
            return
        entries = [_entry(entry) for entry in self.game.log.entries(self._written)]
        for entry in entries:
            self._digest = sha256(self._digest + entry.encode()).digest()
        self._written += len(entries)
        self._pieces.append(",".join(entries))

    def take_log(self) -> str:
        """The entries since the last call, for a host that keeps the save itself."""
        self.catch_up()
        pieces, self._pieces = self._pieces, []
        return ",".join(pieces)

    def checksum(self) -> str:
        self.catch_up()
        digest = sha256(self._digest + str(self.game.latest_ms).encode()).digest()
        return hexlify(digest[:_CHECKSUM_BYTES]).decode()

    def end(self) -> str:
        return f'],"at_ms":{self.game.latest_ms},"checksum":"{self.checksum()}"}}'

    def whole(self) -> str:
        """The save, for a host that never takes the log."""
        self.catch_up()
        return self.head + ",".join(self._pieces) + self.end()


def _head(game: Game) -> str:
    pairs: list[tuple[str, object]] = [("format", FORMAT), ("version", VERSION)]
    return "{" + _members(pairs + game.origin()) + ',"log":['


def _entry(entry: Entry) -> str:
    """A list without the nulls at its end."""
    at_ms, kind, cell, value, remove, more = entry
    if more:
        return f'[{at_ms},"{kind}",{_json(cell)},{_json(value)},null,{_json(more)}]'
    if remove:
        return f'[{at_ms},"{kind}",{_json(cell)},{_json(value)},{_json(remove)}]'
    if value is not None:
        return f'[{at_ms},"{kind}",{"null" if cell is None else cell},{value}]'
    if cell is not None:
        return f'[{at_ms},"{kind}",{cell}]'
    return f'[{at_ms},"{kind}"]'


def _members(pairs: list[tuple[str, object]]) -> str:
    return ",".join([f'"{key}":{_json(value)}' for key, value in pairs])


def _json(value: object) -> str:
    if isinstance(value, str):
        is_plain = min(value + " ") >= " " and '"' not in value and "\\" not in value
        return '"' + (value if is_plain else "".join([_escape(it) for it in value])) + '"'
    if isinstance(value, dict):
        return "{" + _members([(key, value[key]) for key in sorted(value)]) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join([_json(item) for item in value]) + "]"
    return "null" if value is None else str(value).lower()


def _escape(character: str) -> str:
    return f"\\u{ord(character):04x}" if character < " " or character in '"\\' else character
