"""The service's methods. web/src/engine/types.ts is generated from these and what they use."""

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

from ninelives.engine.board.protocol import BoardData, BoardDefinition, Sketch, Sketched
from ninelives.engine.formats.reading.protocol import Found, ReadArgs
from ninelives.engine.game.protocol import (
    Action,
    Budgets,
    Checked,
    GameEvent,
    Puzzle,
    Recipe,
    Rules,
    View,
)
from ninelives.engine.help.lessons.protocol import Drill, DrillPuzzle, TapVerdict
from ninelives.engine.help.protocol import Fault, Race, Reason, Review, RunGhost
from ninelives.engine.path.protocol import StagePuzzle, Stars
from ninelives.engine.prizes.protocol import Prize, PrizeArgs
from ninelives.engine.rules.protocol import Summary
from ninelives.engine.techniques.protocol import Advice, Grade


class Snapshot(TypedDict):
    """A game after a call. Its save is `head`, every `log` that is not empty joined by commas, and
    the latest `end`.
    """

    game: int
    view: View
    summary: Summary
    events: list[GameEvent]
    log: str
    """The entries that this call added. On opening, all of them."""
    end: str


class Acted(Snapshot):
    board: NotRequired[BoardData]
    """A run's new board, after `choose`."""


class Opened(Snapshot):
    """A game as it opens, with what never changes during it."""

    head: str
    board: BoardData
    board_code: NotRequired[str]
    """An imported puzzle's board, unless its variant says it all."""


class CodeFacts(Recipe):
    code: str
    ghost: bool
    relaxed: bool
    imported: bool
    run: NotRequired[bool]
    """It is a run's, and the recipe is that of the first board, but for the seed."""
    puzzle: NotRequired[str]
    """An imported puzzle's line."""
    board_code: NotRequired[str]
    """Its board, unless its variant says it all."""


class StartArgs(TypedDict):
    puzzle: Puzzle
    relaxed: bool
    budgets: NotRequired[Budgets]
    """In place of the preset's."""


class RunArgs(TypedDict):
    seed: str
    relaxed: bool


class StageArgs(TypedDict):
    seed: str
    """The run's."""
    stage: int


class GhostArgs(TypedDict):
    code: str
    seed: str
    """Of the run that is to race it."""


class SaveArgs(TypedDict):
    save: object
    """Parsed by the host."""


class GameArgs(TypedDict):
    game: int


class ActArgs(GameArgs):
    action: Action
    at_ms: int


class PrepareArgs(GameArgs):
    puzzle: Puzzle
    """From `run_board`, for the next stage. Without it, `choose` has to make the board."""


class ShareArgs(GameArgs):
    ghost: bool


class PositionArgs(GameArgs):
    form: Literal["line", "marks"]


class WhyArgs(GameArgs):
    cell: int


class CodeArgs(TypedDict):
    code: str


class RaceArgs(GameArgs, CodeArgs):
    pass


class TextArgs(TypedDict):
    text: str


class CluesArgs(TypedDict):
    puzzle: str
    """Its length tells the size. The board is the usual one, unless one of the others is given."""
    variant: NotRequired[str]
    board: NotRequired[BoardDefinition]
    board_code: NotRequired[str]


class ImportArgs(CluesArgs):
    rules: Rules
    generator: int


class WriteArgs(CluesArgs):
    form: Literal["solo", "fpuzzles", "line"]


class CheckArgs(CluesArgs):
    blame: NotRequired[bool]


class FaultArgs(SaveArgs):
    moment: int


class DrillArgs(TypedDict):
    technique: str
    number: int
    """Any from 0, which is the worked example."""


class JudgeArgs(DrillArgs):
    cell: int


class StagePuzzleArgs(TypedDict):
    stage: str
    number: int
    """0 for the kept puzzle. Any higher one disguises it, for a replay."""


class StarsArgs(GameArgs):
    stage: str


class NoArgs(TypedDict):
    pass


Args = TypeVar("Args")
Result = TypeVar("Result")


class Method(TypedDict, Generic[Args, Result]):
    args: Args
    result: Result


class ShortMethods(TypedDict):
    """Answered at once."""

    start: Method[StartArgs, Opened]
    start_run: Method[RunArgs, Opened]
    prepare: Method[PrepareArgs, None]
    act: Method[ActArgs, Acted]
    close: Method[GameArgs, None]
    share: Method[ShareArgs, str]
    position: Method[PositionArgs, str]
    read_code: Method[TextArgs, CodeFacts]
    stage_puzzle: Method[StagePuzzleArgs, StagePuzzle]
    stars: Method[StarsArgs, Stars]


class GameJobs(TypedDict):
    """Long work that has to run where its game lives."""

    load: Method[SaveArgs, Opened]
    coach: Method[GameArgs, Advice]
    why: Method[WhyArgs, Reason]
    prizes: Method[PrizeArgs, list[Prize]]
    race: Method[RaceArgs, Race | None]


Jobs = TypedDict(
    "Jobs",
    {
        "generate": Method[Recipe, Puzzle],
        "run_board": Method[StageArgs, Puzzle],
        "run_ghost": Method[GhostArgs, RunGhost | None],
        "import": Method[ImportArgs, Puzzle],
        "shared_puzzle": Method[CodeArgs, StartArgs],
        "read": Method[ReadArgs, list[Found]],
        "sketch": Method[Sketch, Sketched],
        "write": Method[WriteArgs, str],
        "check": Method[CheckArgs, Checked],
        "grade": Method[CluesArgs, Grade],
        "review": Method[SaveArgs, Review],
        "review_fault": Method[FaultArgs, Fault],
        "drill": Method[DrillArgs, Drill],
        "judge": Method[JudgeArgs, TapVerdict],
        "drill_puzzle": Method[DrillArgs, DrillPuzzle | None],
        "warm_up": Method[NoArgs, None],
    },
)


class Methods(ShortMethods, GameJobs, Jobs):
    pass
