"""What a run adds to the actions, events and view of deal rules."""

from typing import Literal, NotRequired, TypedDict

from ninelives.engine.rules.deal.protocol import Piece
from ninelives.engine.rules.protocol import Timed

GiftId = Literal[
    "time",
    "bank",
    "life",
    "shield",
    "mend",
    "peek",
    "spy",
    "pocket",
    "steady",
    "harvest",
    "joker",
    "treat",
    "wager",
    "haste",
    "dare",
]
Giver = Literal["joker", "spy", "life", "curse", "frog", "flower"]
PointsFor = Literal["piece", "combo", "unit", "board", "clean", "risk", "treat"]


class Choose(TypedDict):
    type: Literal["choose"]
    index: int


class UseGift(TypedDict):
    """`keep` swaps the piece with the pocket's. The others call a cat that is in hand."""

    type: Literal["keep", "joker", "spy"]
    piece_number: NotRequired[int]


class Retire(TypedDict):
    type: Literal["retire"]


RunAction = Choose | UseGift | Retire


class Points(TypedDict):
    reason: PointsFor
    points: int


class Scored(Timed):
    type: Literal["scored"]
    points: int
    """The sum of the reasons' points."""
    reasons: list[Points]
    where: int | None
    """The cell that earned it, if one did."""
    combo: int


class Cleared(Timed):
    type: Literal["cleared"]
    stage: int
    clean: bool


class Chosen(Timed):
    type: Literal["chosen"]
    gift: GiftId
    stage: int
    """The one that now begins."""


class Pocketed(Timed):
    """`unkept`: the pocket's piece was dealt, or Chu-Chu took its place."""

    type: Literal["kept", "unkept"]
    piece: Piece


class RunNews(Timed):
    """`shielded` follows a `wrong` that cost no life. `banked`: the clock now runs on the bank."""

    type: Literal["shielded", "banked", "mended"]


RunEvent = Scored | Cleared | Chosen | Pocketed | RunNews


class GiftInfo(TypedDict):
    id: GiftId
    cat: Giver
    amount: int
    """The number in its description."""


class HeldGift(GiftInfo):
    count: int
    """How often it was taken. For `joker` and `spy`, the calls left."""


class NextBoard(TypedDict):
    size: int
    variant: str
    piece_ms: int | None
    """Before the gift that is still to be chosen."""


class RunState(TypedDict):
    stage: int
    score: int
    tally: list[Points]
    """The score by reason, without those that gave nothing."""
    combo: int
    best_combo: int
    multiplier: int
    """What the combo multiplies a piece's points by."""
    risk_percent: int
    """What risks add to all points."""
    quick_until_ms: int | None
    """Until this moment a placement raises the combo. Null without a clock."""
    clean: bool
    """No slip on this board so far."""
    boards_cleared: int
    clean_boards: int
    placed: int
    offers: list[GiftId]
    offered: list[GiftInfo]
    """The offers again, in full."""
    next_board: NextBoard | None
    """While offers stand, and once the run is over."""
    gifts: list[HeldGift]
    ahead: Piece | None
    """Null without `peek`, and while no next piece can be promised."""
    kept: int | None
    can_keep: bool
    shields: int
    bank_ms: int
    retired: bool
    """The player ended the run. Its status is `lost`, as at any run's end."""
