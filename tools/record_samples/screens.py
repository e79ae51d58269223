"""The new addresses, and what a screen shows of the things that are pinned."""

import json
from pathlib import Path

from playwright.sync_api import Page

from tools.record_release.samples import Sample

TODAY = "2026-12-31T12:00:00Z"

_SHOWN = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const line = (board) => [...board.querySelectorAll(".cell")].map((it) => it.textContent || ".");
  const cells = all("[data-cell]", (cell) => cell.dataset.value).join(" ");
  const sheets = all(".page:not(.solutions) .board", (board) => line(board).join(""));
  if (document.querySelector("[role=alert]")?.textContent) return { problem: true };
  if (cells) return { cells };
  if (sheets.length) return { sheets };
  const chosen = all(":checked", (it) => it.value);
  return { heading: all("h1", (it) => it.textContent)[0], chosen };
}"""


def shown(page: Page) -> Sample:
    """A game is known by its board, a class set by its puzzles, and the rest by a heading."""
    found: Sample = page.evaluate(_SHOWN)
    return found


def draft(page: Page) -> list[str]:
    """The import screen's cells as they are spoken, with their clues, cages and regions."""
    names: list[str] = page.locator(".editor .cell").evaluate_all(
        "(cells) => cells.map((cell) => cell.getAttribute('aria-label'))"
    )
    return names


def read(folder: Path, name: str) -> Sample:
    found: Sample = json.loads((folder / f"{name}.json").read_text("utf-8"))
    return found


def addresses(folder: Path) -> list[str]:
    return [
        *("#/games", "#/variants", "#/run", "#/prizes", "#/path", "#/path/last-in-row"),
        *("#/sudoku?size=12", "#/jigsaw?size=6&rules=deal", "#/killer", "#/diagonal", "#/windoku"),
        "#/lesson/x-wing?practice",
        "#/play?rules=paper&size=6&level=easy&variant=killer&seed=kitten&v=1",
        "#/play?rules=paper&size=9&level=hard&daily=2026-12-28",
        "#/play?rules=paper&size=9&level=hard&variant=x&daily=2026-12-28",
        read(folder, "written_boards")["odd"],
        "#/shared/" + read(folder, "games")["kids-6 easy"]["codes"]["ghost"],
        # Enough for a solution to come twice, which a set passes over.
        "#/sheets?rules=paper&size=4&level=easy&seed=kitten&v=1&count=3&each=6",
    ]
