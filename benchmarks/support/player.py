"""A player that knows the solution and wins by mouse."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from playwright.sync_api import Page

from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe, generated_puzzle
from ninelives.engine.run import stages

# As long as a finger stays down.
PRESS_MS = 60


@dataclass(frozen=True)
class Puzzle:
    address: str
    clues: list[int]
    solution: list[int]


def deal_puzzle(size: int, level: str, seed: str) -> Puzzle:
    return puzzle_of("deal", size, level, seed)


def puzzle_of(rules: str, size: int, level: str, seed: str, variant: str = "classic") -> Puzzle:
    """The puzzle that the page must show for this seed, made on CPython."""
    order = {"rules": rules, "size": size, "level": level, "seed": seed}
    if variant != "classic":
        order["variant"] = variant
    made = finish(generated_puzzle(Recipe(order | {"generator": 1})))
    return Puzzle(f"#/play?{urlencode(order)}", made.clues, made.solution)


def run_board(seed: str, stage: int) -> Puzzle:
    made = finish(stages.make(seed, stage))
    return Puzzle(f"#/run/play?seed={seed}", made.clues, made.solution)


def press(page: Page, cell: int, fills: bool, ms: int, by_key: bool = False) -> None:
    """If it `fills` the cell, `probes.tapped` then gives the time to the painted result."""
    x, y = page.evaluate("(aim) => probes.aim(...aim)", [cell, fills, by_key])
    if by_key:
        page.wait_for_timeout(ms)
        page.keyboard.press("Enter")
    else:
        page.mouse.click(x, y, delay=ms)


def win(
    page: Page, puzzle: Puzzle, wait: Callable[[int], None], press_ms: int = 0, by_key: bool = False
) -> Iterator[float]:
    """Fill the open board, yielding the ms from each placing click to its painted result.

    `wait` lets some milliseconds pass on the page's clock.
    """
    last_cell = None
    page.wait_for_selector("[data-cell]")
    while 0 in (state := page.evaluate("probes.state()"))["cells"]:
        if state["status"] == "lost":
            raise RuntimeError(f"The game at {puzzle.address} was lost.")
        piece = state["piece"]
        if state["status"] != "playing" or piece in ("life", "curse"):
            wait(500)
            continue
        empty = [cell for cell, value in enumerate(state["cells"]) if not value]
        cell = next(cell for cell in empty if piece in ("joker", "spy", str(puzzle.solution[cell])))
        if cell == last_cell:
            wait(450)  # or it would count as a double tap
        last_cell = cell
        press(page, cell, piece != "spy", press_ms, by_key)
        if piece == "spy":
            page.wait_for_timeout(
                300
            )  # two Spies in a row look alike, so there is no change to wait for
        else:
            yield page.evaluate("probes.tapped")


def open_game(page: Page, puzzle: Puzzle) -> dict[str, float]:
    """Go to a puzzle's address without reloading. See `open` in probes.js."""
    times: dict[str, float] = page.evaluate(
        "([address, clues]) => probes.open(address, clues)", [puzzle.address, puzzle.clues]
    )
    return times
