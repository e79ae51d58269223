"""What the engine's tables and generators give. A test calls each again, and compares."""

import json
import subprocess
import sys
from datetime import date, timedelta
from typing import Any

import ninelives
from ninelives.engine.game.daily import daily_puzzle
from ninelives.engine.game.presets import PRESETS, import_budgets
from ninelives.engine.generation.orders.symmetry import SYMMETRIES
from ninelives.engine.prizes.table import describe_prizes
from tools.record_release.samples import Sample
from tools.record_samples.games import ODD_BOARD

FIRST_DAY = date(2026, 12, 25)
_DAILIES = ("sudoku", "diagonal", "jigsaw", "killer", "windoku")


def presets() -> Sample:
    """A code holds no budgets, and a record names its game by id."""
    made: Sample = {
        it.id: {"rules": it.rules, "size": it.size, "variant": it.variant}
        | {level: it.fields(level) for level, _, _ in it.levels}
        for it in PRESETS
    }
    for rules in ("deal", "free", "paper"):
        made[f"imported {rules}"] = {str(it): import_budgets(rules, it) for it in (4, 6, 9, 12, 16)}
    return made


def dailies() -> Sample:
    """The first week of the eras that came after the first release."""
    week = [str(FIRST_DAY + timedelta(days)) for days in range(7)]
    return {day: {game: list(daily_puzzle(game, day)) for game in _DAILIES} for day in week}


def prizes() -> Sample:
    """The ids that won prizes are kept under."""
    return {prize["id"]: True for prize in describe_prizes()}


def written_boards() -> Sample:
    """Our own address holds a board code."""
    made = [ninelives.generate("paper", 6, "easy", 1, it) for it in ("jigsaw", "killer")]
    units = [{"kind": "diagonal", "cells": [3, 6, 9, 12]}]
    one_diagonal: Any = {
        "puzzle": "1..4....2.......",
        "board": {"box": [2, 2], "extra_units": units},
    }
    boards = {"jigsaw": made[0], "killer": made[1], "one diagonal": one_diagonal, "odd": ODD_BOARD}
    return {name: ninelives.write_puzzle(board) for name, board in boards.items()}


def orders() -> Sample:
    wanted: dict[str, Sample] = {
        "band": {"rating": "2.6-3"},
        "technique": {"technique": "pointing"},
        "variant": {"variant": "jigsaw", "size": 6, "rating": "1-3"},
    }
    wanted |= {name: {"symmetry": name, "size": 6} for name in (*SYMMETRIES, "random")}
    return {name: ninelives.generate(seed="kitten", **order) for name, order in wanted.items()}


def data_sets() -> Sample:
    def generate(*more: str) -> list[str]:
        command = [sys.executable, "-m", "ninelives", "generate", "--seed", "kitten", *more]
        return subprocess.check_output([*command, "--count", "2"], text=True).splitlines()

    return {
        "csv": generate(
            "--rules", "paper", "--size", "6", "--variant", "jigsaw", "--format", "csv"
        ),
        "json": [json.loads(row) for row in generate("--format", "json", "--graded")],
    }


TABLES = {it.__name__: it for it in (presets, dailies, prizes, written_boards, orders, data_sets)}
