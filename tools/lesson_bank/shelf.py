"""What is kept for each technique, and the engine's module that holds it."""

from dataclasses import dataclass, field
from pathlib import Path

from ninelives.engine.core.masks import members
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.help.lessons import kept
from ninelives.engine.help.lessons.bank import SYMBOLS, read_row
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER

TECHNIQUES = list(dict.fromkeys(technique.id for technique in LADDER))
# Only these tell a clue from a cell that was filled later.
NEED_CLUES = ("avoidable-rectangle-1", "avoidable-rectangle-2")

_HEAD = '''"""Written by tools/lessons.py, from puzzles of our own generator.

A row starts with the cells: a digit is a clue, and a letter from a for 1 was filled in later.
Each further word is a row, a column and the candidates struck there, or # and one of `BOARDS`.
`KEPT` gives a technique's rows: its positions, and those whose clues are a puzzle that needs it.
"""

# ruff: noqa: E501
# fmt: off
'''


@dataclass
class Kept:
    positions: list[Grid] = field(default_factory=list)
    puzzles: list[Grid] = field(default_factory=list)


def read() -> dict[str, Kept]:
    return {
        name: Kept(*([read_row(kept.ROWS[row]) for row in rows] for rows in both))
        for name, both in kept.KEPT.items()
    }


def struck(grid: Grid) -> list[str]:
    plain = Grid(grid.board, grid.cells).candidates
    return [
        f"{cell // 9 + 1}{cell % 9 + 1}" + "".join(map(str, members(plain[cell] & ~mask)))
        for cell, mask in enumerate(grid.candidates)
        if plain[cell] != mask
    ]


def place_of(grid: Grid) -> tuple[object, ...]:
    """Equal for positions that one row can hold."""
    return (write_board_code(grid.board), *grid.cells, *grid.candidates)


def puzzle_of(grid: Grid) -> tuple[object, ...]:
    return (write_board_code(grid.board), *(grid.clues or ()))


def write(shelf: dict[str, Kept]) -> None:
    """A puzzle shares the row of a position that comes from it. Other rows forget their clues."""
    names = [name for name in TECHNIQUES if name in shelf and shelf[name].positions]
    wanted = {puzzle_of(grid) for name in names for grid in shelf[name].puzzles}
    boards: dict[str, int] = {}
    rows: dict[str, int] = {}
    places: dict[tuple[object, ...], int] = {}
    puzzles: dict[tuple[object, ...], int] = {}

    def add(grid: Grid, clues: list[int]) -> int:
        pairs = zip(grid.cells, clues, strict=True)
        words = ["".join(SYMBOLS[value + 9 * (value != clue)] for value, clue in pairs)]
        if not grid.board.is_classic:
            words.append(f"#{boards.setdefault(write_board_code(grid.board), len(boards))}")
        return rows.setdefault(" ".join(words + struck(grid)), len(rows))

    def row_of(name: str, grid: Grid) -> int:
        is_first = puzzle_of(grid) in wanted and puzzle_of(grid) not in puzzles
        if is_first or name in NEED_CLUES:
            places[place_of(grid)] = puzzles[puzzle_of(grid)] = add(grid, grid.clues or [])
        elif place_of(grid) not in places:
            places[place_of(grid)] = add(grid, grid.cells)
        return places[place_of(grid)]

    positions = {name: tuple(row_of(name, it) for it in shelf[name].positions) for name in names}
    index = ""
    for name in names:
        for grid in shelf[name].puzzles:
            if puzzle_of(grid) not in puzzles:
                clues = grid.clues or []
                puzzles[puzzle_of(grid)] = add(Grid(grid.board, clues), clues)
        whole = tuple(puzzles[puzzle_of(grid)] for grid in shelf[name].puzzles)
        index += f'    "{name}": ({positions[name]}, {whole}),\n'
    text = _HEAD
    for title, lines in (("BOARDS", boards), ("ROWS", rows)):
        text += f"{title} = (\n" + "".join(f'    "{line}",\n' for line in lines) + ")\n"
    text += "KEPT: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {\n" + index + "}\n"
    Path(kept.__file__).write_text(text, encoding="utf-8")
