"""A board, and the legend of its symbols."""

from math import isqrt

from ninelives.booklet import art
from ninelives.booklet.canvas import ACCENT, BLACK, CENTRE, INK, LINE, SOFT, WASH, Canvas, Pen, Type
from ninelives.booklet.contents import Item, Symbols
from ninelives.booklet.shapes import draw_cages, draw_tints, draw_walls, is_tinted
from ninelives.booklet.words import Words
from ninelives.engine.board.board import Board
from ninelives.engine.board.lines import read_cells, write_line

LEGEND_HEIGHT = 15
# A digit's size as a share of its cell, by the size of the board.
_DIGIT_SHARES = {4: 0.54, 6: 0.57, 9: 0.6, 12: 0.62, 16: 0.64}
STAMPS = {Symbols.CATS: art.cat, Symbols.COLOURS: art.tile}


def draw_board(canvas: Canvas, item: Item, x: float, y: float, side: float, solved: bool) -> None:
    """A solution's clues stand on shaded cells or discs, and are bolder or bigger."""
    board, size, clues = item.board, item.size, item.clues
    values = read_cells(size, item.solution) if solved else clues
    step = side / size
    centres = [
        (x + (cell % size + 0.5) * step, y + (cell // size + 0.5) * step)
        for cell in range(size * size)
    ]
    draw_tints(canvas, board, x, y, step)
    disc = step * 0.8 if is_tinted(board) else 0
    for clue, (across, down) in zip(clues, centres, strict=True):
        if solved and clue and disc:
            canvas.disc(across - disc / 2, down - disc / 2, disc, WASH)
        elif solved and clue:
            canvas.square(across - step / 2, down - step / 2, step, WASH)
    _draw_lines(canvas, board, x, y, side)
    draw_cages(canvas, board, x, y, step)
    for clue, value, centre in zip(clues, values, centres, strict=True):
        if value:
            _draw_value(canvas, item, value, centre, step, given=clue > 0)
    if not solved:
        for clue, marks, centre in zip(
            clues, board.definition.get("marks", []), centres, strict=False
        ):
            _draw_marks(canvas, item, [] if clue else marks, centre, step)


def _draw_marks(
    canvas: Canvas, item: Item, marks: list[int], centre: tuple[float, float], step: float
) -> None:
    """Where they are the puzzle. Each value has its own spot."""
    columns = isqrt(item.size - 1) + 1
    rows, spot = -(-item.size // columns), step * 0.84 / columns
    for value in marks:
        row, column = divmod(value - 1, columns)
        x = centre[0] + (column - (columns - 1) / 2) * spot
        y = centre[1] + (row - (rows - 1) / 2) * spot
        canvas.put(_text_of(item, value), x, y, Type(spot * 0.9, INK), CENTRE)


def _text_of(item: Item, value: int) -> str:
    return str(value) if item.symbols is Symbols.DIGITS else write_line(item.size, [value])


def _draw_lines(canvas: Canvas, board: Board, x: float, y: float, side: float) -> None:
    heavy, step = 0.22 + side / 260, side / board.size
    thin = Pen(LINE, 0.1 + side / 1100)
    for index in range(1, board.size):
        canvas.line(x + index * step, y, x + index * step, y + side, thin)
        canvas.line(x, y + index * step, x + side, y + index * step, thin)
    # The eye has to find a jigsaw's regions, where it knows the boxes.
    heavy *= 1 if board.box_width else 1.25
    draw_walls(canvas, board, x, y, step, Pen(INK, heavy))
    canvas.frame(x, y, side, side / 70, Pen(INK, heavy * 1.35))


def _draw_value(
    canvas: Canvas, item: Item, value: int, centre: tuple[float, float], step: float, given: bool
) -> None:
    if item.symbols in STAMPS:
        canvas.stamp(STAMPS[item.symbols](value), *centre, step * (0.78 if given else 0.6))
        return
    size = step * next(share for most, share in _DIGIT_SHARES.items() if item.size <= most)
    if item.board.cages:
        # Clear of the sum in the corner.
        size, centre = step * 0.5, (centre[0], centre[1] + step * 0.05)
    canvas.put(
        _text_of(item, value), *centre, Type(size, BLACK if given else ACCENT, given), CENTRE
    )


def legend_of(words: Words, items: list[Item]) -> list[tuple[art.Stamp, str]]:
    """The pictures that these puzzles use, with their names. A pencil can write a name's number."""
    cats = max((item.size for item in items if item.symbols is Symbols.CATS), default=0)
    colours = max((item.size for item in items if item.symbols is Symbols.COLOURS), default=0)
    names = [words.say(f"cat-name-{name}") for name in art.CATS[:cats]]
    names += [words.say(f"colour-name-{value + 1}") for value in range(colours)]
    pictures = [*map(art.cat, range(1, cats + 1)), *map(art.tile, range(1, colours + 1))]
    numbered = (f"{number}  {name}" for number, name in enumerate(names, 1))
    return list(zip(pictures, numbered, strict=True))


def draw_legend(
    canvas: Canvas, words: Words, items: list[Item], left: float, y: float, width: float
) -> None:
    entries = legend_of(words, items)
    look = Type(2.9, SOFT)
    widest = max(canvas.measure(name, look) for _, name in entries)
    stride = min(max(19, widest + 2), width / len(entries))
    # Long names shrink together, and on a narrow page take turns on two lines.
    rows = 1 if stride - 1 > widest * 0.75 else 2
    look = look._replace(size=look.size * min(1, (rows * stride - 1) / widest))
    for index, (picture, name) in enumerate(entries):
        x = left + width / 2 + (index - (len(entries) - 1) / 2) * stride
        canvas.stamp(picture, x, y + 6.5 - 2.2 * (rows - 1), 7.5 - 1.5 * (rows - 1))
        canvas.put(name, x, y + 13 - 3.3 * ((index + 1) % rows), look, CENTRE)
