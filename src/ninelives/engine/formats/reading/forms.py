"""Finds variants in other programs' forms, wherever in a line they stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.reading.characters import (
    DIGITS,
    LETTERS,
    count_of,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.found import Finding, on_board
from ninelives.engine.formats.reading.maps import are_boxes, is_map
from ninelives.engine.formats.reading.symbols import (
    LONG_WORD,
    OBLONG_SIZE_OF,
    SIZE_OF,
    is_long_puzzle,
)
from ninelives.engine.formats.variants.andoku import decode_andoku
from ninelives.engine.formats.variants.killers import (
    SHORT_SYMBOLS,
    decode_long_killer,
    decode_short_killer,
)
from ninelives.engine.formats.variants.solo import decode_solo, read_params

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.formats.variants.parts import Decoded

_LOWER = LETTERS.lower()
_AROUND = '"()[]“”;'
_CLOSING = ".,!?:'`>*"
_SHORTEST_GAME = 12  # characters after the parameters of a Solo id
_SHORTEST_SEED = 5
_FEWEST_ARROWS = 4
_MOST_CELLS_OFF = 12
_MOST_SLIPS = 2
_LONGEST_EXTRA = 2
_MOST_PIECES = 8


def before_comment(text: str) -> str:
    """A comment starts a word. `#12` numbers a puzzle, and `#/` starts an address."""
    text = " " + text.replace("\t", " \t ").partition(" //")[0]
    pieces = text.split(" #", _MOST_PIECES)
    for at, piece in enumerate(pieces):
        first = piece[:_SHORTEST_GAME].split(" ")[0].rstrip(":.,")
        if at and not (made_of(first, DIGITS) or piece[:1] == "/"):
            return " #".join(pieces[:at])
    return "" if text.startswith(" //") else text


def form_words(text: str) -> list[str]:
    return [word for word in words_of(text, _AROUND) if len(word) >= len("9j:a")]


def form_in(line: int, word: str) -> Finding | None:
    """The puzzle or the problem, if the word is meant for one of the forms."""
    for cut, decode in _FORMS:
        text = cut(word)
        if text:
            try:
                return on_board(line, *decode(text))
            except EngineError as error:
                return Finding(line, None, error)
    return None


def _long_killer(word: str) -> str:
    start = max(word.find("3x3::k:"), word.find("3x3:d:k:"))
    return words_of(word[start:], ",|&")[0].rstrip(_CLOSING) if start >= 0 else ""


def _short_killer(word: str) -> str:
    if len(word) < 81 - _MOST_CELLS_OFF or count_of(word, "<>^") < _FEWEST_ARROWS:
        return ""
    # Its arrows are punctuation too, so only the length tells where it ends.
    starts = [0] + [at + 1 for at in range(min(len(word) - 81, 200)) if word[at] in ",|=:'`"]
    for start in starts:
        text, after = word[start : start + 81], word[start + 81 : start + 82]
        is_whole = len(text) == 81 and after in ",|&.!?:'`" and made_of(text, SHORT_SYMBOLS)
        if is_whole and count_of(text[:18], "<>^v") and count_of(text, DIGITS + LETTERS):
            return text
    slips = len([symbol for symbol in word[:100] if symbol not in SHORT_SYMBOLS])
    is_near = len(word) <= 81 + _MOST_CELLS_OFF and slips <= _MOST_SLIPS
    return word if is_near and count_of(word, DIGITS + LETTERS) else ""


def _andoku(word: str) -> str:
    fields = word.split("|", _MOST_PIECES)
    for at in range(len(fields) - 1):
        clues, regions, extra = (fields[at:] + [""])[:3]
        # Anything before the clues is a label or a link's address.
        clues = (words_of(clues, ",:=/'`") or [""])[-1]
        regions = regions.split(",")[0].rstrip(_CLOSING)
        extra = extra.split(",")[0].rstrip(_CLOSING).upper()
        if not is_long_puzzle(clues) or abs(len(clues) - 81) > _MOST_CELLS_OFF:
            continue
        is_flag = len(extra) <= _LONGEST_EXTRA and made_of(extra, LETTERS)
        if _is_meant_for_map(regions) or (is_flag and (not regions or are_boxes(list(regions)))):
            return "|".join([clues, regions, extra if is_flag else ""])
    return ""


def _is_meant_for_map(field: str) -> bool:
    """Even if it is cut short. In a solution no neighbours are alike, and clues have blanks."""
    if len(field) < LONG_WORD or not made_of(field, DIGITS) or field.count("0") > 9 + _MOST_SLIPS:
        return False
    alike = sum([a == b for a, b in zip(field, field[1:])])
    return is_map(field, 9) or (alike > len(field) // 3 and not are_boxes(list(field)))


def _solo(word: str) -> str:
    for mark in ":#":
        pieces = word.split(mark, _MOST_PIECES)
        for before, after in zip(pieces, pieces[1:]):
            params = before[len(before.rstrip(DIGITS + _LOWER)) :]
            if made_of(params[:1], DIGITS):
                text = _solo_id(params, mark, (words_of(after, "|&") or [""])[0].rstrip(_CLOSING))
                if text:
                    return text
    return ""


def _solo_id(params: str, mark: str, game: str) -> str:
    """Nothing, where `4x4:` only labels a puzzle line."""
    try:
        _, box, flags = read_params(params)
    except EngineError:
        is_game = mark == ":" and "_" in game and count_of(game, _LOWER[:8]) > _MOST_SLIPS
        return params + mark + game if is_game and count_of(params, "xj") else ""
    if mark == "#":
        return params + mark if len(game) >= _SHORTEST_SEED and "." not in game else ""
    fields, needed = game.split(","), 1 + (not box) + 2 * ("k" in flags)
    # Further fields are a table's, unless they look like walls.
    if "_" not in "".join(fields[needed:]):
        fields = fields[:needed]
    text = params + mark + ",".join(fields)
    if not count_of(fields[0], _LOWER + "_"):
        return ""
    is_line = len(fields[0]) in SIZE_OF or len(fields[0]) in OBLONG_SIZE_OF
    is_meant = len(game) >= _SHORTEST_GAME or _is_start_of_game(game)
    if flags or not box or (is_meant and not is_line and "." not in game):
        return text
    try:
        decode_solo(text)
    except EngineError:
        return ""
    return text


def _is_start_of_game(text: str) -> bool:
    """Unlike a label's word, givens have no two letters together, except after a `z`."""
    pairs = [a + b for a, b in zip(text, text[1:]) if a != "z"]
    return made_of(text, DIGITS + _LOWER + "_") and not any(made_of(it, _LOWER) for it in pairs)


_FORMS: tuple[tuple[Callable[[str], str], Callable[[str], Decoded]], ...] = (
    (_long_killer, decode_long_killer),
    (_short_killer, decode_short_killer),
    (_andoku, decode_andoku),
    (_solo, decode_solo),
)
