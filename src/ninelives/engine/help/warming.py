"""Importing the upper families ahead of need. In the page, an import means compiling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.family import FAMILIES

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work


def warm_up() -> Work[None]:
    for done, family in enumerate(FAMILIES):
        family.techniques()
        yield done / len(FAMILIES)
