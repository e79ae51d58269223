"""Finds the puzzles in a text, by its content alone, holding only a few lines at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import plain
from ninelives.engine.formats.reading.found import LINE_LIMIT, Finding, refusal
from ninelives.engine.formats.reading.json_text import Json
from ninelives.engine.formats.reading.symbols import Decoder
from ninelives.engine.formats.reading.text import Text
from ninelives.engine.formats.reading.xml_text import Xml

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def read(lines: Iterable[str]) -> Iterator[Finding]:
    """Yield each puzzle, or the problem in its place, in order. A text with neither yields none."""
    found: list[Finding] = []
    decoder = Decoder()
    text = Text(decoder, found)
    json, xml = Json(decoder, found, text), Xml(found, text)
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            text.close()
            yield from found
            yield refusal(number, "error-line-too-long", limit=LINE_LIMIT)
            return
        line = plain(line)
        markup = xml if xml.wants(line) else json if json.wants(line) else None
        if markup:
            for _ in markup.add(number, line):
                yield from _emptied(found)
        else:
            text.add(number, line)
        yield from _emptied(found)
    text.close()
    json.close()
    xml.close()
    yield from found


def _emptied(found: list[Finding]) -> list[Finding]:
    taken = found[:]
    found.clear()
    return taken
