"""A random solved board of any shape. It shares nothing with the solver, which may be tuned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

# Some regions have no filling, and a bad start can hide every one, so it pays to give up early.
_DEAD_ENDS = 30
# Hidden singles cost more than they save on a board that is going well.
_DEAD_ENDS_UNHEEDED = 3
# The width of a filled cell.
_FILLED = 99


def fill_any(board: Board, stream: Stream) -> Work[list[int] | None]:
    """Guess in the first cell with the fewest candidates. None means that the budget ran out."""
    size, peers = board.size, board.peers()
    masks, widths = [(2 << size) - 2] * board.cell_count, [size] * board.cell_count
    pending: list[tuple[list[int], list[int], int]] = []
    dead_ends = pool = 0
    while True:
        width = min(widths)
        if width == _FILLED:
            return [members(mask)[0] for mask in masks]
        cell = widths.index(width)
        if pool < 1 << 24:
            pool = stream.draw()
        pool, pick = divmod(pool, width)
        bit = 1 << members(masks[cell])[pick]
        masks[cell] ^= bit
        widths[cell] -= 1
        pending.append((masks[:], widths[:], cell))
        masks[cell] = bit
        singles = [cell]
        while not (
            _spread(masks, widths, singles, peers)
            and (dead_ends < _DEAD_ENDS_UNHEEDED or _spread_hidden(masks, widths, board))
        ):
            dead_ends += 1
            if dead_ends == _DEAD_ENDS or not pending:
                return None
            masks, widths, cell = pending.pop()
            singles = [cell] if widths[cell] == 1 else []
            yield 0.0


def _spread(
    masks: list[int], widths: list[int], singles: list[int], peers: list[list[int]]
) -> bool:
    """Fill these cells, and each that is left with one candidate. False at a dead end."""
    for single in singles:
        bit = masks[single]
        widths[single] = _FILLED
        for peer in peers[single]:
            if masks[peer] & bit:
                masks[peer] ^= bit
                width = widths[peer] = widths[peer] - 1
                if width == 1:
                    singles.append(peer)
                elif not masks[peer]:
                    return False
    return True


def _spread_hidden(masks: list[int], widths: list[int], board: Board) -> bool:
    """Fill each cell that is a value's last place in a unit. False at a dead end."""
    values, before = (2 << board.size) - 2, 0
    while before != sum(widths):
        before = sum(widths)
        for cells in board.units:
            once = twice = filled = 0
            for cell in cells:
                mask = masks[cell]
                twice |= once & mask
                once |= mask
                if widths[cell] == _FILLED:
                    filled |= mask
            if once != values:
                return False
            lone = once ^ twice ^ filled
            if lone:
                bit = lone & -lone
                singles = [cell for cell in cells if masks[cell] & bit]
                masks[singles[0]] = bit
                if not _spread(masks, widths, singles, board.peers()):
                    return False
    return True
