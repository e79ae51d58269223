"""The bundler removes only what has no effect when the engine runs."""

import ast
import json
import random
import subprocess

import pytest

from tools import engine_bundle
from tools.page import WEB
from tools.short_names import keywords_in, shorten_locals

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
        assert (f"{name} {version}" in built) != name.startswith(("vite", "subset-font", "@gfx"))
    for words in ("Damien P. George", "SIL OPEN FONT LICENSE", "Apache License"):
        assert words in built


SCOPES = """
a = total = 10
def scaled(values, factor=total, *, offset=0):
    import math as b
    calls = 0
    def one(value):
        nonlocal calls
        calls += 1
        return b.floor(value * factor) + offset + a
    try:
        len = [one(value) for value in values]
        raise ValueError(len)
    except ValueError as error:
        return error.args, calls, (lambda total: total + calls)(1), total
answer = scaled([1, 2]), scaled([3], factor=2, offset=1)
"""


def test_short_names_change_no_result():
    module = ast.parse(SCOPES)
    shorten_locals(module, keywords_in(module))
    short = ast.unparse(module)
    before, after = {}, {}
    exec(SCOPES, before)
    exec(short, after)
    assert after["answer"] == before["answer"]
    assert not any(name in short for name in ("value", "calls"))


UNPACK_ALL = """
import { readFileSync } from "node:fs";
import { pack } from "./build/pack.ts";
import { unpacker } from "./src/packing/unpack.ts";
const texts = JSON.parse(readFileSync(0, "utf8"));
const textAt = unpacker(pack(texts));
console.log(JSON.stringify([textAt(2), ...texts.map((_, number) => textAt(number))]));
"""


def test_packed_texts_come_back_in_any_order(node):
    chinese = (engine_bundle.PACKAGE / "locales" / "zh.ftl").read_text(encoding="utf-8")
    noise = "".join(map(chr, random.Random(1).choices(range(1, 0x800), k=5000)))
    texts = ["", chinese, "a" * 5000 + "🐈", noise, ""]
    command = [node.program, "--input-type=module", "--eval", UNPACK_ALL]
    unpacked = subprocess.check_output(command, input=json.dumps(texts).encode(), cwd=WEB)
    assert json.loads(unpacked) == [texts[2], *texts]
