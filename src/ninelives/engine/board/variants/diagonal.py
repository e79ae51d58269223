"""Diagonal, or `x`: both long diagonals hold every value once."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import ExtraUnit


def diagonals(size: int) -> list[ExtraUnit]:
    return [
        {"kind": "diagonal", "cells": [row * size + row for row in range(size)]},
        {"kind": "diagonal", "cells": [(row + 1) * (size - 1) for row in range(size)]},
    ]
