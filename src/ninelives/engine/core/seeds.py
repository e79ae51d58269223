"""From seed text, which the host has normalised, to a 64-bit number."""

from __future__ import annotations

from ninelives.engine.core.errors import EngineError

SEED_LIMIT = 200
MASK_64 = 0xFFFFFFFFFFFFFFFF
_FNV_OFFSET = 0xCBF29CE484222325
_FNV_PRIME = 0x100000001B3


def fnv1a(text: str) -> int:
    digest = _FNV_OFFSET
    for byte in text.encode():
        digest = (digest ^ byte) * _FNV_PRIME & MASK_64
    return digest


def read_seed(text: object) -> tuple[str, int]:
    """Return the seed as players see it (a number in decimal, or the text) and its number."""
    if not isinstance(text, str) or not text:
        raise EngineError("error-seed")
    if len(text) > SEED_LIMIT:
        raise EngineError("error-seed-too-long", limit=SEED_LIMIT)
    digits, base = (text[2:], 16) if text.startswith("0x") else (text, 10)
    allowed = "0123456789abcdef"[:base]
    if digits and all(digit in allowed for digit in digits):
        # The extra zeros keep digits such as "0b1" from being read as a prefix.
        number = int("00" + digits, base)
        if number <= MASK_64:
            return str(number), number
    return text, fnv1a(text)
