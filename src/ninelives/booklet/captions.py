"""What stands with each board: its number, name, level and seed, and lines to write on."""

from ninelives.booklet import labels
from ninelives.booklet.canvas import ACCENT, CENTRE, LINE, SOFT, WHITE, Canvas, Pen, Type
from ninelives.booklet.contents import Item
from ninelives.booklet.words import Words
from ninelives.engine.game.spec import LEVELS

SMALL = Type(2.9, SOFT)


def _levels_of(item: Item) -> list[str]:
    if item.game and not item.board.is_classic:
        return list(LEVELS[:3])
    return [level for level in LEVELS if level != "expert" or item.game == "sudoku"]


def draw_number(canvas: Canvas, number: int, x: float, y: float, side: float) -> None:
    canvas.disc(x, y, side, ACCENT)
    look = Type(side * 0.56, WHITE, bold=True)
    canvas.put(str(number), x + side / 2, y + side / 2, look, CENTRE, side * 0.74)


class Captions:
    def __init__(self, canvas: Canvas, words: Words, is_plain: bool) -> None:
        self._canvas, self._words, self._is_plain = canvas, words, is_plain

    def draw_above(
        self, item: Item, number: int, x: float, y: float, width: float, height: float
    ) -> None:
        draw_number(self._canvas, number, x, y, height)
        left = x + height * 1.28
        self._draw_words(item, left, y, x + width - left, height)
        name = self._canvas.measure(self._name_of(item), Type(height * 0.46, bold=True))
        if item.level and width > max(7.5 * height, name + 3.2 * height):
            left = x + width - height * (0.36 * len(_levels_of(item)) - 0.14)
            self._draw_level(item, left, y + height * self._name_line(item), height)

    def draw_beside(self, item: Item, number: int, x: float, y: float, width: float) -> None:
        draw_number(self._canvas, number, x, y, 14)
        self._draw_words(item, x, y + 18, width, 12)
        if item.level:
            self._draw_level(item, x, y + 35, 12)

    def _name_of(self, item: Item) -> str:
        """Our games' names mean nothing in a plain booklet."""
        return labels.name_of(self._words, item._replace(game=None) if self._is_plain else item)

    def _draw_words(self, item: Item, x: float, y: float, room: float, height: float) -> None:
        canvas = self._canvas
        name = Type(height * 0.46, bold=True)
        canvas.put(self._name_of(item), x, y + height * self._name_line(item), name, room=room)
        if self._hides_origin(item):
            return
        look = Type(max(2.6, height * 0.32), SOFT)
        canvas.put(
            labels.origin_of(self._words, canvas, item, look, room),
            x,
            y + height * 0.79,
            look,
            room=room,
        )

    def _hides_origin(self, item: Item) -> bool:
        """A seed is of use only with our game."""
        return self._is_plain and item.seed is not None

    def _name_line(self, item: Item) -> float:
        """How far down its caption a puzzle's name stands."""
        return 0.5 if self._hides_origin(item) else 0.27

    def _draw_level(self, item: Item, x: float, y: float, scale: float) -> None:
        """A dot for each level, of which a harder one fills more."""
        canvas = self._canvas
        dot = scale * 0.22
        levels = _levels_of(item)
        for index in range(len(levels)):
            fill = ACCENT if item.level in levels[index:] else WHITE
            canvas.disc(x + index * scale * 0.36, y - dot / 2, dot, fill, Pen(ACCENT, 0.2))

    def draw_blank(self, message_id: str, x: float, y: float, width: float) -> None:
        canvas, label = self._canvas, self._words.say(message_id)
        canvas.put(label, x, y - 1.2, SMALL)
        canvas.line(x + canvas.measure(label, SMALL) + 2, y, x + width, y, Pen(LINE, 0.2))
