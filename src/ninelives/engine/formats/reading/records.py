"""What the other keys of a JSON object say about its puzzles. Keys are in lower case."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.facts import is_drawn
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.core.errors import excerpt
from ninelives.engine.formats.reading.found import Finding
from ninelives.engine.formats.reading.marks import masks_of
from ninelives.engine.formats.reading.variants import from_fpuzzles, variant_within, with_fields
from ninelives.engine.formats.variants.other_rules import names_of, rule_key
from ninelives.engine.formats.variants.parts import lacking

if TYPE_CHECKING:
    from typing import TypeAlias

    Record: TypeAlias = dict[str, object]

_FLAGS = {"diagonal": "x", "diagonals": "x", "windoku": "windoku"}
_ONE_DIAGONAL = ("diagonal-", "diagonal+")
_DRAWN = ("regions", "cages", "jigsaw", "killercage", "extra_units")
_RULE_KEYS = _DRAWN + _ONE_DIAGONAL + tuple(_FLAGS) + ("variant", "constraints", "board_code")


def is_rule_key(key: str) -> bool:
    """Whether what stands under it is about the board, and so no puzzle."""
    return key in _RULE_KEYS or bool(rule_key(key))


def rules_of(record: Record) -> Record:
    """The members that may change a puzzle."""
    rules = {key: it for key, it in record.items() if it and it != "false" and is_rule_key(key)}
    # A number under `cages` only counts them.
    rules = {key: it for key, it in rules.items() if key not in _DRAWN or type(it) is not int}
    kind, board = record.get("type"), record.get("board")
    if isinstance(kind, str) and variant_within(kind):
        rules["type"] = kind
    if isinstance(board, dict) and ("box" in board or "regions" in board) and "puzzle" in record:
        rules["board"] = board
    if rules.get("variant") == "classic":
        del rules["variant"]
    return rules


def is_fpuzzles(record: Record) -> bool:
    grid = record.get("grid")
    row = grid[0] if isinstance(grid, list) and grid else None
    return "size" in record and isinstance(row, list) and bool(row) and isinstance(row[0], dict)


def judged(line: int, record: Record, finds: list[Finding]) -> list[Finding]:
    """The finds of a record, on its board and with its marks."""
    if is_fpuzzles(record):
        return [from_fpuzzles(line, record)]
    if len(finds) == 1 and finds[0].puzzle and not finds[0].marks:
        marks = record.get("candidates") or record.get("marks") or record.get("pencilmarks")
        finds[0].marks = masks_of(marks, len(finds[0].puzzle))
    rules = rules_of(record)
    if not rules:
        return finds
    others = [key for key in rules if rule_key(key)] + _constraints(rules.get("constraints"))
    if others:
        return [Finding(line, None, lacking(names_of(others)))]
    fields, puzzle = _fields(rules), record.get("puzzle")
    if is_drawn(fields) and len(finds) < 2 and not (finds and finds[0].puzzle):
        # A drawn board may have any size, and a killer needs no clues.
        if isinstance(puzzle, str) and puzzle:
            finds = [Finding(finds[0].line if finds else line, puzzle)]
        elif not finds and fields["cages"]:
            size = record.get("size")
            finds = [Finding(line, "." * (size if type(size) is int and 0 < size < 17 else 9) ** 2)]
    return [it if it.board and not is_drawn(fields) else _placed(it, rules, fields) for it in finds]


def _constraints(given: object) -> list[str]:
    if isinstance(given, dict):
        return [key for key, it in given.items() if it]
    items = given if isinstance(given, list) else [given] * bool(given)
    return [excerpt(it.get("type", "constraints") if isinstance(it, dict) else it) for it in items]


def _fields(rules: Record) -> Record:
    name, jigsaw = rules.get("variant", ""), rules.get("jigsaw")
    names = name if isinstance(name, list) else [name]
    names = names + [variant for key, variant in _FLAGS.items() if key in rules]
    names += [variant_within(str(rules.get("type", "")))] + ["jigsaw"] * (jigsaw is True)
    cages = rules.get("cages") or rules.get("killercage")
    if isinstance(cages, list):
        cages = [{"sum": it.get("value")} | it if isinstance(it, dict) else it for it in cages]
    return {
        "variant": "+".join([it if isinstance(it, str) else excerpt(it) for it in names]),
        "regions": rules.get("regions") or (None if jigsaw is True else jigsaw),
        "cages": cages,
        "board": rules.get("board"),
        "board_code": rules.get("board_code"),
    }


def _placed(found: Finding, rules: Record, fields: Record) -> Finding:
    size = round(len(found.puzzle or "") ** 0.5)
    units = [unit for key, unit in zip(_ONE_DIAGONAL, diagonals(size)) if key in rules]
    extra = rules.get("extra_units") or units
    if extra and not fields["board"]:
        fields = fields | {"board": {"extra_units": extra}}
    return with_fields(found, fields)
