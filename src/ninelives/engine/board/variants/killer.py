"""Killer: the values in a cage differ, and add up to its sum."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import CageData

# A player is offered no longer list. Up to 9×9 a cage has at most twelve.
MOST_LISTED = 16


def combinations(size: int, length: int, total: int) -> list[int]:
    """Each set of so many different values with this total, as a mask with bit 0 for 1."""
    found = []
    pending = [(0, size, length, total)]
    while pending:
        chosen, highest, wanted, rest = pending.pop()
        least = wanted * (wanted + 1) // 2
        if not wanted:
            if not rest:
                found.append(chosen)
        elif wanted <= highest and least <= rest <= least + wanted * (highest - wanted):
            pending.append((chosen, highest - 1, wanted, rest))
            pending.append((chosen | 1 << highest - 1, highest - 1, wanted - 1, rest - highest))
    return found


def cage_combinations(board: Board) -> list[list[int]]:
    """For `Board.table`: each cage's combinations in rising order, with bit 1 for 1."""
    found = [combinations(board.size, len(cage["cells"]), cage["sum"]) for cage in board.cages]
    return [sorted([mask << 1 for mask in masks], key=members) for masks in found]


def cage_numbers(board: Board) -> list[int]:
    """For `Board.table`: each cell's cage, or -1."""
    numbers = [-1] * board.cell_count
    for number, cage in enumerate(board.cages):
        for cell in cage["cells"]:
            numbers[cell] = number
    return numbers


def describe_cages(board: Board) -> list[CageData]:
    return [
        {
            "cells": cage["cells"],
            "sum": cage["sum"],
            "combinations": [list(members(it)) for it in masks if len(masks) <= MOST_LISTED],
        }
        for cage, masks in zip(board.cages, board.table(cage_combinations))
    ]
