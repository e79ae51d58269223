"""The budgets, actions, events and view of free rules."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ninelives.engine.rules.protocol import BeCoached, Coached, Timed

Clash = Annotated[list[int], "[wrong: number, peer: number]"]


class FreeBudgets(TypedDict):
    undos: int | None
    """Null is unlimited."""
    hints: int


class Enter(TypedDict):
    type: Literal["place", "note"]
    cell: int
    value: int


class TakeHint(TypedDict):
    type: Literal["hint"]
    value: NotRequired[int]


class FreeCommand(TypedDict):
    type: Literal["undo", "fill_notes"]


FreeAction = Enter | TakeHint | BeCoached | FreeCommand


class CellChanged(Timed):
    type: Literal["placed", "wrong", "undone", "hinted"]
    cell: int
    value: int


class Noted(Timed):
    type: Literal["noted"]
    cell: int
    value: int
    on: bool
    hidden: bool
    struck: NotRequired[Literal[True]]


class FreeNews(Timed):
    type: Literal["notes_filled", "stuck", "won"]


FreeEvent = CellChanged | Noted | Coached | FreeNews


class FreeState(TypedDict):
    rules: Literal["free"]
    wrong: list[int]
    conflicts: list[int]
    clashes: list[Clash]
    """Each wrong cell with each of its peers that holds the same value."""
    stuck: bool
    complete: list[int]
    """Values whose every cell is rightly filled."""
    notes: list[list[int]]
    """For each cell, its visible marks."""
    undos_left: int | None
    can_undo: bool
    hints_left: int
    hints_used: int
    hinted: list[int]
    coached: bool
