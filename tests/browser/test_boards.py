"""The page draws and reads a board from its data alone, whatever its regions."""

import json

import pytest
from playwright.sync_api import expect

from ninelives.engine.board.board import Board
from ninelives.engine.board.facts import describe
from tests.browser.looks import pixels
from tests.browser.tab import INTRO_MS, address

JIGSAW = """
    0 0 0 1 1 1
    0 0 2 2 1 1
    0 2 2 2 2 1
    3 3 4 4 4 4
    3 3 3 4 4 5
    3 5 5 5 5 5
"""
BOARDS = {
    "6x6": Board({"box": [3, 2]}),
    "jigsaw": Board({"regions": [int(region) for region in JIGSAW.split()]}),
}
SIZE = 6

# No game has these boards, so the engine's answers are changed on their way to the page.
SWAP_BOARD = """(board) => {
  const { parse } = JSON;
  const cells = Array(board.size ** 2).fill(0);
  const empty = { cells, clues: cells, notes: cells.map(() => []) };
  JSON.parse = (...text) => {
    const message = parse(...text);
    if (message?.result?.board) message.result.board = board;
    if (message?.result?.view) Object.assign(message.result.view, empty);
    return message;
  };
}"""


@pytest.fixture(params=BOARDS)
def board(request, tab):
    board = BOARDS[request.param]
    tab.page.add_init_script(f"({SWAP_BOARD})({json.dumps(describe(board))})")
    tab.page.add_init_script("""localStorage["ninelives:1:settings"] = '{"theme": "contrast"}'""")
    tab.visit(address("free", seed="kitten")).await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    return board


@pytest.mark.painted
def test_walls_stand_between_regions_and_nowhere_else(tab, board):
    centres = [[round(part) for part in tab.centre(cell)] for cell in range(SIZE**2)]
    pairs = [(cell, cell + 1) for cell in range(SIZE**2) if cell % SIZE < SIZE - 1]
    pairs += [(cell, cell + SIZE) for cell in range(SIZE**2 - SIZE)]
    walks = []
    for start, end in pairs:
        (left, top), (right, bottom) = centres[start], centres[end]
        assert left == right or top == bottom
        walks.append([[x, y] for x in range(left, right + 1) for y in range(top, bottom + 1)])
    colours = iter(pixels(tab, [point for walk in walks for point in walk]))
    dark = [sum(max(next(colours)) < 128 for _ in walk) for walk in walks]

    walled = [pair for pair, width in zip(pairs, dark, strict=True) if width > 3]
    region = [units[2] for units in board.units_of]
    assert walled == [(start, end) for start, end in pairs if region[start] != region[end]]


def test_a_cell_tints_its_units_and_reads_out_its_region(tab, board):
    cell = 13
    tab.click(cell)
    tinted = tab.page.locator(".cell.tinted")
    expect(tinted).to_have_count(len(board.peers()[cell]) + 1)
    found = tinted.evaluate_all("(cells) => cells.map(({ dataset }) => Number(dataset.cell))")
    assert found == sorted([cell, *board.peers()[cell]])

    tab.page.keyboard.press("x")
    row, column = divmod(board.units[board.units_of[cell][2]][0], SIZE)
    empties = ", ".join(["empty"] * SIZE)
    expect(tab.page.get_by_role("log")).to_contain_text(
        f"row {row + 1}, column {column + 1}: {empties}."
    )
