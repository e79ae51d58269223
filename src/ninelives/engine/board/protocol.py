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
    units: list[UnitData]
