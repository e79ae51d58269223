"""Puzzles from text and from files, in whatever encoding they were saved."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NotRequired, TextIO, TypedDict

from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.protocol import BoardFacts
from ninelives.messages import NineLivesError

# UTF-32's marks come first, because one of them starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SIGNATURES = json.loads(Path(__file__).with_name("signatures.json").read_bytes())
_SAMPLE_BYTES = 512
_PART_LENGTH = 4096
_AS_WINDOWS = "ninelives-windows-1252"


class ReadPuzzle(TypedDict):
    """Either `puzzle` is a clean puzzle line, or `problem` says why not. `line` counts from 1."""

    line: int
    puzzle: str | None
    problem: NineLivesError | None
    facts: NotRequired[BoardFacts]
    """The board, unless it is the usual one for the line's length."""


def read_puzzles(source: str | bytes | os.PathLike[str]) -> Iterator[ReadPuzzle]:
    """Yield each puzzle in a text, in bytes, or in the file at a `Path`."""
    if isinstance(source, str):
        yield from read_text(source)
    elif isinstance(source, bytes):
        yield from read_stream(io.BufferedReader(io.BytesIO(source)))
    else:
        with open(os.fspath(source), "rb") as stream:
            yield from read_stream(stream)


def read_text(text: str, variant: str = "") -> Iterator[ReadPuzzle]:
    """With the `variant` that the caller will add, pencil marks are judged under its rule."""
    return _read(io.StringIO(text, newline=None), False, variant)


def read_stream(stream: io.BufferedReader[Any], variant: str = "") -> Iterator[ReadPuzzle]:
    """The same for an open file or pipe, which is read no further than is needed."""
    start = stream.peek(_SAMPLE_BYTES)
    for kind in _SIGNATURES["kinds"]:
        if re.match(kind["start"].encode(), start[: _SIGNATURES["startBytes"]], re.DOTALL):
            yield from _read_binary(stream, kind)
            return
    with _decoded(stream) as text:
        yield from _read(text, not stream.seekable(), variant)


def _read_binary(stream: io.BufferedReader[Any], kind: dict[str, str]) -> Iterator[ReadPuzzle]:
    """A document or an archive may hold puzzles in plain text. If not, one refusal says it all."""
    searched = _SIGNATURES["searchedBytes"]
    wider = io.BufferedReader(stream, searched)
    with _decoded(wider) as text:
        if re.search(kind["puzzle"].encode(), wider.peek(searched)):
            entries, earlier = _read(text), []
            for entry in entries:
                earlier.append(entry)
                if entry["puzzle"]:
                    yield from earlier
                    yield from entries
                    return
        yield {"line": 1, "puzzle": None, "problem": NineLivesError(kind["refusal"])}


def _decoded(stream: io.BufferedReader[Any]) -> TextIO:
    encoding = _encoding(stream.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES])
    errors = _AS_WINDOWS if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(stream, encoding, errors)


def _read(text: TextIO, is_live: bool = False, variant: str = "") -> Iterator[ReadPuzzle]:
    # Imported here, so that a program that only plays does not pay for the reader.
    from ninelives.engine.formats.reading.reader import read

    for found in read(iter(lambda: text.readline(_PART_LENGTH), ""), is_live, variant):
        error = found.problem
        problem = NineLivesError(error.message_id, error.arguments) if error else None
        entry: ReadPuzzle = {"line": found.line, "puzzle": found.puzzle, "problem": problem}
        if found.board:
            entry["facts"] = facts_of(found.board)
        yield entry


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, the zero bytes around ASCII characters tell.
    zeros = [start[offset::4].count(0) for offset in range(4)]
    if sum(zeros) * 8 <= len(start):
        return "utf-8"
    if sum(zeros) * 2 > len(start) + 1 and len(start) % 4 == 0:
        return "utf-32-be" if zeros[0] > zeros[3] else "utf-32-le"
    return "utf-16-be" if zeros[0] + zeros[2] > zeros[1] + zeros[3] else "utf-16-le"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are no UTF-8 are taken for Windows' western code page."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)
