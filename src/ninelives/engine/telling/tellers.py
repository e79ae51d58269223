"""Who tells each technique. A teller's module is imported when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line

    Teller: TypeAlias = Callable[[Step, Grid], list[Line]]

TELLERS = {
    # Singles, locked candidates and subsets.
    "full-house": "singles.full_house",
    "hidden-single": "singles.hidden_single",
    "naked-single": "singles.naked_single",
    "pointing": "locked.locked",
    "claiming": "locked.locked",
    "naked-pair": "subsets.naked",
    "naked-triple": "subsets.naked",
    "naked-quad": "subsets.naked",
    "hidden-pair": "subsets.hidden",
    "hidden-triple": "subsets.hidden",
    "hidden-quad": "subsets.hidden",
    # Patterns.
    "direct-pointing": "direct.direct",
    "direct-claiming": "direct.direct",
    "direct-hidden-pair": "direct.direct",
    "direct-hidden-triple": "direct.direct",
    "x-wing": "one_value.fish",
    "swordfish": "one_value.fish",
    "jellyfish": "one_value.fish",
    "finned-x-wing": "one_value.fish",
    "finned-swordfish": "one_value.fish",
    "finned-jellyfish": "one_value.fish",
    "skyscraper": "one_value.turbot",
    "two-string-kite": "one_value.turbot",
    "turbot-fish": "one_value.turbot",
    "empty-rectangle": "one_value.turbot",
    "simple-colouring": "one_value.colouring",
    "xy-wing": "wings.pivot_wing",
    "xyz-wing": "wings.pivot_wing",
    "w-wing": "wings.w_wing",
    "unique-rectangle-1": "uniqueness.rectangle",
    "unique-rectangle-2": "uniqueness.rectangle",
    "unique-rectangle-3": "uniqueness.rectangle",
    "unique-rectangle-4": "uniqueness.rectangle",
    "bug-plus-one": "uniqueness.bug",
    # Chains.
    "x-chain": "chains.chain",
    "xy-chain": "chains.chain",
    "aic": "chains.chain",
    "nishio": "chains.contradiction",
    "cell-forcing-chain": "chains.cases",
    "unit-forcing-chain": "chains.cases",
    "dynamic-forcing-chain": "chains.contradiction",
}


def teller_of(technique: str) -> Teller:
    module, function = TELLERS[technique].split(".")
    path = "ninelives.engine.telling." + module
    teller: Teller = getattr(__import__(path, None, None, [function]), function)
    return teller
