"""The links of f-puzzles and SudokuPad, and their packed text on its own."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import DIGITS, LETTERS, made_of
from ninelives.engine.formats.reading.found import Finding, refusal
from ninelives.engine.formats.reading.links import OWN_ADDRESS
from ninelives.engine.formats.reading.variants import from_fpuzzles
from ninelives.engine.formats.variants import lz_string
from ninelives.engine.formats.variants.fpuzzles import FORM

if TYPE_CHECKING:
    from collections.abc import Generator

UNPACKED_LIMIT = 200_000
# What the opening of a JSON object packs to.
PACKED_START = "N4I"
_PREFIXES = ("fpuzzles", "fpuz", "load=")
_DRAWN_FORMS = ("scl", "ctc", "scf")
_HOSTS = ("f-puzzles.com/", "sudokupad.", "crackingthecryptic.com/")
_SHORTENERS = ("tinyurl.com/", "bit.ly/")
_SHORTEST_CODE = 40
_MOST_TRIES = 64  # in a line


def packed_in(line: int, text: str) -> Generator[int, None, list[Finding]]:
    """A code may hold spaces, so it is sought in the whole line and not in a word."""
    found, seen = [], set()
    for _ in range(_MOST_TRIES):
        before, mark, text = text.partition(PACKED_START)
        if not mark:
            break
        code = mark + text
        drawn = [form for form in _DRAWN_FORMS if before.endswith(form)]
        is_bare = not made_of(before[-1:].upper(), DIGITS + LETTERS + "+") and _is_code(code)
        if drawn:
            found.append(refusal(line, "error-read-sudokupad", form=drawn[0]))
            text = text.lstrip(lz_string.ALPHABET)
        elif is_bare or any(before.endswith(prefix) for prefix in _PREFIXES):
            finding, used = yield from _unpacked(line, code)
            # Markdown and HTML often show a link as its own text.
            if code[:used] not in seen:
                seen.add(code[:used])
                found.append(finding)
            if not used:
                break
            text = code[used:]
    return found


def _is_code(text: str) -> bool:
    start = text[:_SHORTEST_CODE]
    return (
        len(start) == _SHORTEST_CODE and made_of(start, lz_string.SYMBOLS) and start.count(" ") < 4
    )


def _unpacked(line: int, code: str) -> Generator[int, None, tuple[Finding, int]]:
    try:
        text, used = yield from lz_string.unpack(code, UNPACKED_LIMIT)
        data = json.loads(text)
    except lz_string.TooLongError:
        return refusal(line, "error-read-unpacked", program=FORM, limit=UNPACKED_LIMIT), 0
    except (ValueError, RuntimeError):  # The second is for JSON nested too deeply.
        return refusal(line, "error-read-code", program=FORM), 0
    yield len(text) // 8
    return from_fpuzzles(line, data), used


def host_refusal(line: int, link: str) -> Finding | None:
    """Why a link to these programs holds no puzzle."""
    for host in _HOSTS:
        rest = link.lower().partition(host)[2]
        name = rest.split("&")[0].replace("puzzleid=", "/").split("/")[-1]
        if not name.strip(".") or (host[-1] != "/" and "/" not in rest):
            continue
        if len(name) > _SHORTEST_CODE and name[:3] in _DRAWN_FORMS:
            return refusal(line, "error-read-sudokupad", form=name[:3])
        if any(prefix in rest for prefix in _PREFIXES):
            return refusal(line, "error-read-code", program=FORM)
        return refusal(line, "error-read-short-link")
    return None


def barren_link(line: int, link: str) -> Finding:
    """Why any other link holds none. It may only be the title of a puzzle below."""
    if OWN_ADDRESS in link:
        return refusal(line, "error-read-seed")
    is_short = any(host in link for host in _SHORTENERS)
    return refusal(line, "error-read-short-link" if is_short else "error-read-link")
