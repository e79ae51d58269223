"""The chapters and their stages. Players' stars are kept under these ids, so none may change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from ninelives.engine.rules.paper.protocol import PaperAction

# The first four chapters teach singles in parts, most of them by a picture card.
CARDS = {
    "last-in-row": "row",
    "last-in-column": "column",
    "last-in-box": "box",
    "crossing": "cross",
    "crossing-box": "cross",
    "six-last": "box",
    "six-crossing": "cross",
    "six-place-in-box": "only-place",
    "six-place-in-line": "only-place",
    "digits": "digits",
    "notes": "notes",
}
VARIANTS = {"diagonal": "x", "windoku": "windoku", "jigsaw": "jigsaw"}


class Chapter:
    """`after` is the chapter that it builds on. A stage's id is that of its technique, if any."""

    def __init__(self, name: str, after: str | None, size: int, stages: str) -> None:
        self.id = name
        self.after = after
        self.size = size
        self.stages = stages.split()
        self.test = name + "-test"
        self.is_for_children = size < 9

    def variant(self, stage: str) -> str:
        if self.id == "variants":
            return VARIANTS.get(stage, "jigsaw")
        return "killer" if self.id == "killer" else "classic"

    def opening(self, stage: str) -> list[PaperAction]:
        """What a new game of the stage is set up with. That much is not counted as help."""
        if self.is_for_children:
            return [{"type": "checking", "mode": "wrong"}]
        is_bare = self.id == "nine" or stage == "notes"
        return [] if is_bare else [{"type": "candidates", "on": True}]


CHAPTERS = (
    Chapter("first-cats", None, 4, "last-in-row last-in-column last-in-box"),
    Chapter("crossings", "first-cats", 4, "crossing crossing-box"),
    Chapter("six", "crossings", 6, "six-last six-crossing six-place-in-box six-place-in-line"),
    Chapter("nine", "six", 9, "digits place-in-box place-in-line"),
    Chapter("notes", "nine", 9, "notes pointing claiming"),
    Chapter("subsets", "notes", 9, "naked-pair hidden-pair naked-triple hidden-triple"),
    Chapter(
        "single-value",
        "subsets",
        9,
        "x-wing skyscraper two-string-kite turbot-fish empty-rectangle",
    ),
    Chapter("wings", "single-value", 9, "xy-wing xyz-wing w-wing wxyz-wing"),
    Chapter("fish", "wings", 9, "swordfish finned-x-wing finned-swordfish finned-jellyfish"),
    Chapter(
        "uniqueness",
        "fish",
        9,
        "unique-rectangle-1 unique-rectangle-2 unique-rectangle-4 hidden-rectangle bug-plus-one",
    ),
    Chapter("chains", "uniqueness", 9, "simple-colouring x-chain xy-chain aic grouped-aic"),
    Chapter("forcing-chains", "chains", 9, "als-xz als-xy-wing cell-forcing-chain"),
    Chapter("variants", "notes", 9, "diagonal windoku jigsaw leftovers"),
    Chapter("killer", "notes", 9, "cage-last cage-combinations innies outies cage-must-hold"),
)


def find_stage(stage: object) -> tuple[Chapter, str]:
    for chapter in CHAPTERS:
        if isinstance(stage, str) and (stage == chapter.test or stage in chapter.stages):
            return chapter, stage
    raise EngineError("error-request", given=excerpt(stage))
