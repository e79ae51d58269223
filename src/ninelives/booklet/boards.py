"""A board, and the legend of its symbols."""

from ninelives.booklet import art
from ninelives.booklet.canvas import ACCENT, BLACK, CENTRE, INK, LINE, SOFT, WASH, Canvas, Type
from ninelives.booklet.contents import Item, Symbols
from ninelives.engine.board.board import BOXES
from ninelives.engine.board.lines import read_line, write_line
from ninelives.messages import say

LEGEND_HEIGHT = 15
_PICTURES = {Symbols.CATS: art.cat, Symbols.COLOURS: art.tile}


def draw_board(canvas: Canvas, item: Item, x: float, y: float, side: float, solved: bool) -> None:
    """A solution's clues stand on shaded cells, and are bolder or bigger than the rest."""
    size, clues = read_line(item.puzzle)
    values = read_line(item.solution)[1] if solved else clues
    step = side / size
    centres = [
        (x + (cell % size + 0.5) * step, y + (cell // size + 0.5) * step)
        for cell in range(size * size)
    ]
    canvas.set_fill_color(*WASH)
    for clue, (across, down) in zip(clues, centres, strict=True):
        if solved and clue:
            canvas.rect(across - step / 2, down - step / 2, step, step, "F")
    _draw_lines(canvas, size, x, y, side)
    for clue, value, centre in zip(clues, values, centres, strict=True):
        if value:
            _draw_value(canvas, item, value, centre, step, given=clue > 0)


def _draw_lines(canvas: Canvas, size: int, x: float, y: float, side: float) -> None:
    box_width, box_height = BOXES[size]
    heavy = 0.22 + side / 260
    for colour, width, columns, rows in (
        (LINE, 0.1 + side / 1100, 1, 1),
        (INK, heavy, box_width, box_height),
    ):
        canvas.pen(colour, width)
        for column in range(columns, size, columns):
            canvas.line(x + column * side / size, y, x + column * side / size, y + side)
        for row in range(rows, size, rows):
            canvas.line(x, y + row * side / size, x + side, y + row * side / size)
    canvas.pen(INK, heavy * 1.35)
    canvas.rect(x, y, side, side, round_corners=True, corner_radius=side / 70)


def _draw_value(
    canvas: Canvas, item: Item, value: int, centre: tuple[float, float], step: float, given: bool
) -> None:
    if item.symbols in _PICTURES:
        canvas.stamp(_PICTURES[item.symbols](value), *centre, step * (0.78 if given else 0.6))
        return
    text = str(value) if item.symbols is Symbols.DIGITS else write_line(item.size, [value])
    size = step * {4: 0.54, 6: 0.57, 9: 0.6, 12: 0.62, 16: 0.64}[item.size]
    canvas.put(text, *centre, Type(size, BLACK if given else ACCENT, given), CENTRE)


def legend_of(items: list[Item]) -> list[tuple[art.Picture, str]]:
    """The pictures that these puzzles use, with their names. A pencil can write a name's number."""
    cats = max((item.size for item in items if item.symbols is Symbols.CATS), default=0)
    colours = max((item.size for item in items if item.symbols is Symbols.COLOURS), default=0)
    names = [say(f"cat-name-{name}") for name in art.CATS[:cats]]
    names += [say(f"colour-name-{value + 1}") for value in range(colours)]
    pictures = [*map(art.cat, range(1, cats + 1)), *map(art.tile, range(1, colours + 1))]
    numbered = (f"{number}  {name}" for number, name in enumerate(names, 1))
    return list(zip(pictures, numbered, strict=True))


def draw_legend(canvas: Canvas, items: list[Item], y: float) -> None:
    entries = legend_of(items)
    for index, (picture, name) in enumerate(entries):
        x = canvas.w / 2 + (index - (len(entries) - 1) / 2) * 19
        canvas.stamp(picture, x, y + 6.5, 7.5)
        canvas.put(name, x, y + 13, Type(2.9, SOFT), CENTRE)
