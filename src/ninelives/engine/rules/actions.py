"""What a player asks of a game, checked for form before any rule sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt, refuse_text, whole_number

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import TypeAlias

    from ninelives.engine.board.board import Board

    # For each type of action, the fields that it needs and those that it may have.
    # "cells" is met by one `cell` too.
    Schema: TypeAlias = Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]]
    # The further fields of some rules' actions, each with all that it may be.
    Choices: TypeAlias = Mapping[str, tuple[object, ...]]

# The largest integer that JavaScript holds exactly.
LARGEST = (1 << 53) - 1


class Move:
    """A well-formed action. A field that was not given, or that its type does not take, is None."""

    def __init__(self, fields: object, schema: Schema, choices: Choices, board: Board) -> None:
        if not isinstance(fields, dict) or "type" not in fields:
            raise EngineError("error-action")
        kind = fields["type"]
        if not isinstance(kind, str) or kind not in schema:
            listed = ", ".join(sorted(schema))
            raise EngineError("error-action-type", given=excerpt(kind), choices=listed)
        needed, optional = schema[kind]
        for name in needed:
            field = "cell" if name == "cells" and fields.get(name) is None else name
            if fields.get(field) is None:
                raise EngineError("error-action-field", type=kind, field=field)
        # A bad number is refused even where it would not be used.
        if (cell := fields.get("cell")) is not None:
            cell = whole_number(cell, 0, board.cell_count - 1, "error-cell")
        if (value := fields.get("value")) is not None:
            value = whole_number(value, 1, board.size, "error-value")
        if (number := fields.get("piece_number")) is not None:
            number = whole_number(number, 0, LARGEST, "error-piece-number")
        self.type = kind
        self.cell: int | None = cell if "cell" in needed or "cell" in optional else None
        self.value: int | None = value if "value" in needed or "value" in optional else None
        self.piece_number: int | None = number
        self.remove: Sequence[tuple[int, int]] = ()
        if "remove" in optional and (pairs := fields.get("remove")) is not None:
            self.remove = _candidates(pairs, board)
        # Rising, whether they came as `cell` or as `cells`.
        self.cells: Sequence[int] = ()
        # What the log has to keep besides type, cell, value and remove.
        self.more: dict[str, object] = {}
        for name in needed + optional:
            if name == "cells":
                self._take_cells(cell, fields.get(name), board)
            elif name in choices and fields.get(name) is not None:
                self.more[name] = choice(name, fields[name], choices[name])

    def _take_cells(self, cell: int | None, cells: object, board: Board) -> None:
        if cells is None:
            self.cells = () if cell is None else (cell,)
        elif cell is None and isinstance(cells, (list, tuple)) and cells:
            last = board.cell_count - 1
            self.cells = sorted({whole_number(it, 0, last, "error-cell") for it in cells})
        else:
            raise EngineError("error-action-cells")
        if len(self.cells) > 1:
            self.more["cells"] = self.cells
        elif self.cells:
            self.cell = self.cells[0]


def choice(field: str, given: object, allowed: Sequence[object]) -> object:
    """Return `given` if it is allowed. True is not 1."""
    for it in allowed:
        if type(it) is type(given) and it == given:
            return it
    if type(allowed[0]) is int:
        refuse_text(given)
    listed = ", ".join([str(it).lower() for it in allowed])
    raise EngineError("error-action-choice", field=field, given=excerpt(given), choices=listed)


def _candidates(pairs: object, board: Board) -> list[tuple[int, int]]:
    if not isinstance(pairs, (list, tuple)) or len(pairs) > board.cell_count * board.size:
        raise EngineError("error-action-remove")
    found = set()
    for pair in pairs:
        if not isinstance(pair, (list, tuple)) or len(pair) != 2:
            raise EngineError("error-action-remove")
        cell = whole_number(pair[0], 0, board.cell_count - 1, "error-cell")
        found.add((cell, whole_number(pair[1], 1, board.size, "error-value")))
    return sorted(found)
