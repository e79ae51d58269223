"""What stands beside some clues counts as a rule where they have no one solution without it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.found import Finding, clues_of
from ninelives.engine.formats.reading.marks import on_its_marks
from ninelives.engine.formats.reading.variants import with_fields
from ninelives.engine.solving.solver import solve

if TYPE_CHECKING:
    from collections.abc import Generator

_STEP_LIMIT = 20_000
_SLICE_EFFORT = 400


def settled(found: Finding, mention: str) -> Generator[int, None, Finding]:
    """`mention` is a variant that a title names, which may be no more than a figure of speech."""
    mention = "" if found.board else mention
    if not (found.doubt or found.marks or mention):
        return found
    count = yield from _solutions(found)
    if count == 1:
        return found
    if found.doubt:
        return Finding(found.line, None, found.doubt)
    # Only a jigsaw takes a rule away, so no other variant can give a solution where there is none.
    could_help = count == 2 or (count == 0 and "jigsaw" in mention)
    named = with_fields(found, {"variant": mention}) if mention and could_help else None
    if named and named.puzzle and (yield from _solutions(named)) == 1:
        return named
    if found.marks and count == 2:
        for each in [found, named] if named and named.puzzle else [found]:
            marked = on_its_marks(each)
            if (yield from _solutions(marked)) == 1:
                return marked
    return named if named and named.problem else found


def _solutions(found: Finding) -> Generator[int, None, int | None]:
    work = solve(*clues_of(found), step_limit=_STEP_LIMIT)
    while True:
        yield _SLICE_EFFORT
        try:
            next(work)
        except StopIteration as done:
            return None if done.value is None else len(done.value)
