"""The budgets, actions, events and view of paper rules."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ninelives.engine.rules.protocol import BeCoached, Coached, Timed

Checking = Literal["none", "clashes", "wrong"]
Layer = Literal["digit", "notes", "corners", "paint"]
Touched = Layer | Literal["combinations"]
Aid = Literal["candidates", "check", "coach", "hint", "rewind", "wrong"]
CandidatePaint = Annotated[list[int], "[cell: number, value: number, colour: number]"]


class PaperBudgets(TypedDict):
    hints: int | None
    """Null is unlimited."""


class OnCells(TypedDict):
    """Either one `cell`, or `cells` for many as one step."""

    cell: NotRequired[int]
    cells: NotRequired[list[int]]


class Write(OnCells):
    """A mark comes off if all of the cells show it, and else goes on. A digit never toggles."""

    type: Literal["place", "note", "corner"]
    value: int


class Paint(OnCells):
    """Toggles as a mark does. With `value` it paints that candidate, where it shows."""

    type: Literal["paint"]
    colour: int
    """From 1 to 9."""
    value: NotRequired[int]


class Erase(OnCells):
    """Without `layer`: the cells' digits, else their marks, else their paint."""

    type: Literal["erase"]
    layer: NotRequired[Layer]


class StrikeCombination(TypedDict):
    """Strikes out a combination of this cell's cage, or brings it back."""

    type: Literal["combination"]
    cell: int
    index: int
    """Its place in the cage's list, which is in rising order."""


class Check(OnCells):
    """Without cells, the whole board."""

    type: Literal["check"]


class SetChecking(TypedDict):
    type: Literal["checking"]
    mode: Checking


class SetCandidates(TypedDict):
    type: Literal["candidates"]
    on: bool


class Bookmark(TypedDict):
    type: Literal["bookmark"]
    on: NotRequired[bool]
    """False takes the bookmark away."""


class Reveal(TypedDict):
    type: Literal["hint"]
    cell: NotRequired[int]


class PaperCommand(TypedDict):
    type: Literal["undo", "redo", "rewind", "return"]


PaperAction = (
    Write
    | Paint
    | Erase
    | StrikeCombination
    | Check
    | SetChecking
    | SetCandidates
    | Bookmark
    | Reveal
    | BeCoached
    | PaperCommand
)


class CellsChanged(Timed):
    cells: list[int]
    """Those that changed, rising."""
    cell: int
    """The first of them."""


class Entered(CellsChanged):
    """Right or wrong, an entry is `placed`."""

    type: Literal["placed", "hinted"]
    value: int


class Marked(CellsChanged):
    type: Literal["marked"]
    layer: Literal["notes", "corners"]
    value: int
    on: bool


class RuledOut(Timed):
    """An automatic candidate cannot come back while a peer holds its value."""

    type: Literal["ruled_out"]
    cell: int
    value: int


class Painted(CellsChanged):
    type: Literal["painted"]
    colour: int
    candidate: int | None
    on: bool


class CombinationStruck(CellsChanged):
    """`cell` is the cage's first."""

    type: Literal["combination"]
    index: int
    struck: bool


class Erased(CellsChanged):
    type: Literal["erased"]
    layers: list[Touched]


class Travelled(CellsChanged):
    type: Literal["undone", "redone", "rewound", "returned"]
    layers: list[Touched]
    value: int
    """What `cell` now holds, or 0."""


class Judged(Timed):
    """The answer to `check`, or to a `rewind` that found nothing wrong."""

    type: Literal["checked"]
    cells: list[int]
    """The entries that were looked at."""
    wrong: list[int]


class ShownWrong(Timed):
    """Only while every wrong entry is shown: follows `placed`, for each wrong cell."""

    type: Literal["wrong"]
    cell: int
    value: int


class CheckingSet(Timed):
    type: Literal["checking_set"]
    mode: Checking


class Switched(Timed):
    type: Literal["candidates_set", "bookmarked"]
    on: bool


class PaperNews(Timed):
    type: Literal["full_but_wrong", "won"]


PaperEvent = (
    Entered
    | Marked
    | RuledOut
    | Painted
    | CombinationStruck
    | Erased
    | Travelled
    | Judged
    | ShownWrong
    | CheckingSet
    | Switched
    | Coached
    | PaperNews
)


class PaperState(TypedDict):
    rules: Literal["paper"]
    notes: list[list[int]]
    """For each cell, the centre marks that show: the player's own, or the automatic candidates."""
    corners: list[list[int]]
    paints: list[int]
    """For each cell, its colour from 1 to 9, or 0."""
    candidate_paints: list[CandidatePaint]
    """Only of marks that show."""
    conflicts: list[int]
    """Cells, givens too, that share their value with a peer or stand in a broken cage. Empty while
    `checking` is none.
    """
    combinations: list[list[int]]
    """For each combination of each cage: 0 if open, 1 if struck out, 2 if it lacks a digit that
    stands in the cage.
    """
    broken_cages: list[int]
    """Those whose digits repeat or are part of no combination. Empty while `checking` is none."""
    wrong: list[int]
    """Only the wrong entries that the player has asked to see."""
    can_undo: bool
    can_redo: bool
    checking: Checking
    auto_candidates: bool
    left: list[int]
    """At `value - 1`, how many of that value are still to enter, right or not. Never below 0."""
    full_but_wrong: bool
    bookmarked: bool
    help: list[Aid]
    """What has been used. All but `candidates` cost a best time."""
    hints_left: int | None
    hints_used: int
    hinted: list[int]
    coached: bool
