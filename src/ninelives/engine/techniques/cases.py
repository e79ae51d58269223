"""An argument that may hold others, as a search finds it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TypeAlias

    from ninelives.engine.techniques.protocol import NodeLink
    from ninelives.engine.techniques.sum_moves import SumMove

    Move: TypeAlias = "NodeLink | SumMove | Case"


class Case:
    """Why a node is false: with it, and without the `premises`, `moves` leave `group` empty.

    A move is a link, what a sum rules out, or a case within this one. Each comes after those that
    it rests on. Where the last move is a sum that cannot be made, `group` is -1.
    """

    def __init__(self, assumed: int, group: int, moves: list[Move], premises: list[int]) -> None:
        self.assumed = assumed
        self.group = group
        self.moves = moves
        self.premises = premises
        inner = [move for move in moves if isinstance(move, Case)]
        ends = {move[2] if isinstance(move, tuple) else move for move in moves}
        self.length: int = 1 + len(ends) + sum([case.length - 1 for case in inner])
        self.depth: int = max([0] + [case.depth + 1 for case in inner])
