"""HoDoKu's regression cases, and whether our techniques give the results that they expect."""

import re
from dataclasses import dataclass
from pathlib import Path

from ninelives.engine.board.board import classic_board
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER

# Each of our techniques, and HoDoKu's codes for it.
CODES = {
    "full-house": ["0000"],
    "hidden-single": ["0002"],
    "naked-single": ["0003"],
    "pointing": ["0100"],
    "claiming": ["0101"],
    "naked-pair": ["0200"],
    "naked-triple": ["0201"],
    "naked-quad": ["0202"],
    "hidden-pair": ["0210"],
    "hidden-triple": ["0211"],
    "hidden-quad": ["0212"],
    "x-wing": ["0300"],
    "swordfish": ["0301"],
    "jellyfish": ["0302"],
    "finned-x-wing": ["0310", "0320"],
    "finned-swordfish": ["0311", "0321"],
    "finned-jellyfish": ["0312", "0322"],
    "franken-fish": ["0331", "0332"],
    "finned-franken-fish": ["0340", "0341", "0342"],
    "skyscraper": ["0400"],
    "two-string-kite": ["0401"],
    "turbot-fish": ["0403"],
    "empty-rectangle": ["0402"],
    "xy-wing": ["0800"],
    "xyz-wing": ["0801"],
    "w-wing": ["0803"],
    "unique-rectangle-1": ["0600"],
    "unique-rectangle-2": ["0601"],
    "unique-rectangle-3": ["0602"],
    "unique-rectangle-4": ["0603"],
    "unique-rectangle-5": ["0604"],
    "unique-rectangle-6": ["0605"],
    "hidden-rectangle": ["0606"],
    "avoidable-rectangle-1": ["0607"],
    "avoidable-rectangle-2": ["0608"],
    "bug-plus-one": ["0610"],
    "simple-colouring": ["0500", "0501"],
    "multi-colouring": ["0502", "0503"],
    "x-chain": ["0701"],
    "xy-chain": ["0702"],
    "remote-pair": ["0703"],
    "sue-de-coq": ["1101"],
    "als-xz": ["0901"],
    "als-xy-wing": ["0902"],
    "als-chain": ["0903"],
    "death-blossom": ["0904"],
    "aic": ["0706", "0707", "0708"],
    "grouped-aic": ["0709-1", "0710-1", "0710-2", "0711-1", "0711-2"],
    "als-aic": ["0709-2", "0710-3", "0710-4", "0711-3", "0711-4"],
}
# HoDoKu writes these loops' placement as the loss of the cell's other candidates.
_PLACING_LOOPS = ("0707-1", "0710-1", "0710-3")


@dataclass(frozen=True)
class Case:
    technique: str
    line: str

    def grid(self) -> Grid:
        line, deleted = self.line.split(":")[3:5]
        cells = [int(symbol) for symbol in line.replace("+", "").replace(".", "0")]
        clues = [int(symbol) for symbol in re.sub(r"\+.|\.", "0", line)]
        grid = Grid(classic_board(9), cells, unique=True, clues=clues)
        for cell, value in _candidates(deleted):
            grid.remove(cell, value)
        return grid

    def passes(self) -> bool:
        """Whether a step has just the expected result; in a `-x` case, whether there is none."""
        fields = self.line.split(":")
        grid = self.grid()
        results = (
            (sorted(step.remove), sorted(step.place))
            for rung in LADDER.only(self.technique)
            for step in rung.steps(grid)
        )
        if fields[1].endswith("-x"):
            return not any(results)
        expected = (_candidates(fields[5]), _candidates(fields[6]))
        if fields[1] in _PLACING_LOOPS:
            cell = expected[0][0][0]
            expected = (
                [],
                sorted(set(grid.candidates_in([cell], grid.layout.all_values)) - set(expected[0])),
            )
        return expected in results


def cases_of(technique: str, puzzles: Path) -> list[Case]:
    starts = tuple(f":{code}{end}" for code in CODES[technique] for end in ":-")
    return [Case(technique, line) for line in case_lines(puzzles) if line.startswith(starts)]


def case_lines(puzzles: Path) -> list[str]:
    """Every case, also those of techniques that we lack."""
    lines = (puzzles / "techniques-hodoku.txt").read_text(encoding="latin-1").splitlines()
    return [line for line in lines if line.startswith(":")]


def _candidates(field: str) -> list[tuple[int, int]]:
    """From triples of value, row and column."""
    return sorted((int(at[1]) * 9 + int(at[2]) - 10, int(at[0])) for at in field.split())
