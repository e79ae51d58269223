"""Variants through the reader, and back out as Solo ids and f-puzzles links."""

import itertools
import json
import random

import pytest

import ninelives
from ninelives.engine.board.board import VARIANTS
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.formats.reading.reader import read
from ninelives.engine.formats.variants import lz_string
from ninelives.engine.formats.variants.writing import write_puzzle
from ninelives.engine.game.puzzle import read_clues
from tests.engine.boards import DIAGONALS, OWN, WINDOWS, values_of
from tests.formats.variant_samples import CAGE, CASES, SIX, SIX_MAP, fpuzzles


def opened(found):
    return read_clues({"puzzle": found["puzzle"], **found.get("facts", {})})


def read_back(text):
    (found,) = ninelives.read_puzzles(text)
    board, clues = opened(found)
    return board.definition, clues


@pytest.mark.parametrize("name", CASES)
def test_sample(name):
    text, expected = CASES[name]
    for found, wanted in zip(ninelives.read_puzzles(text), expected, strict=True):
        if found["problem"]:
            assert isinstance(wanted, str), found["problem"]
            assert wanted in str(found["problem"])
        else:
            assert (found["puzzle"], opened(found)[0].variant) == wanted


def test_every_outside_puzzle_fits_its_solution_or_is_refused_by_name(shared_puzzles):
    for path in (shared_puzzles / "variants").glob("*.tsv"):
        rows = [row.split("\t") for row in path.read_text("utf-8").splitlines()]
        for found, row in zip(ninelives.read_puzzles(path), rows, strict=True):
            if path.stem == "fpuzzles" and len(row[3].split()) > 1:
                assert found["problem"].message_id == "error-read-variant"
                continue
            (board, clues), solution = opened(found), values_of(row[1])
            assert board.is_solved(solution)
            assert all(clue in (0, it) for clue, it in zip(clues, solution, strict=True))
            assert all(it in board.variant for it in path.stem.split("-") if it in VARIANTS)
            if path.stem.startswith("solo"):
                assert write_puzzle("solo", board, clues) == row[0]


def test_lz_string_packs_as_the_original_does(shared_puzzles):
    for row in (shared_puzzles / "variants" / "fpuzzles.tsv").read_text("utf-8").splitlines()[:5]:
        code = row.split("\t")[0]
        assert lz_string.pack(finish(lz_string.unpack(code, 10_000))[0]) == code


@pytest.mark.parametrize(
    ("definition", "lacking"),
    [
        ({"box": [3, 3]}, None),
        ({"box": [2, 3]}, None),
        ({"box": [4, 4]}, None),
        ({"regions": [cell // 7 for cell in range(49)]}, None),
        (OWN["jigsaw"][0], None),
        (OWN["diagonal"][0], None),
        ({"box": [3, 3], "extra_units": DIAGONALS[1:]}, "a single diagonal"),
        ({"box": [3, 3], "extra_units": DIAGONALS + WINDOWS}, "windoku"),
        ({"box": [3, 3], "cages": [CAGE]}, "cells outside every cage"),
    ],
)
def test_what_is_written_is_read_back(definition, lacking):
    board = read_board(definition)
    clues = [1, 0, board.size, 2] + [0] * (board.cell_count - 4)
    for form in ("line", "fpuzzles") if lacking else ("line", "fpuzzles", "solo"):
        assert read_back(write_puzzle(form, board, clues)) == (definition, clues)
    if lacking:
        with pytest.raises(EngineError) as refusal:
            write_puzzle("solo", board, clues)
        assert refusal.value.arguments["rule"] == lacking


def test_on_a_pipe_only_a_likely_jigsaw_waits():
    def lines(*texts):
        yield from texts
        raise AssertionError("read too far")

    assert next(read(lines(OWN["6x6"][1] + "\n"), is_live=True)).board is None
    clashing = "1......1".ljust(36, ".")
    assert (
        next(read(lines(clashing + "\n", SIX_MAP + "\n"), is_live=True)).board.variant == "jigsaw"
    )


def test_a_slip_gives_usable_puzzles_or_worded_problems():
    dice = random.Random(12)
    texts = [text for text, _ in CASES.values() if len(text) < 1500]
    for text in itertools.islice(itertools.cycle(texts), 600):
        at = dice.randrange(len(text))
        slip = dice.choice(["", "null", "[]", "{}", "-1", *'019azjkxN_,:|<^#%"&= é²\n'])
        for found in ninelives.read_puzzles(text[:at] + slip + text[at + dice.randrange(3) :]):
            assert "error-" not in str(found["problem"]) if found["problem"] else opened(found)


def test_any_json_value_in_any_place_is_survived():
    dice = random.Random(12)
    values = [None, True, -1, 0, 3, 1.5, 10**30, "", "x", "R0C1", [], [[]], [None], {}, {"a": []}]
    cage = {"cells": ["R1C1", "R1C2"], "value": "9", "sum": 9}
    own = {"puzzle": SIX, "variant": "x", "regions": values_of(SIX_MAP), "cages": [cage]}
    own |= {"board": {"box": [3, 2], "extra_units": []}, "constraints": [], "candidates": []}
    for whole in (own, fpuzzles(killercage=[cage], extraregion=[], ruleset="")) * 200:
        data = place = json.loads(json.dumps(whole))
        while True:
            key = dice.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not place[key] or not isinstance(place[key], (dict, list)) or dice.random() < 0.3:
                break
            place = place[key]
        place[key] = dice.choice(values)
        for found in ninelives.read_puzzles(json.dumps(data)):
            assert "error-" not in str(found["problem"]) if found["problem"] else opened(found)
