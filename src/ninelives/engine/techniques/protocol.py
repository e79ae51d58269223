"""Steps, positions and grades as plain data."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

CellValue: TypeAlias = tuple[int, int]
UnitRole: TypeAlias = Literal["base", "cover"]
CellRole: TypeAlias = Literal["pattern", "blocker", "pivot", "partner", "fin", "inside", "outside"]
CandidateRole: TypeAlias = Literal["pattern", "fin", "on", "off", "assumed"]
LineRole: TypeAlias = Literal["on", "off", "sum", "end"]
LinkRole: TypeAlias = Literal["strong", "weak"]
Link: TypeAlias = tuple[LinkRole, CellValue, CellValue]
# The same between candidates by their numbers, as a search holds it.
NodeLink: TypeAlias = tuple[LinkRole, int, int]
HelpStage: TypeAlias = Literal["look", "technique"]
# Why no further step was found.
Beyond: TypeAlias = Literal["ladder", "budget"]
GradedLevel: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]


class CellArg(TypedDict):
    cell: int


class CellsArg(TypedDict):
    cells: list[int]


class ValueArg(TypedDict):
    value: int


class ValuesArg(TypedDict):
    values: list[int]


class UnitArg(TypedDict):
    unit: int


class UnitsArg(TypedDict):
    units: list[int]


class InUnitArg(TypedDict):
    in_unit: int


class TechniqueArg(TypedDict):
    technique: str


LineArg: TypeAlias = (
    int
    | str
    | CellArg
    | CellsArg
    | ValueArg
    | ValuesArg
    | UnitArg
    | UnitsArg
    | InUnitArg
    | TechniqueArg
)


class Line(TypedDict):
    """One sentence of an explanation, not yet put into words."""

    id: str
    args: dict[str, LineArg]
    case: NotRequired[int]
    """Which of its step's `cases` this sums up."""
    shows: NotRequired[LineRole]
    """In an argument that is drawn line by line: whether its values are in its cells or out of
    them, or it states a sum, or a dead end."""


class Told(TypedDict):
    """One deduction, with its evidence by role and its sentences."""

    technique: str
    rating: float
    values: list[int]
    place: list[CellValue]
    remove: list[CellValue]
    units: dict[UnitRole, list[int]]
    cells: dict[CellRole, list[int]]
    candidates: dict[CandidateRole, list[CellValue]]
    links: list[Link]
    groups: NotRequired[list[list[CellValue]]]
    """Places of one value that count as one node. A link names a group by its first."""
    cages: NotRequired[list[int]]
    """The cages whose sums it rests on, by their place in the board's list."""
    look: Line
    lines: list[Line]
    cases: NotRequired[Annotated[list["Told"], "Told[]"]]
    """Arguments that hold only under this one's assumption. They have no rating of their own."""


class Position(TypedDict):
    """A board in the middle of an argument."""

    cells: list[int]
    candidates: list[list[int]]


class Explanation(TypedDict):
    position: Position
    step: Told


class MistakeAdvice(TypedDict):
    mistake: int
    notes: NotRequired[Literal[True]]
    """The cell is empty, and it is its notes that leave out the answer."""


class StepAdvice(TypedDict):
    explanation: Explanation


class NoAdvice(TypedDict):
    beyond: Beyond


Advice: TypeAlias = MistakeAdvice | StepAdvice | NoAdvice


class Grade(TypedDict):
    """Only a puzzle with one solution is graded. `beyond` says why such a one has no rating."""

    rating: float | None
    hardest: str | None
    level: GradedLevel | None
    beyond: Beyond | None
    solutions: int | None
    estimate: NotRequired[Literal[True]]
    """The board is a variant, or the puzzle takes nested chains: the rating is our own."""
