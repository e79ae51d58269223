"""The words around a board. What the fonts cannot show is never drawn as an empty box."""

import unicodedata

from ninelives.booklet.canvas import Canvas, Type
from ninelives.booklet.contents import Item, Symbols
from ninelives.booklet.shapes import is_tinted
from ninelives.engine.board.board import VARIANTS
from ninelives.engine.core.seeds import read_seed
from ninelives.messages import say
from ninelives.wording import rules_of

_WHAT_TO_PLACE = {
    Symbols.CATS: "each cat",
    Symbols.COLOURS: "each colour",
    Symbols.LETTERS: "1 to 9 and A to C",
    Symbols.HEX: "0 to F",
}
# For boards whose diagonals or windows are not the usual ones.
_ODD_RULES = {
    "x": "Nothing repeats on a shaded diagonal.",
    "windoku": "Nothing repeats in a shaded window.",
}
# These only choose how an emoji looks.
_INVISIBLE = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))


def tidy_title(title: str) -> str:
    """One line, with what a terminal could not decode made into the replacement character."""
    whole = "".join("\ufffd" if unicodedata.category(sign) == "Cs" else sign for sign in title)
    return " ".join(unicodedata.normalize("NFC", whole).translate(_INVISIBLE).split())


def spell_out(canvas: Canvas, text: str) -> str:
    return "".join(sign if canvas.can_show(sign) else f"[U+{ord(sign):04X}]" for sign in text)


def _variant_name(variant: str) -> str:
    return say(f"game-name-{'diagonal' if variant == 'x' else variant}")


def name_of(item: Item) -> str:
    game = say(f"game-name-{item.game}") if item.game else f"{item.size}×{item.size}"
    if item.board.variant != "classic":
        game = " ".join(map(_variant_name, item.board.variant.split("+")))
    if item.level:
        return f"{game}  ·  {say(f'level-name-{item.level}')}"
    return game if item.rating is None else f"{game}  ·  Beyond Extreme"


def origin_of(canvas: Canvas, item: Item, look: Type, room: float) -> str:
    """The rating, or a seed that can be typed back: its text if legible, else its number."""
    if item.seed is None:
        word = "Rating" if item.board.is_classic else "Estimated rating"
        return "Too hard to rate" if item.rating is None else f"{word} {item.rating:.1f}"
    label = f"Seed {item.seed}"
    legible = all(map(canvas.can_show, label)) and "  " not in label
    if legible and canvas.measure(label, look) <= room:
        return label
    return f"Seed {read_seed(item.seed)[1]}"


def rule_for(items: list[Item]) -> str:
    kinds = {_WHAT_TO_PLACE.get(item.symbols, f"1 to {item.size}") for item in items}
    what = kinds.pop() if len(kinds) == 1 else "each symbol"
    shapes = " or ".join(sorted({item.board.kinds[2 * item.size] for item in items}))
    return f"Every row, column and {shapes} holds {what} exactly once."


def variant_rules(items: list[Item]) -> list[tuple[str, str]]:
    """The name and the rule of each variant among some puzzles."""
    rules: dict[str, str] = {}
    for item in items:
        stated = rules_of(item.board)
        for part in {*item.board.variant.split("+")} - {"classic"}:
            if part not in stated or part not in rules:
                rules[part] = stated.get(part, _ODD_RULES.get(part, ""))
    named = [(_variant_name(part), rules[part]) for part in VARIANTS if part in rules]
    return named + [("Marks", say("rule-marks"))] * any(item.board.banned for item in items)


def clues_note(items: list[Item]) -> str:
    given = [item.board for item in items if any(item.clues)]
    grounds = " or ".join(sorted({"discs" if is_tinted(board) else "cells" for board in given}))
    return f"The clues are on shaded {grounds}." if given else ""
