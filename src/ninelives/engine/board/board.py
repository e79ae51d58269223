"""The shape of a board as tables, built from its definition."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from ninelives.engine.board.protocol import BoardDefinition, UnitKind

    Table = TypeVar("Table")

# size: (box width, box height)
BOXES = {4: (2, 2), 6: (3, 2), 9: (3, 3), 12: (4, 3), 16: (4, 4)}
VARIANTS = ("x", "windoku", "jigsaw", "killer")


class Board:
    """Cells, units and cages. A unit holds every value once, and lists its cells rising.

    Units are numbered rows first, then columns, then boxes or regions, then any others.
    """

    def __init__(self, definition: BoardDefinition) -> None:
        """The definition is trusted. `definitions.read_board` takes one that is not."""
        self.definition = definition
        self.box_width: int | None = None
        self.box_height: int | None = None
        if "box" in definition:
            width, height = self.box_width, self.box_height = definition["box"]
            size = width * height
            regions = [
                row // height * height + column // width
                for row in range(size)
                for column in range(size)
            ]
        else:
            regions = definition["regions"]
            size = max(regions) + 1
        self.size = size
        self.cell_count = size * size
        self.cages = definition.get("cages", [])
        # For each cell, the values that given marks rule out, as bits. Most boards have none.
        self.banned = [
            sum([1 << value for value in range(1, size + 1) if marks and value not in marks])
            for marks in definition.get("marks", [])
        ]
        # Rows, columns and boxes, and no further rule.
        self.is_classic = list(definition) == ["box"]
        self.kinds: list[UnitKind] = []
        for kind in ("row", "column", "box" if self.box_width else "region"):
            self.kinds += [kind] * size
        self.units: list[list[int]] = [[] for _ in self.kinds]
        # For each cell, its units, rising. Not every cell need have as many.
        self.units_of: list[tuple[int, ...]] = []
        for cell, region in enumerate(regions):
            units = (cell // size, size + cell % size, 2 * size + region)
            self.units_of.append(units)
            for unit in units:
                self.units[unit].append(cell)
        for extra in definition.get("extra_units", []):
            for cell in extra["cells"]:
                self.units_of[cell] += (len(self.units),)
            self.kinds.append(extra["kind"])
            self.units.append(sorted(extra["cells"]))
        has = ("diagonal" in self.kinds, "window" in self.kinds, not self.box_width, self.cages)
        self.variant = "+".join([name for name, it in zip(VARIANTS, has) if it]) or "classic"
        self._tables: dict[object, object] = {}

    def table(self, build: Callable[[Board], Table]) -> Table:
        """What `build` makes of this board: made when first needed, and gone with the board."""
        if build not in self._tables:
            self._tables[build] = build(self)
        return cast("Table", self._tables[build])

    def peers(self) -> list[list[int]]:
        """For each cell, the others that share a unit or a cage with it, rising."""
        return self.table(_peers)

    def number_of(self, unit: int) -> int:
        """A unit's number among those of its kind, from 0."""
        return self.kinds[:unit].count(self.kinds[unit])

    def around(self, cell: int, reach: int) -> list[int]:
        """The cells within `reach` rows and columns of a cell, itself included."""
        size = self.size
        row, column = divmod(cell, size)
        return [
            near_row * size + near_column
            for near_row in range(max(0, row - reach), min(size, row + reach + 1))
            for near_column in range(max(0, column - reach), min(size, column + reach + 1))
        ]

    def is_solved(self, cells: list[int]) -> bool:
        """Whether every unit holds every value, and every cage and mark is met."""
        values = set(range(1, self.size + 1))
        is_full = all({cells[cell] for cell in unit} == values for unit in self.units)
        return is_full and self.meets_cages(cells) and not self.against_marks(cells)

    def against_marks(self, cells: list[int]) -> list[int]:
        return [cell for cell, banned in enumerate(self.banned) if banned >> cells[cell] & 1]

    def needs_paper(self) -> bool:
        """Whether it has rules that singles know nothing of."""
        return bool(self.cages or self.banned)

    def meets_cages(self, cells: list[int]) -> bool:
        """Whether each cage of a full board has its sum, and no value twice."""
        for cage in self.cages:
            values = {cells[cell] for cell in cage["cells"]}
            if len(values) < len(cage["cells"]) or sum(values) != cage["sum"]:
                return False
        return True

    def is_usual(self) -> bool:
        """Whether its size says it all."""
        return self.is_classic and (self.box_width, self.box_height) == BOXES.get(self.size)


def _peers(board: Board) -> list[list[int]]:
    near: list[set[int]] = [set() for _ in board.units_of]
    for cells in board.units + [cage["cells"] for cage in board.cages]:
        for cell in cells:
            near[cell].update(cells)
    return [sorted(cells - {cell}) for cell, cells in enumerate(near)]


_classic: dict[int, Board] = {}


def classic_board(size: int) -> Board:
    """The usual board of one of the sizes in `BOXES`."""
    if size not in _classic:
        _classic[size] = Board({"box": list(BOXES[size])})
    return _classic[size]
