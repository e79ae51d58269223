"""Where the commands get their puzzles: an argument, a file or standard input."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ninelives import puzzle_files
from ninelives.engine.board.facts import facts_of
from ninelives.givens import Given, read_given
from ninelives.messages import NineLivesError, say

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import BoardFacts

_FILE_NAME = re.compile(r"[/\\]|\.(?![a-px]+$)[a-z]{2,10}$", re.IGNORECASE)
# Solo ids can be short, and then look like names.
_SOLO_ID = re.compile(r"\d+(x\d+)?[a-z]*[:#]")
_LINK = re.compile(r"://|#/play\?|/.*\?.*=")
_PUZZLE_SYMBOL = re.compile(r"[-.0-9*_,;|\s\[\]]", re.IGNORECASE)
_PUZZLE_SHARE = 0.8
_LONGEST_NAME = 255
_SHORTEST_9X9 = 81
_STANDARD_INPUT = 0


class Entry(NamedTuple):
    """A clean puzzle line, or else the problem that was found in its place."""

    puzzle: str | None
    problem: str | None = None
    line: int | None = None
    share: float | None = None  # of the file, read so far
    facts: BoardFacts | None = None  # unless the board is the usual one

    def row(self) -> dict[str, object]:
        return {"puzzle": self.puzzle, **(self.facts or {"variant": "classic"})}

    def given(self) -> Given:
        """For the library, which is quickest with a plain line."""
        return self.puzzle if self.puzzle and not self.facts else self.row()

    def located(self, message: str) -> str:
        """The message, after the entry's line if the input has several."""
        if self.line is None:
            return message
        return say("error-on-line", line=str(self.line), reason=message)


def read_puzzles(source: str, variant: str | None = None) -> Iterator[Entry]:
    """Yield the puzzles of a source one by one. A source that cannot be read is a problem too."""
    entry = None
    entries = _from_argument if is_puzzle_text(source) else _from_file
    try:
        for entry in entries(source, "" if variant in (None, "classic") else str(variant)):
            yield _under(variant, entry) if variant else entry
    except OSError as error:
        yield Entry(None, say("error-file", path=source, reason=error.strerror or str(error)))
    else:
        if entry is None:
            yield Entry(None, say("error-no-puzzles"))


def _under(variant: str, entry: Entry) -> Entry:
    if not entry.puzzle:
        return entry
    try:
        return entry._replace(facts=facts_of(read_given(entry.row(), variant)[0]))
    except NineLivesError as error:
        return Entry(None, entry.located(str(error)), entry.line, entry.share)


def is_puzzle_text(source: str) -> bool:
    """Tell a puzzle, even a mistyped one, from the name of a file, even a missing one."""
    if source == "-" or os.path.exists(source):
        return False
    if "\n" in source or len(source) > _LONGEST_NAME or _LINK.search(source):
        return True
    if _SOLO_ID.match(source):
        return True
    if _FILE_NAME.search(source):
        return False
    symbols = len(_PUZZLE_SYMBOL.findall(source))
    return len(source) >= _SHORTEST_9X9 or symbols >= _PUZZLE_SHARE * len(source)


def _from_argument(text: str, variant: str) -> Iterator[Entry]:
    numbered = "\n" in text.strip()
    for found in puzzle_files.read_text(text, variant):
        yield _entry(found, found["line"] if numbered else None, None)


def _from_file(source: str, variant: str) -> Iterator[Entry]:
    is_piped = source == "-"
    with open(_STANDARD_INPUT if is_piped else source, "rb", closefd=not is_piped) as stream:
        size = os.fstat(stream.fileno()).st_size if stream.seekable() else 0
        for found in puzzle_files.read_stream(stream, variant):
            yield _entry(found, found["line"], stream.tell() / size if size else None)


def _entry(found: puzzle_files.ReadPuzzle, line: int | None, share: float | None) -> Entry:
    entry = Entry(found["puzzle"], None, line, share, facts=found.get("facts"))
    if problem := found["problem"]:
        return entry._replace(problem=entry.located(str(problem)))
    return entry
