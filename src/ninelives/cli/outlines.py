"""Boards for a terminal whose cages or regions have any shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

# A joint for each set of arms: 1 up, 2 down, 4 left, 8 right. Then dots, across and down.
_FINE = " │││─╯╮┤─╰╭├─┴┬┼", "·", "·"
_ASCII = " |||-+++-+++-+++", ".", ":"
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_FRAME = "dim"


def outlined(board: Board, cells: list[Text], fine: bool, by_cages: bool) -> Text:
    """Lines go round each cage, with its sum on top, or round each region, with its number.

    Where a box ends inside a cage, there are dots.
    """
    joints, dot_across, dot_down = _FINE if fine else _ASCII
    size, digits = board.size, len(str(board.size))
    regions = board.units[2 * size : 3 * size]
    if by_cages:
        groups = [(cage["cells"], str(cage["sum"])) for cage in board.cages]
    else:
        groups = [(region, f"#{number}") for number, region in enumerate(regions, 1)]
    labels = {divmod(group[0], size): label for group, label in groups}
    group_at = {divmod(cell, size): -1 for cell in range(board.cell_count)}
    group_at |= {divmod(cell, size): group[0] for group, _ in groups for cell in group}
    region_at = {divmod(cell, size): region[0] for region in regions for cell in region}
    widths = [max(digits, *map(len, cells[column::size])) + 2 for column in range(size)]

    def parts(row: int, column: int, down: int, across: int) -> bool:
        """Whether a line runs between a cell and the one that far before it."""
        return group_at.get((row, column)) != group_at.get((row - down, column - across))

    def edge(row: int, column: int, down: int, across: int) -> str:
        if parts(row, column, down, across):
            return joints[_LEFT if down else _UP]
        if region_at[row, column] != region_at[row - down, column - across]:
            return dot_across if down else dot_down
        return " "

    def joint(row: int, column: int) -> str:
        arms = _UP * parts(row - 1, column, 0, 1) + _DOWN * parts(row, column, 0, 1)
        return joints[
            arms + _LEFT * parts(row, column - 1, 1, 0) + _RIGHT * parts(row, column, 1, 0)
        ]

    numbers = "".join(f"  {column + 1:<{width - 1}}" for column, width in enumerate(widths))
    lines = [Text(f"{'':{digits}} {numbers}".rstrip(), _FRAME)]
    for row in range(size + 1):
        rule = Text(" " * (digits + 1))
        for column, width in enumerate(widths):
            label = labels.get((row, column), "")
            rule.append(joint(row, column), _FRAME).append(label, "yellow")
            rule.append(edge(row, column, 1, 0) * (width - len(label)), _FRAME)
        lines.append(rule.append(joint(row, size), _FRAME))
        if row < size:
            line = Text.assemble((f"{row + 1:>{digits}} ", _FRAME))
            for column, width in enumerate(widths):
                item = cells[row * size + column]
                line.append(edge(row, column, 0, 1) + " ", _FRAME).append(item)
                line.append(" " * (width - 1 - len(item)))
            lines.append(line.append(joints[_UP], _FRAME))
    return Text("\n").join(lines)
