"""Version 1 of the save format, which is read but no longer written. Never change this.

It has no budgets, and its checksum is that of its whole text. A mark that was erased left its
log, and was counted in `erased`.
"""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ninelives.engine.core.work import Work

_HEAD_KEYS = (
    "format",
    "version",
    "generator",
    "rules",
    "size",
    "level",
    "seed",
    "puzzle",
    "solution",
    "relaxed",
    "imported",
)
_ENTRIES_PER_SLICE = 256
_CHECKSUM_DIGITS = 16


def known_fields(save: Mapping[str, object]) -> dict[str, object]:
    """Only what the checksum covers."""
    return {key: save[key] for key in _HEAD_KEYS + ("log", "at_ms", "erased") if key in save}


def checksum(save: Mapping[str, Any]) -> Work[str]:
    """Write the text again, whatever has happened to its spacing. Its log has been replayed."""
    head = ",".join([f'"{key}":{_json(save[key])}' for key in _HEAD_KEYS if key in save])
    digest, log = sha256(("{" + head + ',"log":[').encode()), save["log"]
    for index, entry in enumerate(log):
        digest.update((("," if index else "") + _json(entry)).encode())
        if (index + 1) % _ENTRIES_PER_SLICE == 0:
            yield 1.0
    end = '],"at_ms":' + _json(save["at_ms"])
    if save.get("erased"):
        end += ',"erased":' + _json(save["erased"])
    digest.update(end.encode())
    return hexlify(digest.digest()).decode()[:_CHECKSUM_DIGITS]


def _json(value: object, depth: int = 3) -> str:
    """What no save of this version held comes out as something that no checksum matches."""
    if isinstance(value, str):
        spelt = [f"\\u{ord(it):04x}" if it < " " or it in '"\\' else it for it in value]
        return '"' + "".join(spelt) + '"'
    if isinstance(value, list) and depth:
        return "[" + ",".join([_json(item, depth - 1) for item in value]) + "]"
    if isinstance(value, (bool, int)):
        return str(value).lower()
    return "null" if value is None else "?"
