"""How long a simulated person looks for a value's place. It works from a view's cells alone."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from ninelives.engine.board.board import Board
from ninelives.engine.board.facts import board_of


@dataclass(frozen=True)
class Skill:
    name: str
    tap_ms: int
    """To take in a piece, and to tap its place once that is found."""
    look_ms: int
    """To scan a box with four empty cells for one value."""
    overlooks: float
    """The chance of missing a single in the unit that is being scanned."""
    slips: float
    """The chance of a wrong tap for each piece."""


SKILLS = (
    Skill("beginner", 1600, 3200, 0.20, 0.04),
    Skill("regular", 1100, 1700, 0.12, 0.02),
    Skill("expert", 700, 800, 0.05, 0.007),
)
# What a look costs beside one at a box.
_EFFORT = {"box": 1.0, "region": 1.3, "row": 1.5, "column": 1.5, "diagonal": 1.8, "window": 1.3}
# Units of one turn are scanned in any order. Single cells come last.
_TURN = {"box": 0, "region": 0, "row": 1, "column": 1, "diagonal": 2, "window": 2}
_NAKED_EFFORT = 1.5
_SPREAD = 0.35


@lru_cache(maxsize=8)
def board_shown(size: int, variant: str, regions: tuple[int, ...]) -> Board:
    return board_of(size, {"variant": variant, "regions": list(regions) or None})


def open_places(board: Board, cells: list[int], value: int) -> set[int]:
    """The empty cells that share no unit with the value."""
    places = {cell for cell, held in enumerate(cells) if not held}
    peers = board.peers()
    for cell, held in enumerate(cells):
        if held == value:
            places.difference_update(peers[cell])
    return places


def search(
    board: Board, cells: list[int], value: int, skill: Skill, luck: Random
) -> tuple[int, int]:
    """A cell where the value provably belongs, and the milliseconds that finding it took."""
    places = open_places(board, cells, value)
    units = sorted({unit for cell in places for unit in board.units_of[cell]})
    units.sort(key=lambda unit: _TURN[board.kinds[unit]] + luck.random())
    pace = skill.look_ms * luck.lognormvariate(0, _SPREAD)
    effort, is_provable = 0.0, True
    while is_provable:
        is_provable = False
        for unit in units:
            empty = [cell for cell in board.units[unit] if not cells[cell]]
            effort += _EFFORT[board.kinds[unit]] * (1 + len(empty)) / 5
            left = places.intersection(empty)
            if len(left) == 1:
                is_provable = True
                if luck.random() >= skill.overlooks:
                    return left.pop(), round(effort * pace)
        for cell in luck.sample(sorted(places), len(places)):
            effort += _NAKED_EFFORT
            if len({cells[peer] for peer in board.peers()[cell]} - {0}) == board.size - 1:
                is_provable = True
                if luck.random() >= skill.overlooks:
                    return cell, round(effort * pace)
    raise AssertionError(f"no single proves a place for {value}")
