"""The data of a game, whatever its rules, and of the catalogue."""

from typing import Literal, NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardData, BoardDefinition, BoardFacts, Cage
from ninelives.engine.rules.deal.protocol import DealAction, DealBudgets, DealEvent, DealState
from ninelives.engine.rules.free.protocol import FreeAction, FreeBudgets, FreeEvent, FreeState
from ninelives.engine.rules.paper.protocol import PaperAction, PaperBudgets, PaperEvent, PaperState
from ninelives.engine.rules.protocol import Standing, Tick
from ninelives.engine.rules.run.protocol import RunAction, RunEvent, RunState

Level = Literal["easy", "medium", "hard", "expert", "extreme"]
GameId = Literal[
    "kids",
    "classic",
    "hex",
    "colours",
    "sudoku",
    "sudoku-4",
    "sudoku-6",
    "sudoku-12",
    "sudoku-16",
    "kids-6",
    "killer",
    "killer-6",
    "jigsaw",
    "jigsaw-deal",
    "jigsaw-free",
    "jigsaw-6",
    "jigsaw-6-deal",
    "jigsaw-6-free",
    "diagonal",
    "diagonal-deal",
    "diagonal-free",
    "windoku",
    "windoku-deal",
    "windoku-free",
]


class CommonView(Standing, BoardFacts):
    """The page gets its board once, so its views have only the `variant` of these facts."""

    size: int
    box_width: int | None
    box_height: int | None
    level: Level
    seed: str
    generator: int
    relaxed: bool
    imported: bool
    """The player brought the clues. Then the seed is empty and the level is medium."""
    clues: list[int]
    moves: int


class DealView(CommonView, DealState):
    pass


class RunView(DealView, RunState):
    """Its seed, time, mistakes, timeouts and moves are the whole run's."""


class FreeView(CommonView, FreeState):
    pass


class PaperView(CommonView, PaperState):
    pass


class DealLevel(TypedDict):
    level: Level
    clues: int
    lives: int
    piece_ms: int | None
    cat_chance: float | None
    cat_within: int | None
    hint: bool


class FreeLevel(FreeBudgets):
    level: Level
    clues: int


class PaperLevel(PaperBudgets):
    level: Level
    clues: int


# Each set of rules adds to each of these.
Rules = Literal["deal", "free", "paper"]
Budgets = DealBudgets | FreeBudgets | PaperBudgets
Action = Tick | DealAction | FreeAction | PaperAction | RunAction
GameEvent = DealEvent | FreeEvent | PaperEvent | RunEvent
View = DealView | FreeView | PaperView | RunView
LevelInfo = DealLevel | FreeLevel | PaperLevel


class Recipe(TypedDict):
    """Everything that fixes a generated puzzle."""

    rules: Rules
    size: int
    level: Level
    seed: str
    generator: int
    variant: NotRequired[str]
    """Without it, `classic`."""


class Puzzle(Recipe):
    """A recipe with its clues and their solution, as puzzle lines."""

    puzzle: str
    solution: str
    imported: NotRequired[Literal[True]]
    regions: NotRequired[list[int]]
    cages: NotRequired[list[Cage]]
    board: NotRequired[BoardDefinition]


class Checked(TypedDict):
    """Whether some clues can be played, and the cells concerned if not."""

    puzzle: str
    verdict: Literal["unique", "clash", "none", "several", "too-hard", "full"]
    cells: list[int]
    cages: list[int]
    """The cages to suspect for no solution, each by its first cell."""
    singles: bool
    rules: list[Rules]
    """The rules that can take its board."""


class GameInfo(TypedDict):
    id: GameId
    family: GameId
    """The game under which players find this one: itself, or the first of its kind."""
    rules: Rules
    size: int
    variant: str
    box_width: int
    box_height: int
    levels: list[LevelInfo]


Era = TypedDict(
    "Era",
    {
        "from": str,
        "generator": int,
        "levels": dict[str, list[Level]],
        # Of its games, the page offers only one a day: these, from Monday to Sunday.
        "turns": NotRequired[list[GameId]],
    },
)


class Dailies(TypedDict):
    seed_prefix: str
    eras: list[Era]
    """A game follows the latest era that has begun and names it."""


class LessonInfo(TypedDict):
    """A technique, its lowest rating, and whether whole puzzles that need it are kept."""

    id: str
    rating: float
    puzzles: bool


class FamilyInfo(TypedDict):
    """A family's lessons, easiest first."""

    family: str
    classic: bool
    """Its techniques work on the classic board."""
    techniques: list[LessonInfo]


Goal = Literal["finish", "no-mistakes", "no-help"]


class Teaching(TypedDict):
    kind: Literal["card", "technique", "variant"]
    id: str


class StageInfo(TypedDict):
    """A stage of the Path, or a chapter's test. Each is played by paper rules."""

    id: str
    teaches: Teaching | None
    """Null for a test."""
    variant: str
    opening: list[PaperAction]
    """To be played at 0 ms in a new game."""
    pass_stars: int
    """With so many it is passed."""
    after: list[str]
    """It is open if this is empty, or once one of these or of `opened_by` is passed."""


class ChapterInfo(TypedDict):
    id: str
    children: bool
    """Shown with cats and without a clock."""
    size: int
    goals: list[Goal]
    stages: list[StageInfo]
    test: StageInfo
    opened_by: list[str]
    """Its own test, and those of the chapters that build on it."""


PrizeId = Literal[
    "first-win",
    "killer",
    "jigsaw",
    "diagonal",
    "windoku",
    "all-variants",
    "all-sizes",
    "own-puzzle",
    "flawless",
    "last-life",
    "hex",
    "no-undo",
    "no-notes",
    "unaided",
    "extreme",
    "ghost",
    "daily",
    "daily-days",
    "round",
    "family",
    "run-stage",
    "run-far",
    "run-combo",
    "run-clean",
    "run-score",
    "run-high",
    "path-chapter",
    "path-stars",
    "path-test",
    "path-end",
]
PrizeGroup = Literal["explore", "skill", "habit", "run", "path"]


class PrizeInfo(TypedDict):
    id: PrizeId
    group: PrizeGroup
    need: int
    level: Level | None
    """The lowest that counts."""


class Catalogue(TypedDict):
    daily: Dailies
    generator: int
    seed_limit: int
    games: list[GameInfo]
    boards: list[BoardData]
    lessons: list[FamilyInfo]
    path: list[ChapterInfo]
    prizes: list[PrizeInfo]
