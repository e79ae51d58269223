"""What the decoders share: checks that name an impossible cage or region."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.jigsaw import in_reading_order
from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import BoardDefinition, Cage

    Decoded = tuple[BoardDefinition, list[int]]

# No size or sum is longer, and a number of thousands of digits would be slow to convert.
_MOST_DIGITS = 6


def unreadable(form: str, given: str) -> EngineError:
    return EngineError("error-variant-part", form=form, given=excerpt(given))


def lacking(rules: list[str]) -> EngineError:
    return EngineError("error-read-variant", rule=", ".join(rules))


def read_number(form: str, text: str) -> int:
    if not 0 < len(text) <= _MOST_DIGITS or text.strip("0123456789"):
        raise unreadable(form, text)
    return int(text)


def check_count(form: str, count: int, needed: int) -> None:
    if count != needed:
        raise EngineError("error-variant-cells", form=form, count=count, needed=needed)


def refusal_at(message_id: str, size: int, cell: int, **arguments: int) -> EngineError:
    return EngineError(message_id, row=cell // size + 1, column=cell % size + 1, **arguments)


def groups_of(labels: list[int]) -> list[list[int]]:
    """The cells that share each label, in the order of their first cells."""
    cells: dict[int, list[int]] = {}
    for cell, label in enumerate(labels):
        cells.setdefault(label, []).append(cell)
    return sorted(cells.values())


def regions_of(size: int, labels: list[int]) -> list[int]:
    """Each cell's region, numbered from 0 in the order of their first cells."""
    for cells in groups_of(labels):
        if len(cells) != size:
            raise refusal_at("error-region-cells", size, cells[0], count=len(cells), needed=size)
    for cells in groups_of(labels):
        if not is_connected(size, cells):
            raise refusal_at("error-region-pieces", size, cells[0])
    return in_reading_order(labels)


def cages_of(size: int, labels: list[int], sums: list[int], all_caged: bool = False) -> list[Cage]:
    """A cage for each label. `sums` has its sum in any of its cells, and 0 elsewhere."""
    cages: list[Cage] = []
    for cells in groups_of(labels):
        stated = sorted({sums[cell] for cell in cells} - {0})
        if len(stated) > 1:
            raise refusal_at("error-cage-two-sums", size, cells[0], one=stated[0], other=stated[1])
        if stated:
            cages.append(cage_of(size, cells, stated[0]))
        elif all_caged:
            raise refusal_at("error-cage-no-sum", size, cells[0])
    return cages


def cage_of(size: int, cells: list[int], total: int) -> Cage:
    count = len(cells)
    if count > size:
        raise refusal_at("error-cage-cells", size, cells[0], count=count, most=size)
    low = count * (count + 1) // 2
    high = low + count * (size - count)
    if not low <= total <= high:
        raise refusal_at("error-cage-sum", size, cells[0], sum=total, low=low, high=high)
    return {"cells": cells, "sum": total}


def is_connected(size: int, cells: list[int]) -> bool:
    reached = cells[:1]
    for cell in reached:
        beside = [cell + step for step in (-1, 1) if (cell + step) // size == cell // size]
        near = beside + [cell - size, cell + size]
        reached.extend([it for it in near if it in cells and it not in reached])
    return len(reached) == len(cells)


def squarest_height(size: int) -> int:
    """Of a box that is no higher than wide."""
    return max([side for side in range(1, size) if side * side <= size and size % side == 0])


def box_labels(size: int, height: int) -> list[int]:
    width = size // height
    return [cell // size // height * height + cell % size // width for cell in range(size * size)]


def shape_of(size: int, labels: list[int]) -> BoardDefinition:
    """A board with these regions. Where they are boxes, it is no jigsaw."""
    regions = regions_of(size, labels)
    for height in range(2, size):
        if size % height == 0 and regions == box_labels(size, height):
            return {"box": [size // height, height]}
    return {"regions": regions}
