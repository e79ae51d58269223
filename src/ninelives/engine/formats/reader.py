"""Finds the puzzles in a text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ninelives.engine.errors import EngineError
from ninelives.engine.formats.found import Found
from ninelives.engine.formats.lines import read_line, write_line


def read(lines: Iterable[str]) -> Iterator[Found]:
    """Yield each puzzle, or the problem in its place, in order."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield Found(number, write_line(*read_line(line.strip())))
            except EngineError as error:
                yield Found(number, None, error)
