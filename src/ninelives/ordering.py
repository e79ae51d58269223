"""An order for a puzzle as people write it, and the puzzle that meets it."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe
from ninelives.engine.game.spec import unknown
from ninelives.engine.generation.orders.goals import Level, goal_of
from ninelives.engine.generation.orders.search import Search
from ninelives.engine.generation.orders.symmetry import SYMMETRIES
from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.grading import grade
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.technique import TAUGHT
from ninelives.messages import say

if TYPE_CHECKING:
    from ninelives.engine.generation.orders.walk import Solver
    from ninelives.protocol import Order, Ordered

_LOWEST, _HIGHEST = 10, 120
_NUMBER = r"([0-9]{1,2})(?:[.,]([0-9])0?)?"
_SPELLINGS = {
    "half-turn": "half 180 rotate180 rotational rotation central point",
    "quarter-turn": "quarter 90 rotate90",
    "mirror": "mirrored reflection leftright",
    "flip": "topbottom",
    "diagonal": "maindiagonal",
    "none": "no asymmetric",
}


class OrderedPuzzles:
    """Refuses a bad order at once. `fields` are those of a recipe, with no seed."""

    def __init__(
        self, fields: dict[str, object], rating: object, technique: object, symmetry: object
    ) -> None:
        level, has_goal = fields["level"], (rating, technique) != (None, None)
        if fields["variant"] == "killer":
            raise EngineError("error-order-with", given="killer")
        if fields["rules"] == "deal":
            raise EngineError("error-order-with", given="deal")
        if has_goal and level is not None:
            raise EngineError("error-order-level")
        self._fields = fields | {"level": "easy"}
        recipe = Recipe(fields | {"level": "easy" if level is None else level, "seed": "0"})
        difficulty = recipe.spec.difficulty
        assert difficulty
        self._with_expert = recipe.spec.rules == "paper"
        band = None if rating is None else _band(rating)
        name = None if technique is None else _technique(technique, recipe.spec.variant)
        usual = "half-turn" if difficulty.symmetric else "none"
        self._order: Order = {
            "rating": None if band is None else [band[0] / 10, band[1] / 10],
            "technique": name,
            "symmetry": usual if symmetry is None else _symmetry(symmetry),
        }
        self._enough = 0 if has_goal else difficulty.clues or 0
        self._goal_on = (
            partial(goal_of, band=band, technique=name)
            if has_goal
            else partial(Level, level=difficulty.level, with_expert=self._with_expert)
        )

    def make(self, seed: str, solve: Solver, step_limit: int) -> Ordered:
        recipe = Recipe(self._fields | {"seed": seed})
        spec, stream, order = recipe.spec, recipe.stream("order"), self._order.copy()
        assert spec.difficulty
        if order["symmetry"] == "random":
            order["symmetry"] = sorted(SYMMETRIES)[stream.below(len(SYMMETRIES))]
        new_board = partial(
            recipe.maker.generate, recipe.board, spec.variant, spec.difficulty, stream
        )
        search = Search(new_board, self._goal_on, solve, self._enough)
        is_met = finish(search.run(order["symmetry"], stream, step_limit))
        board, clues, solution = search.nearest()
        graded = finish(grade(board, clues, with_expert=self._with_expert))
        line, hardest = write_line(board.size, clues), graded["hardest"]
        if not is_met:
            from ninelives.engine.formats.variants.writing import write_puzzle

            raise EngineError(
                "error-order-unmet",
                limit=step_limit,
                rating="?" if graded["rating"] is None else str(graded["rating"]),
                technique=hardest or "?",
                puzzle=write_puzzle("line", board, clues),
            )
        row: Ordered = {
            "rules": recipe.describe()["rules"],
            "size": board.size,
            "level": graded["level"],
            "seed": recipe.seed,
            "order": order,
            **facts_of(board),
            "puzzle": line,
            "solution": write_line(board.size, solution),
            "rating": graded["rating"],
            "hardest": hardest,
            "estimate": True,
        }
        if "estimate" not in graded:
            del row["estimate"]
        return row


def _band(given: object) -> tuple[int, int]:
    """In tenths. A whole number alone stands for all its tenths."""
    text = excerpt("-".join(map(excerpt, given)) if isinstance(given, list | tuple) else given)
    found = re.fullmatch(rf"{_NUMBER}(?:\s*(?:-|–|\.\.|to)\s*{_NUMBER}|(\+))?", text.strip())
    if found:
        low = high = int(found[1] + (found[2] or "0"))
        if found[3]:
            high = int(found[3] + (found[4] or "0"))
        elif found[5]:
            high = _HIGHEST
        elif not found[2]:
            high += 9
        if low <= high and low <= _HIGHEST and high >= _LOWEST:
            return max(low, _LOWEST), min(high, _HIGHEST)
    raise EngineError("error-order-rating", given=text)


def _technique(given: object, variant: str) -> str:
    """By its id or its English name."""
    ladder = Ladder([TAUGHT], [family for family in FAMILIES if family.suits(variant)])
    ids = list(dict.fromkeys(it.id for it in ladder))
    for name_of in (str, lambda it: say(f"technique-{it}")):
        for name in ids:
            if _bare(name_of(name)) == _bare(given):
                return name
    raise unknown("error-order-technique", given, ids)


def _symmetry(given: object) -> str:
    names = [*SYMMETRIES, "random"]
    for name in names:
        if _bare(given) in (_bare(name), *_SPELLINGS.get(name, "").split()):
            return name
    raise unknown("error-order-symmetry", given, names)


def _bare(given: object) -> str:
    return re.sub(r"[\s_°-]", "", given.lower() if isinstance(given, str) else excerpt(given))
