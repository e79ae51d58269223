"""Windoku: four windows on a 9×9 board hold every value once."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import ExtraUnit

SIZE = 9


def windows() -> list[ExtraUnit]:
    return [
        {"kind": "window", "cells": [corner + seat // 3 * SIZE + seat % 3 for seat in range(SIZE)]}
        for corner in (10, 14, 46, 50)
    ]
