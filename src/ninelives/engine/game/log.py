"""The moves that changed a game, with their times. Entries are only ever appended."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import TypeAlias

    from ninelives.engine.rules.actions import Move

    # at_ms, type, cell, value, remove, more
    Entry: TypeAlias = tuple[
        int, str, int | None, int | None, Sequence[tuple[int, int]], Mapping[str, object] | None
    ]

MOVE_LIMIT = 250_000
# Room for each cell and each value of the largest board, and for none.
_CELLS = 512
_VALUES = 32
# Only a game that undoes the Coach can strike more candidates than the largest board has.
_CANDIDATES = 4096


class Log:
    """An entry is kept as two small integers. With an object for each, MicroPython would take
    longer to allocate and to collect garbage as the game went on.
    """

    def __init__(self) -> None:
        self._times: list[int] = []
        self._packed: list[int] = []
        self._types: list[str] = []
        self._removals: dict[int, Sequence[tuple[int, int]]] = {}
        self._more: dict[int, Mapping[str, object]] = {}
        # What counts towards the limit. A long entry counts as several, so that the save fits.
        self.weight = 0
        self._struck = 0
        # Moves that a version 1 save counted, but did not keep.
        self.unrecorded = 0

    def __len__(self) -> int:
        return len(self._times)

    def append(self, at_ms: int, move: Move) -> None:
        if move.type not in self._types:
            self._types.append(move.type)
        if move.remove:
            self._removals[len(self._times)] = move.remove
            self._struck += len(move.remove)
            if self._struck > _CANDIDATES:
                self.weight += len(move.remove)
        self.weight += 1
        if move.more:
            self._more[len(self._times)] = move.more
            self.weight += 1 + (len(move.cells) + 6) // 8
        kind, cell = self._types.index(move.type), 0 if move.cell is None else move.cell + 1
        self._times.append(at_ms)
        self._packed.append((kind * _CELLS + cell) * _VALUES + (move.value or 0))

    def entries(self, start: int = 0) -> Iterator[Entry]:
        for index in range(start, len(self._times)):
            rest, value = divmod(self._packed[index], _VALUES)
            kind, cell = divmod(rest, _CELLS)
            yield (
                self._times[index],
                self._types[kind],
                cell - 1 if cell else None,
                value or None,
                self._removals.get(index, ()),
                self._more.get(index),
            )
