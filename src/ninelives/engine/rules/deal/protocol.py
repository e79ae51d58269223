"""The budgets, actions, events and view of deal rules."""

from typing import Literal, NotRequired, TypedDict

from ninelives.engine.rules.protocol import CellAndValue, Timed

Cat = Literal["joker", "spy", "life", "curse"]


class DealBudgets(TypedDict):
    lives: int
    piece_ms: int | None
    cat_per_mille: int
    """The base chance of a cat."""
    cat_within: int | None
    """The number of pieces within which a cat is certain, or null for no cats."""
    hint: bool


class ValuePiece(TypedDict):
    value: int


class CatPiece(TypedDict):
    cat: Cat


Piece = ValuePiece | CatPiece


class PlacePiece(TypedDict):
    type: Literal["place"]
    cell: int
    piece_number: NotRequired[int]


class ShowHint(TypedDict):
    type: Literal["hint"]


DealAction = PlacePiece | ShowHint


class Dealt(Timed):
    type: Literal["dealt"]
    piece: Piece


class PiecePlayed(Timed):
    type: Literal["placed", "wrong", "joker"]
    cell: int
    value: int


class Spied(Timed):
    type: Literal["spy"]
    cell: int
    cells: list[CellAndValue]


class HintShown(Timed):
    type: Literal["hint"]
    cells: list[CellAndValue]


class DealNews(Timed):
    type: Literal["timeout", "life", "curse", "curse_end", "won", "lost"]


DealEvent = Dealt | PiecePlayed | Spied | HintShown | DealNews


class DealState(TypedDict):
    rules: Literal["deal"]
    lives: int
    start_lives: int
    timeouts: int
    piece: Piece | None
    piece_number: int
    piece_ms: int | None
    piece_ms_left: int | None
    piece_waits: bool
    timer_rate: int
    curse_ms_left: int
    can_hint: bool
