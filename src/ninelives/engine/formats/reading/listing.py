"""All that the reader finds in a text, as JSON data for the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.reading.reader import Reader

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.reading.found import Finding
    from ninelives.engine.formats.reading.protocol import Found

_EFFORT_PER_SLICE = 400


def list_puzzles(lines: object) -> Work[list[Found]]:
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise EngineError("error-puzzle")
    entries: list[Found] = []
    reader, spent = Reader(), 0
    for number, line in enumerate(lines):
        reader.add(line)
        for effort in reader.end_line():
            spent += effort
            if spent >= _EFFORT_PER_SLICE:
                spent = 0
                yield number / len(lines)
        entries.extend(map(_describe, reader.take()))
    for _ in reader.close():
        yield 1.0
    return entries + [_describe(found) for found in reader.take()]


def _describe(found: Finding) -> Found:
    error = found.problem
    return {
        "line": found.line,
        "puzzle": found.puzzle,
        "problem": {"id": error.message_id, "args": error.arguments} if error else None,
    }
