"""One board as a picture. Each format imports only the libraries that it needs."""

from io import BytesIO
from pathlib import Path
from typing import TypeVar

from ninelives.booklet import labels
from ninelives.booklet.boards import draw_board
from ninelives.booklet.canvas import CENTRE, Canvas, Type
from ninelives.booklet.contents import PICTURE_PIXELS, Item, Style

_SIDE, _MARGIN, _TITLE_HEIGHT = 100, 2, 10

_Canvas = TypeVar("_Canvas", bound=Canvas)


class Picture:
    """A puzzle or its solution. A notebook shows it."""

    def __init__(
        self,
        item: Item,
        solved: bool = False,
        style: Style = Style.COLOUR,
        title: str = "",
        pixels: int = PICTURE_PIXELS,
        font: Path | None = None,
    ) -> None:
        self._item, self._solved, self._style = item, solved, style
        self._title, self._pixels, self._font = labels.tidy_title(title), pixels, font
        self._width = _SIDE + 2 * _MARGIN
        self._height = self._width + _TITLE_HEIGHT * bool(self._title)
        self.lacking = ""
        """The title's characters that the last format drawn had to show as their codes."""

    def svg(self) -> str:
        from ninelives.booklet.svg import SvgCanvas

        canvas = self._draw(SvgCanvas(self._width, self._height, self._style, self._font))
        size = self._item.size
        return canvas.finish(labels.spell_out(canvas, self._title) or f"Sudoku {size}×{size}")

    def png(self) -> bytes:
        import pypdfium2

        from ninelives.booklet.pdf import PdfCanvas

        canvas = self._draw(PdfCanvas(self._width, self._height, self._style, self._font))
        with pypdfium2.PdfDocument(canvas.finish()) as document, BytesIO() as file:
            # The renderer rounds its size up.
            image = document[0].render(scale=(self._pixels - 0.01) / document[0].get_width())
            dots_per_inch = self._pixels * 25.4 / self._width
            image.to_pil().save(file, "PNG", dpi=(dots_per_inch, dots_per_inch))
            return file.getvalue()

    def _repr_svg_(self) -> str:
        return self.svg()

    def _draw(self, canvas: _Canvas) -> _Canvas:
        self.lacking = labels.lacking(canvas, self._title)
        if self._title:
            title = labels.spell_out(canvas, self._title)
            canvas.put(title, self._width / 2, 6, Type(5.5, bold=True), CENTRE, _SIDE)
        draw_board(canvas, self._item, _MARGIN, self._height - _MARGIN - _SIDE, _SIDE, self._solved)
        return canvas
