"""Prints an explained puzzle: styled and wrapped on a terminal, and in plain lines elsewhere."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from ninelives.cli.boards import draw_candidates, draw_regions, draw_values
from ninelives.cli.rows import verdict
from ninelives.engine.techniques.grid import Grid
from ninelives.explaining import Explained, ExplainedCase, ExplainedStep
from ninelives.givens import read_given
from ninelives.messages import catalogue
from ninelives.wording import rules_of

_READABLE_WIDTH = 100
_INDENT = 5
_CASE_INDENT = 4


def _paragraphs(
    argument: ExplainedStep | ExplainedCase, depth: int = 0
) -> Iterator[tuple[int, str]]:
    """An argument's text, broken where its cases come in, each part with its depth."""
    text, start = argument["text"], 0
    for case in argument.get("cases", []):
        yield depth, text[start : case["after"]].lstrip()
        yield from _paragraphs(case, depth + 1)
        start = case["after"]
    yield depth, text[start:].lstrip()


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which here means an improper puzzle."""
        raise BrokenPipeError


class StepPrinter:
    def __init__(self, language: str, all_boards: bool) -> None:
        self._language = language
        self._console = _Console(highlight=False)
        self._styled = self._console.is_terminal
        self._fine = self._styled and not self._console.options.ascii_only
        self._all_boards = all_boards

    def show(self, row: Explained) -> None:
        board, clues = read_given(row)
        grid = Grid(board, clues)
        self._print(*map(Text, rules_of(board, self._language).values()))
        if board.cages and not board.box_width:
            self._print(draw_regions(board, self._fine), "")
        if board.banned:
            self._print(draw_candidates(grid, None, self._fine), "")
        else:
            self._print(draw_values(grid, clues, self._fine), "")
        for number, step in enumerate(row["steps"], 1):
            if self._all_boards and step["pattern"]:
                self._print("", draw_candidates(grid, step, self._fine), "")
            self._print_step(number, step)
            for cell, value in step["remove"]:
                grid.remove(cell, value)
            for cell, value in step["place"]:
                grid.place(cell, value)
        if row["beyond"]:
            self._print("", draw_candidates(grid, None, self._fine), "")
        elif row["steps"]:
            self._print("", draw_values(grid, clues, self._fine), "")
        self._print(Text(self._ending(row), "bold green" if row["solved"] else "bold yellow"), "")

    def _ending(self, row: Explained) -> str:
        say, beyond = catalogue(self._language).format_value, row["beyond"]
        if row["solved"]:
            return say("explain-solved", {"steps": len(row["steps"])})
        return say(f"explain-beyond-{beyond}") if beyond else verdict(row, self._language)

    def _print_step(self, number: int, step: ExplainedStep) -> None:
        label, name = f"{number:3}. ", step["name"]
        paragraphs = [(_INDENT + _CASE_INDENT * depth, text) for depth, text in _paragraphs(step)]
        if not self._styled:
            print(f"{label}{name}: {paragraphs[0][1]}")
            for indent, text in paragraphs[1:]:
                print(" " * indent + text)
            return
        style = "bold magenta" if step["pattern"] else "bold cyan"
        self._print(Text.assemble((label, "dim"), (name, style), (f"  {step['rating']}", "dim")))
        width = min(self._console.width, _READABLE_WIDTH)
        for indent, text in paragraphs:
            body = Text(text)
            body.highlight_regex(r"\w\d+\w\d+", "bold")
            self._console.print(Padding(body, (0, 0, 0, indent), expand=False), width=width)

    def _print(self, *blocks: Text | str) -> None:
        for block in blocks:
            if self._styled:
                self._console.print(block, soft_wrap=True)
            else:
                print(block)
