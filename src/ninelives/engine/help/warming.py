"""Importing the upper rungs ahead of need. In the page, an import means compiling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.ladder import LADDER
from ninelives.engine.telling.tellers import teller_of

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work


def warm_up() -> Work[None]:
    for done, rung in enumerate(LADDER):
        rung.finder()
        yield done / len(LADDER)
        teller_of(rung.technique)
        yield done / len(LADDER)
