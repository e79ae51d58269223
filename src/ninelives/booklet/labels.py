"""The words around a board. What the fonts cannot show is never drawn as an empty box."""

import unicodedata

from ninelives.booklet.canvas import Canvas, Type
from ninelives.booklet.contents import Item, Symbols
from ninelives.engine.core.seeds import read_seed
from ninelives.messages import say

_WHAT_TO_PLACE = {
    Symbols.CATS: "each cat",
    Symbols.COLOURS: "each colour",
    Symbols.LETTERS: "1 to 9 and A to C",
    Symbols.HEX: "0 to F",
}
# These only choose how an emoji looks.
_INVISIBLE = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))


def tidy_title(title: str) -> str:
    """One line, with what a terminal could not decode made into the replacement character."""
    whole = "".join("\ufffd" if unicodedata.category(sign) == "Cs" else sign for sign in title)
    return " ".join(unicodedata.normalize("NFC", whole).translate(_INVISIBLE).split())


def spell_out(canvas: Canvas, text: str) -> str:
    return "".join(sign if canvas.can_show(sign) else f"[U+{ord(sign):04X}]" for sign in text)


def name_of(item: Item) -> str:
    game = say(f"game-name-{item.game}") if item.game else f"{item.size}×{item.size}"
    if item.level:
        return f"{game}  ·  {say(f'level-name-{item.level}')}"
    return game if item.rating is None else f"{game}  ·  Beyond Extreme"


def origin_of(canvas: Canvas, item: Item, look: Type, room: float) -> str:
    """The rating, or a seed that can be typed back: its text if legible, else its number."""
    if item.seed is None:
        return "Too hard to rate" if item.rating is None else f"Rating {item.rating:.1f}"
    label = f"Seed {item.seed}"
    legible = all(map(canvas.can_show, label)) and "  " not in label
    if legible and canvas.measure(label, look) <= room:
        return label
    return f"Seed {read_seed(item.seed)[1]}"


def rule_for(items: list[Item]) -> str:
    kinds = {_WHAT_TO_PLACE.get(item.symbols, f"1 to {item.size}") for item in items}
    what = kinds.pop() if len(kinds) == 1 else "each symbol"
    return f"Every row, column and box holds {what} exactly once."
