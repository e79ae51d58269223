"""The reader finds the same on both interpreters."""

import random

from tests.formats import variant_samples
from tests.formats.samples import CASES


def test_samples_whole_and_damaged(both):
    chance = random.Random(1)
    for text, expected in CASES.values():
        if len(expected) > 3:
            continue
        assert len(both.result("read", text=text)) == len(expected)
        place = chance.randrange(len(text))
        damaged = text[:place] + chance.choice('²ßé猫0x,|"<\n') + text[place + 1 :]
        both.result("read", text=damaged)


def test_outside_files(both, shared_puzzles):
    folder = shared_puzzles / "formats"
    for record in (folder / "expected.tsv").read_text().splitlines():
        name, _, _, first, _ = record.split("\t")
        found = both.result("read", text=(folder / name).read_text("utf-8"))
        assert found[0]["puzzle"] == first


def test_public_reports(both, shared_puzzles):
    for path in (shared_puzzles / "reports").iterdir():
        if path.name != "expected.tsv":
            assert len(both.result("read", text=path.read_text("utf-8"))) == 1


def test_prose_takes_no_more_memory(micropython):
    micropython.ask("read", text="words")
    before = micropython.memory()
    prose = "It was the best of times, it was the worst of times; so they “say”.\n" * 900
    assert micropython.ask("read", text=prose) == {"result": []}
    assert micropython.memory() == before


def test_variants_are_read_and_written(both, shared_puzzles):
    for text, expected in variant_samples.CASES.values():
        assert len(both.result("read", text=text)) == len(expected)
    for path in (shared_puzzles / "variants").glob("*.tsv"):
        (found,) = both.result("read", text=path.read_text("utf-8").splitlines()[0])
        board = {
            "variant": found.get("facts", {}).get("variant"),
            "board_code": found.get("board_code"),
        }
        for form in ("line", "fpuzzles"):
            text = both.result("write", form=form, puzzle=found["puzzle"], **board)
            assert both.result("read", text=text) == [found]
