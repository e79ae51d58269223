"""The bundler removes only what has no effect when the engine runs."""

import json

import pytest

from tools import engine_bundle
from tools.page import WEB

TYPED = '''"""A module."""
from __future__ import annotations
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    Grid = list[int]

class Board:
    """A class."""
    size: int

def values(grid: Grid, *rest: int, first: int = 1) -> Iterator[int]:
    # A comment.
    found: list[int] = cast("list[int]", grid)
    yield from found
'''


def test_types_and_prose_are_removed():
    assert engine_bundle.lean(TYPED) == (
        "class Board:\n pass\ndef values(grid, *rest, first=1):\n found = grid\n yield from found\n"
    )


@pytest.mark.parametrize(
    "expression",
    [
        """f"{row['a']!r:>{width}} {{braces}} {width:03d}" """,
        """f"{f'{width}' + 'x'}" """,
        '"""two\n\n    lines"""',
    ],
)
def test_text_keeps_its_value(expression):
    source = f"row, width = dict(a='b'), 6\ndef text():\n    return {expression}\n"
    before, after = {}, {}
    exec(source, before)
    exec(engine_bundle.lean(source), after)
    assert after["text"]() == before["text"]()


def test_the_page_carries_a_notice_for_each_dependency(page_file):
    built = page_file.read_text(encoding="utf-8")
    for name, version in json.loads((WEB / "package.json").read_bytes())["dependencies"].items():
        assert (f"{name} {version}" in built) != name.startswith(("vite", "subset-font"))
    for words in ("Damien P. George", "SIL OPEN FONT LICENSE", "Apache License"):
        assert words in built
