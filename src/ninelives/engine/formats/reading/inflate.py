"""Unpacks a zlib stream (RFC 1950 and 1951), for which the two interpreters share no module."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator

_LENGTH_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
_END_OF_BLOCK = 256
_LONGEST_CODE = 15
_ADLER_MODULUS = 65521
_SYMBOL_EFFORT = 4


class _Bits:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, count: int) -> int:
        if self.at + count > 8 * len(self.data):
            raise ValueError
        value = 0
        for place in range(count):
            value |= (self.data[self.at >> 3] >> (self.at & 7) & 1) << place
            self.at += 1
        return value

    def symbol(self, table: dict[int, int]) -> int:
        code = 1
        for _ in range(_LONGEST_CODE):
            code = code << 1 | self.take(1)
            if code in table:
                return table[code]
        raise ValueError

    def align(self) -> None:
        self.at += -self.at % 8


def _table(lengths: list[int]) -> dict[int, int]:
    """Each Huffman code, behind a leading 1 that keeps its length, and its symbol."""
    table, code = {}, 0
    for length in range(1, _LONGEST_CODE + 1):
        for symbol, its_length in enumerate(lengths):
            if its_length == length:
                table[1 << length | code] = symbol
                code += 1
        code <<= 1
    return table


def _lengths(bits: _Bits) -> tuple[list[int], list[int]]:
    literals, distances, count = bits.take(5) + 257, bits.take(5) + 1, bits.take(4) + 4
    first = [0] * len(_LENGTH_ORDER)
    for symbol in _LENGTH_ORDER[:count]:
        first[symbol] = bits.take(3)
    table = _table(first)
    lengths: list[int] = []
    while len(lengths) < literals + distances:
        symbol = bits.symbol(table)
        if symbol < 16:
            lengths.append(symbol)
        elif symbol == 16:
            lengths += lengths[-1:] * (3 + bits.take(2))
        else:
            lengths += [0] * (3 + bits.take(3) if symbol == 17 else 11 + bits.take(7))
    return lengths[:literals], lengths[literals:]


def _ranged(bits: _Bits, symbol: int, group: int) -> int:
    """Lengths and distances come in groups of symbols, each with one more extra bit."""
    extra = symbol // group - 1
    return symbol if extra < 1 else ((group + symbol % group) << extra) + bits.take(extra)


def inflate(data: bytes, limit: int) -> Generator[int, None, bytes]:
    """Raises ValueError if the stream is damaged, or unpacks to more than `limit` bytes."""
    bits, out, is_last = _Bits(data), bytearray(), 0
    bits.take(16)
    while not is_last:
        is_last, kind = bits.take(1), bits.take(2)
        if kind == 0:
            bits.align()
            count, start = bits.take(16), bits.at // 8 + 2
            out.extend(data[start : start + count])
            bits.at = 8 * (start + count)
        elif kind == 3:
            raise ValueError
        else:
            fixed = [8] * 144 + [9] * 112 + [7] * 24 + [8] * 8, [5] * 30
            literals, distances = map(_table, fixed if kind == 1 else _lengths(bits))
            yield 100 * _SYMBOL_EFFORT
            while len(out) <= limit and (symbol := bits.symbol(literals)) != _END_OF_BLOCK:
                if symbol < _END_OF_BLOCK:
                    out.append(symbol)
                else:
                    count = 258 if symbol == 285 else 3 + _ranged(bits, symbol - 257, 4)
                    back = 1 + _ranged(bits, bits.symbol(distances), 2)
                    if back > len(out):
                        raise ValueError
                    for _ in range(count):
                        out.append(out[-back])
                yield _SYMBOL_EFFORT
        if len(out) > limit:
            raise ValueError
    bits.align()
    low, high = 1, 0
    for byte in out:
        low = (low + byte) % _ADLER_MODULUS
        high = (high + low) % _ADLER_MODULUS
    if [bits.take(8) for _ in range(4)] != [high >> 8, high & 255, low >> 8, low & 255]:
        raise ValueError
    return bytes(out)
