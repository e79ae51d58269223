"""A board and its clues, from whatever a caller gives as a puzzle."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from math import isqrt
from typing import TYPE_CHECKING, TypeAlias

from ninelives.engine.board.board import BOXES, classic_board
from ninelives.engine.board.facts import FACTS, board_of, facts_of, is_drawn
from ninelives.engine.board.lines import read_cells, read_line
from ninelives.engine.core.errors import EngineError
from ninelives.messages import NineLivesError, worded_errors

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import Cage

Cell: TypeAlias = int | str | None
# A line of text, a result that holds `puzzle`, or a grid: its rows, or all its cells.
Given: TypeAlias = str | Mapping[str, object] | Sequence[Sequence[Cell] | Cell]
# Results that each hold `puzzle`.
Several: TypeAlias = Sequence[Mapping[str, object]]

# No mistyped puzzle line looks like this, and every link, id and code does.
_OTHER_FORMAT = r"[:/<{]|^[^|]{81}\||^N4Ig"


def read_given(
    puzzle: Given,
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> tuple[Board, list[int]]:
    """The arguments may add to what the puzzle states of its board, but never take from it."""
    if isinstance(puzzle, str) and variant is None and regions is None and cages is None:
        try:
            size, clues = read_line(puzzle)
            return classic_board(size), clues
        except EngineError:
            pass  # A plain line is the common case, and pays for nothing below.
    with worded_errors():
        is_text = isinstance(puzzle, str) and regions is None
        board, clues = _from_text(str(puzzle)) if is_text else _from_row(puzzle, regions)
        if (variant, regions, cages) != (None, None, None):
            board = _joined(board, variant_name(variant), {"regions": regions, "cages": cages})
        return board, clues


def is_several(puzzle: object) -> TypeIs[Several]:
    return isinstance(puzzle, list | tuple) and all(isinstance(it, Mapping) for it in puzzle)


def variant_name(variant: str | None) -> str:
    """As rows name it. The page calls `x` Diagonal, so that is understood too."""
    if variant is None or variant == "classic":
        return "classic"
    from ninelives.engine.board.variants.naming import parts_of

    if isinstance(variant, str):
        variant = re.sub(r"\bdiagonal\b", "x", variant.strip().lower())
    with worded_errors():
        return "+".join(parts_of(variant)) or "classic"


def _from_text(text: str) -> tuple[Board, list[int]]:
    text = text.strip()
    try:
        size, clues = read_line(text)
    except EngineError:
        from ninelives.puzzle_files import read_puzzles

        found = [] if "\n" in text else list(read_puzzles(text))
        if len(found) != 1 or not ("facts" in found[0] or re.search(_OTHER_FORMAT, text)):
            raise
        return _from_row(found[0])
    return classic_board(size), clues


def _from_row(row: object, regions: list[int] | None = None) -> tuple[Board, list[int]]:
    if not isinstance(row, str | Mapping):
        from ninelives.grid_rows import line_of

        row = line_of(row, regions is not None)
    if isinstance(row, str):
        row = {"puzzle": row}
    assert isinstance(row, Mapping)
    if isinstance(row.get("problem"), NineLivesError):
        raise row["problem"]
    line, facts = row.get("puzzle"), row.get("facts", row)
    if not isinstance(line, str) or not isinstance(facts, Mapping):
        raise EngineError("error-puzzle")
    line = line.strip()
    size = isqrt(len(line))
    # Only its regions can give a line of an unusual length a board.
    if regions is not None and size not in BOXES and re.fullmatch(r"[.\w]*", line):
        facts = {"regions": regions} | {key: it for key, it in facts.items() if it is not None}
    if is_drawn(facts) and size * size == len(line):
        return _drawn_board(size, facts), read_cells(size, line)
    board, clues = _from_text(line)
    return _joined(board, variant_name(facts.get("variant")), facts), clues


def _joined(board: Board, variant: str, drawn: Mapping[str, object]) -> Board:
    added = {key: drawn[key] for key in FACTS[1:3] if drawn.get(key) is not None}
    stated, asked = ({*name.split("+")} - {"classic"} for name in (board.variant, variant))
    if asked <= stated and not added:
        return board
    if not (asked <= stated or stated <= asked):
        raise EngineError("error-variant-differs", stated=board.variant, given=variant)
    if board.is_usual() and not added:
        return _named_board(board.size, variant)
    if board.banned:
        # Pencil marks hold under any rule.
        bare = {key: it for key, it in board.definition.items() if key != "marks"}
        ruled = _joined(board_of(board.size, {"board": bare}), variant, drawn).definition
        return board_of(board.size, {"board": ruled | {"marks": board.definition["marks"]}})
    facts = facts_of(board)
    fields = dict(facts) | added | {"variant": "+".join(stated | asked) or "classic"}
    joined = _drawn_board(board.size, fields)
    for key in added:
        if key in facts and dict(facts)[key] != dict(facts_of(joined)).get(key):
            raise EngineError("error-variant-twice", field=key)
    # An odd board comes as a whole, and nothing can be added to it.
    if "board" in facts:
        raise EngineError("error-variant-differs", stated=board.variant, given=variant)
    return joined


def _drawn_board(size: int, fields: Mapping[str, object]) -> Board:
    try:
        return board_of(size, fields)
    except EngineError as error:
        if error.message_id == "error-board":
            from ninelives.engine.formats.variants.fields import definition_from

            # The reader's checks say which cage or region is wrong, and why.
            definition_from(size, fields)
        raise


@cache
def _named_board(size: int, variant: str) -> Board:
    """Kept, so that a file of such puzzles builds the solver's tables once."""
    return board_of(size, {"variant": variant})
