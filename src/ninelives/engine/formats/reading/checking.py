"""Joins each find with what stands around it, and refuses one whose clues would mislead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.found import Finding, refusal
from ninelives.engine.formats.reading.maps import clashes_only_in_boxes, is_map, with_map
from ninelives.engine.formats.reading.settling import settled
from ninelives.engine.formats.reading.variants import with_fields

if TYPE_CHECKING:
    from ninelives.engine.formats.reading.found import Effort

_MOST_TITLES = 100
# A title costs each puzzle a search, so it lapses once so many in a row have done without it.
_MOST_UNMOVED = 20


class Checker:
    """A puzzle waits for the next find, which may be its regions or its marks."""

    def __init__(self, assumed: str) -> None:
        """`assumed` is a variant that the caller will add. Marks are judged under its rule."""
        self._assumed = assumed
        self._unmoved = 0
        self.ready: list[Finding] = []
        self._held: Finding | None = None
        self._last = self._mention = ""
        # A title may arrive before the grid above it is whole, so each waits for its line.
        self._titles: list[Finding] = []
        self._heading: dict[str, object] = {}

    def add(self, found: Finding) -> Effort:
        held, puzzle = self._held, found.puzzle
        if found.mention:
            self._titles = self._titles[-_MOST_TITLES:] + [found]
            return
        if found.repeats_last:
            if held and len(found.marks or []) == len(held.puzzle or ""):
                held.marks = found.marks
            elif len(found.marks or []) == len(self._last):
                found.puzzle = self._last
                checked = yield from settled(found, self._assumed)
                self.ready += [checked] if checked.board and checked.board.banned else []
            return
        if puzzle and not found.board and is_map(puzzle):
            has_boxes = held and (not held.board or held.board.box_width)
            if held and has_boxes and len(held.puzzle or "") == len(puzzle):
                found, self._held = with_map(held, puzzle, found.line), None
                if self._heading and found.board:
                    found = self._named(found)
            else:
                found = refusal(found.line, "error-read-map")
        yield from self.release()
        if found.heading is not None:
            self._pass_titles(found.line)
            self._heading, self._mention = found.heading, ""
        elif found.puzzle:
            self._held = found
        else:
            self.ready.append(found)

    def hurry(self) -> Effort:
        """Someone waits for the answer, so only a likely jigsaw is held back."""
        held = self._held
        if held and (held.board or not self._awaits_map(held.puzzle or "")):
            yield from self.release()

    def _awaits_map(self, puzzle: str) -> bool:
        if self._heading.get("board_code"):
            return False
        return "jigsaw" in str(self._heading.get("variant")) or clashes_only_in_boxes(puzzle)

    def release(self) -> Effort:
        held, self._held = self._held, None
        if held:
            self._last = held.puzzle or ""
            if self._heading and not held.board:
                held = self._named(held)
            if self._titles:
                self._pass_titles(held.line)
            mention = (self._assumed if held.marks else "") or self._mention
            checked = yield from settled(held, mention)
            self.ready.append(checked)
            self._unmoved = self._unmoved + 1 if checked is held else 0
            if self._unmoved == _MOST_UNMOVED:
                self._mention = ""
            yield 1

    def close(self) -> Effort:
        """With no puzzle below it, a title is the caption of the one above."""
        if self._titles and not self._mention:
            self._mention = self._titles[0].mention
        yield from self.release()

    def _pass_titles(self, line: int) -> None:
        while self._titles and self._titles[0].line <= line:
            self._mention, self._unmoved = self._titles.pop(0).mention, 0

    def _named(self, found: Finding) -> Finding:
        """A heading's variant holds until the next heading, and its board for one puzzle."""
        fields, self._heading = self._heading, {"variant": self._heading["variant"]}
        regions = found.board.definition.get("regions") if found.board else None
        return with_fields(found, fields | {"regions": regions})
