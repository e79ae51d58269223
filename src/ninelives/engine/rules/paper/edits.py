"""What each way of writing would change on a sheet. Nothing here changes one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.rules.paper.history import change_of, parts_of
from ninelives.engine.rules.paper.sheet import (
    COMBINATIONS,
    CORNERS,
    DIGITS,
    INSISTED,
    NOTES,
    PAINT,
    PROVED,
    STRUCK,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.rules.paper.history import History
    from ninelives.engine.rules.paper.protocol import Touched
    from ninelives.engine.rules.paper.sheet import Sheet

_ERASED_IN_TURN = (("digit",), ("notes", "corners"), ("paint",))


def place(sheet: Sheet, cells: Sequence[int], value: int) -> list[int]:
    cells = [cell for cell in cells if not sheet.clues[cell] and sheet.cells[cell] != value]
    step = [change_of(DIGITS, cell, sheet.cells[cell] ^ value) for cell in cells]
    # A new entry tidies even the marks that stood up to an earlier one.
    for layer in (NOTES + INSISTED, CORNERS + INSISTED):
        insisted, bit = sheet.layers[layer], 1 << value
        if any(insisted):
            peers = {peer for cell in cells for peer in sheet.peers[cell] if insisted[peer] & bit}
            step += [change_of(layer, peer, bit) for peer in sorted(peers)]
    return step


def mark(sheet: Sheet, cells: Sequence[int], value: int, layer: int) -> tuple[list[int], bool]:
    """The step, and whether it puts the mark on."""
    bit, shown = 1 << value, sheet.shown[layer]
    is_automatic = layer == NOTES and sheet.is_automatic
    cells = [cell for cell in cells if not sheet.cells[cell]]
    if is_automatic:
        cells = [cell for cell in cells if sheet.candidates(cell) & bit]
    lacking = [cell for cell in cells if not shown[cell] & bit]
    on, step = bool(lacking), []
    for cell in lacking or cells:
        if is_automatic:
            step.append(change_of(STRUCK, cell, bit))
        else:
            step += _set(sheet, layer, cell, bit, on)
            step += _set(sheet, layer + INSISTED, cell, bit, on and sheet.entered[cell] & bit > 0)
    return step, on


def paint(sheet: Sheet, cells: Sequence[int], colour: int, value: int) -> tuple[list[int], bool]:
    """The step, and whether it puts the colour on. Value 0 is the cell itself."""
    colours = sheet.layers[PAINT + value]
    if value:
        cells = [cell for cell in cells if sheet.marks(cell) >> value & 1]
    lacking = [cell for cell in cells if colours[cell] != colour]
    new = colour if lacking else 0
    step = [change_of(PAINT + value, cell, colours[cell] ^ new) for cell in lacking or cells]
    return step, bool(lacking)


def strike_combination(sheet: Sheet, cell: int, index: int) -> tuple[list[int], bool]:
    """The step, and whether it strikes out. It is empty where there is no such combination."""
    cages = sheet.cages
    number = cages.number_at[cell] if cages else -1
    if not cages or number < 0 or index >= len(cages.states[number]):
        return [], False
    head = cages.members[number][0]
    on = not sheet.layers[COMBINATIONS][head] >> index & 1
    return [change_of(COMBINATIONS, head, 1 << index)], on


def erase(sheet: Sheet, cells: Sequence[int], only: object) -> list[int]:
    for names in ((only,),) if only else _ERASED_IN_TURN:
        step = [
            change_of(layer, cell, sheet.layers[layer][cell])
            for cell in cells
            for name in names
            for layer in _erasable(sheet, cell, name)
            if sheet.layers[layer][cell]
        ]
        if step:
            return step
    return []


def strike(sheet: Sheet, candidates: Sequence[tuple[int, int]]) -> list[int]:
    """Take what the Coach has disproved out of every kind of mark."""
    step = []
    for cell, value in candidates:
        for layer in (NOTES, CORNERS, STRUCK, PROVED):
            step += _set(sheet, layer, cell, 1 << value, layer in (STRUCK, PROVED))
    return step


def restore(sheet: Sheet, layers: list[list[int]]) -> list[int]:
    step = []
    for layer, now in enumerate(sheet.layers):
        then = layers[layer]
        if now != then:
            step += [
                change_of(layer, cell, number ^ then[cell])
                for cell, number in enumerate(now)
                if number != then[cell]
            ]
    return step


def rewind(sheet: Sheet, history: History, solution: list[int], wrong: list[int]) -> list[int]:
    """Back to the latest position without a wrong entry."""
    layers, faulty = [numbers[:] for numbers in sheet.layers], set(wrong)
    for step in history.backwards():
        if not faulty:
            break
        for change in step:
            layer, cell, bits = parts_of(change)
            layers[layer][cell] ^= bits
            if layers[DIGITS][cell] in (0, solution[cell]):
                faulty.discard(cell)
            else:
                faulty.add(cell)
    return restore(sheet, layers)


def touched(step: list[int]) -> tuple[list[int], list[Touched]]:
    """The cells that a step is about, and the layers as a player knows them."""
    changes = [parts_of(change) for change in step]
    if len(changes) == 1:
        return [changes[0][1]], [_name_of(changes[0][0])]
    has_digits = any(layer == DIGITS for layer, _, _ in changes)
    cells: set[int] = set()
    names: set[Touched] = set()
    for layer, cell, _ in changes:
        # Beside a digit, these are only its tidying.
        if not (has_digits and PROVED < layer < COMBINATIONS):
            cells.add(cell)
            names.add(_name_of(layer))
    return sorted(cells), sorted(names)


def _name_of(layer: int) -> Touched:
    if layer == DIGITS:
        return "digit"
    if layer == COMBINATIONS:
        return "combinations"
    if layer >= PAINT:
        return "paint"
    return "corners" if layer in (CORNERS, CORNERS + INSISTED) else "notes"


def _erasable(sheet: Sheet, cell: int, name: object) -> Sequence[int]:
    """The layers behind a name, if the player can see anything of them in a cell."""
    if name == "digit":
        return () if sheet.clues[cell] else (DIGITS,)
    if name == "paint":
        marks = sheet.marks(cell) | 1
        return [layer for layer in range(PAINT, len(sheet.layers)) if marks >> layer - PAINT & 1]
    if name == "notes" and sheet.is_automatic:
        is_short = not sheet.cells[cell] and sheet.shown[NOTES][cell] != sheet.candidates(cell)
        return (STRUCK,) if is_short else ()
    layer = NOTES if name == "notes" else CORNERS
    return (layer, layer + INSISTED) if sheet.shown[layer][cell] else ()


def _set(sheet: Sheet, layer: int, cell: int, bit: int, on: bool) -> list[int]:
    return [] if bool(sheet.layers[layer][cell] & bit) == on else [change_of(layer, cell, bit)]
