"""A board as plain data."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

UnitKind: TypeAlias = Literal["row", "column", "box", "region", "diagonal", "window"]


class ExtraUnit(TypedDict):
    kind: UnitKind
    cells: list[int]


class Cage(TypedDict):
    """Cells whose values differ and add up to a sum."""

    cells: list[int]
    sum: int


class BoardDefinition(TypedDict):
    """Either `box`, as width and height, or `regions`, as each cell's region from 0."""

    box: NotRequired[list[int]]
    regions: NotRequired[list[int]]
    extra_units: NotRequired[list[ExtraUnit]]
    cages: NotRequired[list[Cage]]
    marks: NotRequired[list[list[int]]]
    """Where pencil marks are the puzzle: the values that each cell may hold, or none for any."""


class BoardFacts(TypedDict):
    """What a row or a view says of its board, besides the size."""

    variant: str
    """`classic`, or any of `x`, `windoku`, `jigsaw` and `killer`, joined by `+` in that order."""
    regions: NotRequired[list[int]]
    cages: NotRequired[list[Cage]]
    board: NotRequired[BoardDefinition]
    """Only where the others do not say it all, as with a single diagonal."""


class CageData(Cage):
    combinations: list[list[int]]
    """Every set of values with its sum, or none if there are over sixteen."""


class UnitData(TypedDict):
    """`number` counts from 0 among the units of its kind."""

    kind: UnitKind
    number: int
    cells: list[int]


class BoardData(TypedDict):
    """A board for whoever draws it. A jigsaw has no box width or height."""

    size: int
    box_width: int | None
    box_height: int | None
    variant: str
    units: list[UnitData]
    cages: list[CageData]
    marks: NotRequired[list[list[int]]]


class Sketch(TypedDict):
    """A board that is still being drawn."""

    size: int
    variant: str
    regions: list[int]
    """Each cell's region from 0, or -1."""
    cages: list[Cage]
    """A sum of 0 is yet to be given."""
    frame: NotRequired[BoardDefinition]
    """A board whose boxes, diagonals and windows take the place of the usual ones."""


class Flaw(TypedDict):
    """The message that says why a cage or a region cannot be, and its cells."""

    id: str
    args: dict[str, str | int]
    cells: list[int]


class CodedBoard(TypedDict):
    variant: str
    board_code: NotRequired[str]
    """Unless the variant says it all."""


class Sketched(TypedDict):
    board: BoardData
    """Only for drawing: its cages have no combinations, and the unpainted cells are region -1."""
    flaws: list[Flaw]
    scattered: list[int]
    """The first cell of each cage in separate pieces: allowed, but more often a slip."""
    unpainted: int
    uncaged: int
    total: int
    full_total: int
    """What the sums add up to when every cell is caged."""
    named: CodedBoard | None
    """None until it is a board."""
