"""A jigsaw's regions, the same after a half turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.jigsaw import in_reading_order

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

_TRADES_PER_REGION = 3


def sides_of(board: Board) -> list[list[int]]:
    """For `Board.table`: for each cell, those that it shares a side with."""
    size = board.size
    return [
        [near for near in board.around(cell, 1) if abs(near - cell) in (1, size)]
        for cell in range(board.cell_count)
    ]


def draw_regions(boxes: Board, stream: Stream) -> Work[list[int]]:
    """Start from the boxes, and let neighbours trade cells until no region is a rectangle."""
    size, last, sides = boxes.size, boxes.cell_count - 1, boxes.table(sides_of)
    regions = [units[2] - 2 * size for units in boxes.units_of]
    members = [cells[:] for cells in boxes.units[2 * size :]]
    trades = 0
    while True:
        pick = stream.draw()
        pick, cell = divmod(pick, last + 1)
        one = regions[cell]
        others = [regions[near] for near in sides[cell] if regions[near] != one]
        if not others:
            continue
        pick, index = divmod(pick, len(others))
        other = others[index]
        offers = [
            it
            for it in members[other]
            for near in sides[it]
            if regions[near] == one and near != cell
        ]
        if not offers:
            continue
        offer = offers[pick % len(offers)]
        moves = [(cell, other), (offer, one)]
        if offer != last - cell:
            moves += [(last - cell, size - 1 - other), (last - offer, size - 1 - one)]
        if 2 * cell == last or 2 * offer == last:
            continue
        traded = regions[:]
        for moved, region in moves:
            traded[moved] = region
        grown = _connected(traded, offer, sides, size)
        shrunk = grown and _connected(traded, cell, sides, size)
        if not shrunk:
            continue
        regions = traded
        for region, cells in ((one, grown), (other, shrunk)):
            members[region] = cells
            members[size - 1 - region] = [last - it for it in cells]
        trades += 1
        yield 0.0
        if trades >= _TRADES_PER_REGION * size and not any(_is_plain(it, size) for it in members):
            return in_reading_order(regions)


def _connected(regions: list[int], start: int, sides: list[list[int]], size: int) -> list[int]:
    """The cells of a cell's region, or none if it is not in one piece."""
    region, found = regions[start], [start]
    for cell in found:
        for near in sides[cell]:
            if regions[near] == region and near not in found:
                found.append(near)
    return found if len(found) == size else []


def _is_plain(cells: list[int], size: int) -> bool:
    """Whether a region is a rectangle."""
    return len({cell // size for cell in cells}) * len({cell % size for cell in cells}) == size
