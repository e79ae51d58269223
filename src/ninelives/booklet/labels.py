"""The words around a board. What the fonts cannot show is never drawn as an empty box."""

import unicodedata

from ninelives.booklet.canvas import Canvas, Type
from ninelives.booklet.contents import Item
from ninelives.booklet.shapes import is_tinted
from ninelives.booklet.words import Words
from ninelives.engine.board.board import VARIANTS
from ninelives.engine.core.seeds import read_seed
from ninelives.wording import rules_of

# These only choose how an emoji looks.
_INVISIBLE = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))


def tidy_title(title: str) -> str:
    """One line, with what a terminal could not decode made into the replacement character."""
    whole = "".join("\ufffd" if unicodedata.category(sign) == "Cs" else sign for sign in title)
    return " ".join(unicodedata.normalize("NFC", whole).translate(_INVISIBLE).split())


def spell_out(canvas: Canvas, text: str) -> str:
    return "".join(sign if canvas.can_show(sign) else f"[U+{ord(sign):04X}]" for sign in text)


def lacking(canvas: Canvas, text: str) -> str:
    return "".join(sign for sign in dict.fromkeys(text) if not canvas.can_show(sign))


def _variant_name(words: Words, variant: str) -> str:
    return words.say(f"game-name-{'diagonal' if variant == 'x' else variant}")


def name_of(words: Words, item: Item) -> str:
    game = words.say(f"game-name-{item.game}") if item.game else f"{item.size}×{item.size}"
    if item.board.variant != "classic":
        game = " ".join(_variant_name(words, part) for part in item.board.variant.split("+"))
    if item.level:
        return f"{game}  ·  {words.say(f'level-name-{item.level}')}"
    return game if item.rating is None else f"{game}  ·  {words.say('booklet-beyond')}"


def origin_of(words: Words, canvas: Canvas, item: Item, look: Type, room: float) -> str:
    """The rating, or a seed that can be typed back: its text if legible, else its number."""
    if item.seed is None:
        if item.rating is None:
            return words.say("booklet-unrated")
        message_id = "booklet-estimate" if item.is_estimate else "booklet-rating"
        return words.say(message_id, rating=f"{item.rating:.1f}")
    label = words.say("booklet-seed", seed=item.seed)
    legible = all(map(canvas.can_show, label)) and "  " not in label
    if legible and canvas.measure(label, look) <= room:
        return label
    return words.say("booklet-seed", seed=read_seed(item.seed)[1])


def _shared(choices: set[str], otherwise: str) -> str:
    return min(choices) if len(choices) == 1 else otherwise


def puzzles_note(words: Words, items: list[Item], solution_pages: list[int]) -> str:
    """The rule, and where the solutions are."""
    kinds = {words.say(f"sheet-each-{item.symbols}", size=item.size) for item in items}
    what = _shared(kinds, words.say("sheet-each-symbol"))
    shape = _shared({item.board.kinds[2 * item.size] for item in items}, "either")
    rule = words.say("sheet-rule", shape=words.say(f"sheet-shape-{shape}"), what=what)
    first, last = solution_pages[0], solution_pages[-1]
    if first == last:
        return f"{rule} {words.say('booklet-solutions-page', page=first)}"
    return f"{rule} {words.say('booklet-solutions-pages', first=first, last=last)}"


def variant_rules(words: Words, items: list[Item]) -> list[tuple[str, str]]:
    """The name and the rule of each variant among some puzzles."""
    rules: dict[str, str] = {}
    for item in items:
        stated = rules_of(item.board, words.language)
        for part in {*item.board.variant.split("+")} - {"classic"}:
            if part in stated:
                rules.setdefault(part, stated[part])
            else:
                # Its diagonals or windows are not the usual ones.
                rules[part] = words.say(f"booklet-odd-{part}")
    named = [(_variant_name(words, part), rules[part]) for part in VARIANTS if part in rules]
    if any(item.board.banned for item in items):
        named.append((words.say("booklet-marks"), words.say("rule-marks")))
    return named


def clues_note(words: Words, items: list[Item]) -> str:
    grounds = {"discs" if is_tinted(item.board) else "cells" for item in items if any(item.clues)}
    ground = _shared(grounds, "either")
    return words.say(f"booklet-clues-{ground}") if grounds else ""
