"""Results that a notebook shows as boards. To all else they are the dicts that they hold."""

from typing import TypeVar, cast

from ninelives.givens import read_given

_Result = TypeVar("_Result")


class _Shown(dict[str, object]):
    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        from ninelives.booklet.contents import Item, choose_symbols
        from ninelives.booklet.pictures import Picture

        # `generate` is asked for a puzzle, and `solve` for a solution.
        solved = "solutions" in self
        if solved and not self.get("solution"):
            return None
        try:
            board, clues = read_given(self)
            rules = str(self["rules"]) if "rules" in self else None
            symbols = choose_symbols(None, board.size, rules, board.variant)
            return Picture(Item(board, clues, str(self["solution"]), symbols, None), solved).svg()
        except (KeyError, ValueError):
            # Its owner has changed it, and the notebook falls back on its text.
            return None

    def __reduce__(self) -> tuple[type, tuple[dict[str, object]]]:
        """A pickle of it opens without this package."""
        return dict, (dict(self),)


def shown(result: _Result) -> _Result:
    return cast("_Result", _Shown(cast("dict[str, object]", result)))
