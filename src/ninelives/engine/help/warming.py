"""Importing the upper families ahead of need. In the page, an import means compiling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.family import FAMILIES

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work


def warm_up() -> Work[None]:
    """A variant's own families wait for a board that needs them."""
    # The others are seldom reached.
    families = [it for it in FAMILIES if it.suits("classic") and it.id == it.lesson]
    for done, family in enumerate(families):
        family.techniques()
        yield done / len(families)
