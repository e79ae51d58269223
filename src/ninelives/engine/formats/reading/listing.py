"""All that the reader finds in a text, as JSON data for the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.reading.reader import read

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.reading.protocol import Found, ReadingProblem

_ENTRIES_PER_SLICE = 16


def list_puzzles(lines: object) -> Work[list[Found]]:
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise EngineError("error-puzzle")
    entries: list[Found] = []
    for found in read(lines):
        if len(entries) % _ENTRIES_PER_SLICE == 0:
            yield found.line / len(lines)
        error = found.problem
        problem: ReadingProblem | None = (
            {"id": error.message_id, "args": error.arguments} if error else None
        )
        entries.append({"line": found.line, "puzzle": found.puzzle, "problem": problem})
    return entries
