"""A list of whole numbers as letters and digits, which no mail or chat program will reformat.

A code is `NL`, its version, the length of its body, the body and a checksum. Later versions must
keep this envelope, so that an older game can tell a newer code from a damaged one.
"""

from __future__ import annotations

from hashlib import sha256

from ninelives.engine.core.errors import EngineError

VERSION = 1
CODE_LIMIT = 20_000
# Room for the address, and for the quoting and line breaks of a mail.
TEXT_LIMIT = 2 * CODE_LIMIT
DAMAGED = "error-share-damaged"

_MARK = "NL"
_PATH = "shared"
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_DIGITS = "0123456789"
_CHECKSUM_LENGTH = 7
# The clues of a 16 by 16 board take 184.
_LONGEST_NUMBER = 200


def write_number(number: int) -> str:
    """Its tens in base 52 as letters, then its last digit, which also marks its end."""
    tens, digit = divmod(number, 10)
    text = str(digit)
    while tens:
        tens, letter = divmod(tens - 1, len(_LETTERS))
        text = _LETTERS[letter] + text
    return text


def _read_number(text: str, start: int) -> tuple[int, int]:
    """The number at `start`, and where the next one starts."""
    tens = 0
    for offset, symbol in enumerate(text[start : start + _LONGEST_NUMBER]):
        if symbol in _DIGITS:
            return tens * 10 + int(symbol), start + offset + 1
        if symbol not in _LETTERS:
            break
        tens = tens * len(_LETTERS) + _LETTERS.index(symbol) + 1
    raise EngineError(DAMAGED)


def read_numbers(text: str, position: int = 0) -> list[int]:
    numbers = []
    while position < len(text):
        number, position = _read_number(text, position)
        numbers.append(number)
    return numbers


def _checksum(text: str) -> str:
    digest = sha256(text.encode()).digest()
    return "".join([_LETTERS[byte % len(_LETTERS)] for byte in digest[:_CHECKSUM_LENGTH]])


def seal(numbers: list[int], version: int = VERSION) -> str:
    body = "".join([write_number(number) for number in numbers])
    text = _MARK + write_number(version) + write_number(len(body)) + body
    if len(text) + _CHECKSUM_LENGTH > CODE_LIMIT:
        raise EngineError("error-share-too-long", limit=CODE_LIMIT)
    return text + _checksum(text)


def unseal(text: object) -> tuple[str, list[int]]:
    """Find the code in a link or a message. Returns it, made clean, and its numbers."""
    if not isinstance(text, str):
        raise EngineError("error-share-missing")
    if len(text) > TEXT_LIMIT:
        raise EngineError("error-share-too-long", limit=TEXT_LIMIT)
    words = _words(text)
    joined = "".join(words)
    start = _start_of_code(joined)
    version, position = _read_number(joined, start + len(_MARK))
    length, position = _read_number(joined, position)
    if length > CODE_LIMIT:
        raise EngineError(DAMAGED)
    end = position + length + _CHECKSUM_LENGTH
    sealed = joined[start : position + length]
    code = sealed + _checksum(sealed)
    if code != joined[start:end] or not _ends_a_word(words, end):
        raise EngineError(DAMAGED)
    if version != VERSION:
        raise EngineError("error-share-newer" if version > VERSION else DAMAGED)
    return code, read_numbers(sealed, position - start)


def _words(text: str) -> list[str]:
    """The runs of ASCII letters and digits. Whatever lies between them was added on the way."""
    kept = _LETTERS + _DIGITS
    return "".join([symbol if symbol in kept else " " for symbol in text]).split()


def _start_of_code(joined: str) -> int:
    in_link = joined.find(_PATH + _MARK)
    if in_link >= 0:
        return in_link + len(_PATH)
    starts = [joined.index(_MARK + digit) for digit in _DIGITS if _MARK + digit in joined]
    if starts:
        return min(starts)
    looks_like_one = _PATH in joined or joined.startswith(_MARK)
    raise EngineError(DAMAGED if looks_like_one else "error-share-missing")


def _ends_a_word(words: list[str], end: int) -> bool:
    for word in words:
        end -= len(word)
        if end <= 0:
            break
    return end == 0
