"""The one place that knows the sets of rules by name.

The page compiles each module as it is imported, so a game imports only its own rules.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from ninelives.engine.rules.base import Rules


def _deal() -> type[Rules]:
    from ninelives.engine.rules.deal.rules import DealRules

    return DealRules


def _free() -> type[Rules]:
    from ninelives.engine.rules.free.rules import FreeRules

    return FreeRules


def _paper() -> type[Rules]:
    from ninelives.engine.rules.paper.rules import PaperRules

    return PaperRules


RULES = {"deal": _deal, "free": _free, "paper": _paper}


def known_rules(name: object) -> str:
    if not isinstance(name, str) or name not in RULES:
        raise EngineError("error-rules", given=excerpt(name), choices=", ".join(sorted(RULES)))
    return name
