"""Aligned triplet exclusion: a value of one cell goes with no candidates of two others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.almost_locked import tell_sets
from ninelives.engine.techniques.step import PATTERN, PIVOT, Step, line
from ninelives.engine.techniques.technique import NISHIO_TIER, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def aligned_triplets(grid: Grid) -> Iterator[Step | None]:
    """Three cells cannot take all the values of a wing: a small cell that sees them all.

    As in Explainer, small is up to three candidates, there are at least two wings, and one of
    the three cells is small itself and sees another.
    """
    masks, units = grid.candidates, grid.layout.unit_bits
    cells = [cell for cell, mask in enumerate(masks) if count(mask) > 1]
    small = [cell for cell in cells if count(masks[cell]) <= 3]
    bits = {cell: 1 << index for index, cell in enumerate(small)}
    near = {}
    for cell in cells:
        near[cell] = sum([bits[it] for it in small if units[it] & units[cell] and it != cell])
        if len(near) % 16 == 0:
            yield None
    within = [sum([bits.get(cell, 0) for cell in unit]) for unit in grid.board.units]
    # The small cells that some values could empty, and the cells of a mask of them.
    covered: dict[int, int] = {}
    wings: dict[int, list[int]] = {}
    for index, one in enumerate(cells):
        mates = [cell for cell in cells[index + 1 :] if _several(near[cell] & near[one])]
        for rank, two in enumerate(mates):
            both = near[one] & near[two]
            # Wings that share a unit with all three say no more than a subset does.
            shared = [it for it in grid.board.units_of[one] if units[two] >> it & 1]
            for three in mates[rank + 1 :]:
                common = both & near[three]
                if not common & (common - 1):
                    continue
                values = masks[one] | masks[two] | masks[three]
                if values not in covered:
                    covered[values] = sum([bits[it] for it in small if not masks[it] & ~values])
                common &= covered[values]
                own = bits.get(one, 0) | bits.get(two, 0) | bits.get(three, 0)
                if not common or not own & (near[one] | near[two] | near[three]):
                    continue
                for unit in shared:
                    if units[three] >> unit & 1 and not common & ~within[unit]:
                        break
                else:
                    if common not in wings:
                        wings[common] = [it for it in small if bits[it] & common]
                    step = _exclusion(grid, [one, two, three], wings[common])
                    if step is not None:
                        yield step
            if rank % 4 == 0:
                yield None


def _several(mask: int) -> bool:
    return mask & (mask - 1) != 0


def _allowed(grid: Grid, trio: list[int], wings: list[int]) -> list[int]:
    """For each of the three cells, its values in the choices that leave every wing a candidate."""
    masks, units = grid.candidates, grid.layout.unit_bits
    one, two, three = trio
    first = second = third = 0
    for value in members(masks[one]):
        bit = 1 << value
        for other in members(masks[two] & ~bit if units[one] & units[two] else masks[two]):
            if first & bit and second >> other & 1 and third == masks[three]:
                continue
            left, taken = masks[three], bit | 1 << other
            if units[one] & units[three]:
                left &= ~bit
            if units[two] & units[three]:
                left &= ~(1 << other)
            for wing in wings:
                rest = masks[wing] & ~taken
                if not rest & (rest - 1):
                    left = left & ~rest if rest else 0
            if left:
                first, second, third = first | bit, second | 1 << other, third | left
    return [first, second, third]


def _exclusion(grid: Grid, trio: list[int], wings: list[int]) -> Step | None:
    allowed = _allowed(grid, trio, wings)
    if allowed == [grid.candidates[cell] for cell in trio]:
        return None
    for wing in wings[:]:
        fewer = [other for other in wings if other != wing]
        if fewer and _allowed(grid, trio, fewer) == allowed:
            wings = fewer
    remove = [it for cell, kept in zip(trio, allowed) for it in grid.candidates_in([cell], ~kept)]
    return Step(
        sorted({value for _, value in remove}),
        remove=remove,
        cells={PIVOT: trio, PATTERN: wings},
        candidates={PATTERN: grid.candidates_in(wings, -1)},
    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    masks, units = grid.candidates, grid.layout.unit_bits
    lines = tell_sets([[cell] for cell in step.cells[PIVOT] + step.cells[PATTERN]], grid)
    lines.append(line("tell-triplet", cells=step.cells[PIVOT]))
    for cell, value in step.remove:
        others = sorted([(count(masks[it]), it) for it in step.cells[PIVOT] if it != cell])
        second, third = [other for _, other in others]
        tried = masks[second] & ~(1 << value) if units[cell] & units[second] else masks[second]
        lines += [
            line(
                "tell-both-excluded",
                cell=cell,
                value=value,
                other_cell={"cell": second},
                other_value={"value": other},
                third={"cell": third},
            )
            for other in members(tried)
        ]
    return lines


TECHNIQUES = (
    Technique("aligned-triplet-exclusion", 75, aligned_triplets, _tell, (TAUGHT, NISHIO_TIER)),
)
