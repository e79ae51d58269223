"""`ninelives replay`."""

import json

import pytest

import ninelives
from tests.cli.commands import run
from tests.engine.ghosts import finish

GAME = finish(ninelives.new_game(size=4, seed="café"), pace=20_001)
SAVE, CODE = GAME.save(), ninelives.share_code(GAME)
LINK = f"https://example.org/#/shared/{CODE}"


def verdict(capsys, source):
    outcome = run(capsys, "replay", source, "--format", "json")
    [row] = outcome.rows
    return outcome.status, row["status"], row["elapsed_ms"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_however_it_was_saved(capsys, tmp_path, encoding):
    pretty = json.dumps(json.loads(SAVE), indent=2, sort_keys=True)
    for text in (SAVE, pretty, LINK, f"[InternetShortcut]\nURL={LINK}", f"{CODE[:9]}\n{CODE[9:]}"):
        (tmp_path / "game").write_text(f"\n{text}\n", encoding, newline="\r\n")
        assert verdict(capsys, tmp_path / "game") == (0, "won", 100_005)


def test_a_link_or_a_code(capsys):
    assert verdict(capsys, LINK) == verdict(capsys, CODE) == (0, "won", 100_005)
    assert run(capsys, "replay", CODE).out == (
        "Won at 1:40.005, with 5 of 5 cells filled (deal rules, size 4, easy, seed café)\n"
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (LINK[:-1], "cut off"),
        (CODE[:9], "cut off"),
        (SAVE[:-9], "damaged"),
        ("no.json", "Cannot read"),
    ],
    ids=["link", "code", "save", "file"],
)
def test_what_cannot_be_replayed(capsys, source, words):
    status, out, err = run(capsys, "replay", source)
    assert (status, out) == (2, "")
    assert words in err


def test_a_huge_file_is_refused(capsys, tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(10**7)
    assert "limit" in run(capsys, "replay", tmp_path / "huge").err
