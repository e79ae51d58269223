"""The families of techniques. In the page an import means compiling, so each waits its turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ninelives.engine.techniques.technique import Technique


class Family:
    """Techniques that share a module. `easiest` is the lowest of their ratings.

    A family that needs a `variant` is never imported for a board without it. One without a
    lesson of its own names the `lesson` that is nearest to it.
    """

    def __init__(
        self,
        name: str,
        easiest: int,
        load: Callable[[], Sequence[Technique]],
        variant: str = "",
        lesson: str = "",
    ) -> None:
        self.id = name
        self.lesson = lesson or name
        self.easiest = easiest
        self.techniques = load
        self._variant = variant

    def suits(self, variant: str) -> bool:
        return self._variant in variant


def _singles() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.singles import TECHNIQUES

    return TECHNIQUES


def _locked() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.locked import TECHNIQUES

    return TECHNIQUES


def _subsets() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.subsets import TECHNIQUES

    return TECHNIQUES


def _fish() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.fish import TECHNIQUES

    return TECHNIQUES


def _remote_pairs() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.remote_pairs import TECHNIQUES

    return TECHNIQUES


def _turbots() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.turbots import TECHNIQUES

    return TECHNIQUES


def _wings() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.wings import TECHNIQUES

    return TECHNIQUES


def _uniqueness() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.uniqueness import TECHNIQUES

    return TECHNIQUES


def _colouring() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.colouring import TECHNIQUES

    return TECHNIQUES


def _chains() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.chains import TECHNIQUES

    return TECHNIQUES


def _grouped() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.grouped import TECHNIQUES

    return TECHNIQUES


def _set_nodes() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.set_nodes import TECHNIQUES

    return TECHNIQUES


def _forcing() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.forcing import TECHNIQUES

    return TECHNIQUES


def _large_wings() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.large_wings import TECHNIQUES

    return TECHNIQUES


def _linked_sets() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.linked_sets import TECHNIQUES

    return TECHNIQUES


def _sue_de_coq() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.sue_de_coq import TECHNIQUES

    return TECHNIQUES


def _exclusion() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.exclusion import TECHNIQUES

    return TECHNIQUES


def _unique_loops() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.unique_loops import TECHNIQUES

    return TECHNIQUES


def _graves() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.graves import TECHNIQUES

    return TECHNIQUES


def _triplets() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.triplets import TECHNIQUES

    return TECHNIQUES


def _rectangles() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.rectangles import TECHNIQUES

    return TECHNIQUES


def _nested() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.nested import TECHNIQUES

    return TECHNIQUES


def _multi_colouring() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.multi_colouring import TECHNIQUES

    return TECHNIQUES


def _franken() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.franken import TECHNIQUES

    return TECHNIQUES


def _rated_links() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.rated_links import TECHNIQUES

    return TECHNIQUES


def _rated_forcing() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.rated_forcing import TECHNIQUES

    return TECHNIQUES


def _cages() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.cages import TECHNIQUES

    return TECHNIQUES


def _totals() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.totals import TECHNIQUES

    return TECHNIQUES


def _leftovers() -> Sequence[Technique]:
    from ninelives.engine.techniques.families.leftovers import TECHNIQUES

    return TECHNIQUES


SINGLES = Family("singles", 10, _singles)
VARIANT_FAMILIES = [
    Family("cages", 11, _cages, "killer"),
    Family("innies-outies", 24, _totals, "killer"),
    Family("leftovers", 33, _leftovers, "jigsaw"),
]
BEYOND_SINGLES = [
    Family("locked-candidates", 17, _locked),
    Family("subsets", 20, _subsets),
    Family("fish", 32, _fish),
    Family("remote-pairs", 39, _remote_pairs, lesson="colouring"),
    Family("single-value", 40, _turbots),
    Family("wings", 42, _wings),
    Family("large-wings", 55, _large_wings, lesson="wings"),
    Family("exclusion", 62, _exclusion, lesson="wings"),
    Family("uniqueness", 45, _uniqueness),
    Family("rectangles", 46, _rectangles, lesson="uniqueness"),
    Family("unique-loops", 46, _unique_loops, lesson="uniqueness"),
    Family("graves", 57, _graves, lesson="uniqueness"),
    Family("colouring", 54, _colouring),
    Family("multi-colouring", 64, _multi_colouring, lesson="colouring"),
    Family("chains", 65, _chains),
    Family("franken-fish", 73, _franken, lesson="fish"),
    Family("sue-de-coq", 71, _sue_de_coq, lesson="almost-locked"),
    Family("almost-locked", 72, _linked_sets),
    Family("grouped-chains", 72, _grouped, lesson="chains"),
    Family("triplets", 75, _triplets, lesson="wings"),
    Family("set-nodes", 79, _set_nodes, lesson="chains"),
    Family("forcing-chains", 75, _forcing),
    Family("nested-chains", 95, _nested, lesson="forcing-chains"),
    Family("rated-links", 54, _rated_links, lesson="chains"),
    Family("rated-forcing", 75, _rated_forcing, lesson="forcing-chains"),
] + VARIANT_FAMILIES
# In the order of the lessons, which also settles a tie between ratings.
FAMILIES = [SINGLES] + BEYOND_SINGLES


def families_named(*ids: str) -> list[Family]:
    return [family for family in FAMILIES if family.id in ids]
