"""The Base64 form of lz-string, in which f-puzzles packs its JSON. MicroPython has no such module.

It is LZW whose codes grow by a bit as the dictionary does. Each code goes lowest bit first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# An address turns a plus into a space, and the form made for addresses has a dash for the slash.
SYMBOLS = ALPHABET + " -"
_NEW_BYTE, _NEW_WIDE, _END = 0, 1, 2
_CODE_EFFORT = 4
_CODES_PER_PAUSE = 16
_MIRRORED = [sum([(value >> bit & 1) << 5 - bit for bit in range(6)]) for value in range(64)]
_BITS = dict(zip(SYMBOLS.encode(), _MIRRORED + _MIRRORED[62:]))


class TooLongError(ValueError):
    pass


class _Bits:
    def __init__(self, code: bytes) -> None:
        self.used = 0
        self._code = code
        self._held = self._count = 0

    def take(self, count: int) -> int:
        while self._count < count:
            if self.used == len(self._code) or self._code[self.used] not in _BITS:
                raise ValueError
            self._held |= _BITS[self._code[self.used]] << self._count
            self._count += 6
            self.used += 1
        value = self._held & (1 << count) - 1
        self._held >>= count
        self._count -= count
        return value


def unpack(code: str, limit: int) -> Generator[int, None, tuple[str, int]]:
    """The text, and how much of `code` it took: it marks its own end. Damage is a ValueError."""
    bits = _Bits(code.encode())
    words, last = ["", "", ""], ""
    pieces: list[str] = []
    length, width = 0, 2
    while True:
        # The word that the last code began has its number already.
        while len(words) + bool(last) > 1 << width:
            width += 1
        number = bits.take(width)
        if number == _END:
            return "".join(pieces), bits.used
        if number < _END:
            point = bits.take(16 if number == _NEW_WIDE else 8)
            # MicroPython takes no half of a surrogate pair, and no rule depends on one.
            word = "?" if 0xD800 <= point <= 0xDFFF else chr(point)
            words.append(word)
        elif number < len(words):
            word = words[number]
        elif number == len(words) and last:
            word = last + last[0]
        else:
            raise ValueError
        length += len(word)
        if length > limit:
            raise TooLongError
        if last:
            words.append(last + word[0])
        pieces.append(word)
        last = word
        if len(pieces) % _CODES_PER_PAUSE == 0:
            yield _CODES_PER_PAUSE * _CODE_EFFORT


def pack(text: str) -> str:
    """As `compressToBase64` does, for ASCII."""
    numbers: dict[str, int] = {}
    unsent: set[str] = set()
    fields: list[tuple[int, int]] = []  # a value, and its count of bits
    entries, width, word = _END + 1, 2, ""
    for symbol in list(text) + [""]:
        if symbol and symbol not in numbers:
            numbers[symbol] = len(numbers) + _END + 1
            unsent.add(symbol)
        if symbol and word + symbol in numbers:
            word += symbol
            continue
        if word in unsent:
            unsent.remove(word)
            fields += [(_NEW_BYTE, width), (ord(word), 8)]
            entries += 1
        elif word:
            fields.append((numbers[word], width))
        entries += bool(word)
        while entries > 1 << width:
            width += 1
        numbers[word + symbol] = len(numbers) + _END + 1
        word = symbol
    code, held, count = [], 0, 0
    for value, bits in fields + [(_END, width), (0, 6)]:
        held |= value << count
        count += bits
        while count >= 6:
            code.append(ALPHABET[_MIRRORED[held & 63]])
            held >>= 6
            count -= 6
    return "".join(code) + "=" * (-len(code) % 4)
