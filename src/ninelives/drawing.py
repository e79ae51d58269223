"""A puzzle or its solution as a picture, for the library."""

from collections.abc import Iterable, Mapping

from ninelives import api
from ninelives.booklet.contents import (
    PICTURE_PIXELS,
    PIXEL_RANGE,
    TITLE_LIMIT,
    Item,
    Style,
    Symbols,
    choose_symbols,
    symbols_for,
)
from ninelives.booklet.pictures import Picture
from ninelives.engine.board.protocol import Cage
from ninelives.engine.core.errors import excerpt
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.givens import Given, read_given
from ninelives.messages import NineLivesError


def draw(
    puzzle: Given,
    solution: bool = False,
    symbols: str | None = None,
    style: str = "colour",
    title: str = "",
    pixels: int = PICTURE_PIXELS,
    step_limit: int = STEP_LIMIT,
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> Picture:
    """A picture of a puzzle, or of its `solution`. `pixels` is the width of its PNG."""
    board, clues = read_given(puzzle, variant, regions, cages)
    for option, given, choices in (
        ("symbols", "digits" if symbols is None else symbols, symbols_for(board)),
        ("style", style, list(Style)),
    ):
        if given not in choices:
            raise _refusal(option, given, choices)
    if not isinstance(solution, bool):
        raise _refusal("solution", solution, ["True", "False"])
    if not isinstance(pixels, int) or pixels not in PIXEL_RANGE:
        raise _refusal("pixels", pixels, [f"{PIXEL_RANGE[0]}–{PIXEL_RANGE[-1]}"])
    if not isinstance(title, str) or len(title) > TITLE_LIMIT:
        raise NineLivesError("error-draw-title", {"limit": TITLE_LIMIT})
    line = api.solve(puzzle, step_limit, variant, regions, cages)["solution"] if solution else ""
    if line is None:
        raise NineLivesError("error-draw-solution")
    rules = str(puzzle["rules"]) if isinstance(puzzle, Mapping) and "rules" in puzzle else None
    wanted = Symbols(symbols) if symbols else None
    chosen = choose_symbols(wanted, board.size, rules, board.variant, Style(style))
    return Picture(Item(board, clues, line, chosen, None), solution, Style(style), title, pixels)


def _refusal(option: str, given: object, choices: Iterable[str]) -> NineLivesError:
    arguments = {"option": option, "given": excerpt(given), "choices": ", ".join(choices)}
    return NineLivesError("error-draw-option", {**arguments})
