"""What the reader finds in a text, as JSON data for the page.

The text comes in pieces, and each is answered with a few finds: MicroPython's time to write
JSON grows with the square of its length. After the last piece, empty ones fetch what is left.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.facts import facts_of, is_drawn
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.formats.reading.reader import Reader

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.reading.found import Effort, Finding
    from ninelives.engine.formats.reading.protocol import Found

_EFFORT_PER_SLICE = 400
_ENTRIES_PER_ANSWER = 256

# Only one text is read at a time: a new one takes the place of any that was given up.
_reader: Reader | None = None


def list_puzzles(args: dict[str, object]) -> Work[list[Found]]:
    global _reader
    text, is_last = args.get("text"), args.get("more") is not True
    reader = _reader if args.get("continues") is True else Reader()
    if not isinstance(text, str) or reader is None:
        raise EngineError("error-puzzle")
    _reader = reader
    spent = 0
    for effort in _feed(reader, text, is_last):
        spent += effort
        if spent >= _EFFORT_PER_SLICE:
            spent = 0
            yield 0.0
    return [_describe(found) for found in reader.take(_ENTRIES_PER_ANSWER)]


def _feed(reader: Reader, text: str, is_last: bool) -> Effort:
    for index, part in enumerate(text.split("\n")):
        if index:
            yield from reader.end_line()
        yield from reader.add(part)
    if is_last:
        yield from reader.end_line()
        yield from reader.close()


def _describe(found: Finding) -> Found:
    error = found.problem
    described: Found = {
        "line": found.line,
        "puzzle": found.puzzle,
        "problem": {"id": error.message_id, "args": error.arguments} if error else None,
    }
    if found.board:
        facts = described["facts"] = facts_of(found.board)
        if is_drawn(facts):
            described["board_code"] = write_board_code(found.board)
    return described
