"""`ninelives export`."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ninelives.cli import built_page
from ninelives.cli.export import export


@pytest.fixture
def page(page_file, tmp_path, monkeypatch):
    """The game's bytes, with an empty working folder to export them to."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(built_page, "PAGE", page_file)
    return page_file.read_bytes()


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refusal(path, capsys):
    before = files()
    with pytest.raises(SystemExit) as stop:
        export(path)
    output = capsys.readouterr()
    assert (stop.value.code, output.out, files()) == (2, "", before)
    return output.err


def test_the_command_writes_one_file(page):
    subprocess.run([sys.executable, "-m", "ninelives", "export", "index.html"], check=True)
    assert files() == {"index.html": page}


@pytest.mark.parametrize(
    ("path", "written"),
    [
        ("GAME.HTML", "GAME.HTML"),
        ("new/folder/猫 [b].html", "new/folder/猫 [b].html"),
        ("site", "site/index.html"),
        (".", "index.html"),
    ],
)
def test_the_name_chooses_a_file_or_a_folder(page, path, written):
    export(path)
    assert files() == {written: page}


def test_an_earlier_export_is_replaced(page):
    Path("index.html").write_bytes(page + b"<!-- older -->")
    export("index.html")
    assert files() == {"index.html": page}


def test_any_other_file_is_kept(page, capsys):
    Path("index.html").write_bytes(b"my home page")
    Path("index.html.bak").write_bytes(b"my backup")
    export(".")
    assert files() == {
        "index.html": page,
        "index.html.bak": b"my backup",
        "index.html.bak1": b"my home page",
    }
    assert "index.html.bak1" in capsys.readouterr().out


@pytest.mark.skipif(os.name != "posix", reason="needs links and POSIX permissions")
def test_a_link_and_permissions_survive(page):
    Path("real.html").touch(mode=0o600)
    Path("link.html").symlink_to("real.html")
    export("link.html")
    assert Path("link.html").is_symlink()
    assert files() == {"link.html": page, "real.html": page}
    assert Path("real.html").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("", "empty"),
        ("folder.html", "it is a folder"),
        ("notes.txt", "notes.txt is a file, not a folder"),
        ("notes.txt/deeper/x.html", "notes.txt is a file, not a folder"),
        ("notes.txt/\x1b[31m.html", r"\x1b[31m.html"),
        ("x" * 300 + ".html", "cannot write"),
    ],
)
def test_a_path_that_cannot_be_written_is_explained(page, capsys, path, cause):
    Path("folder.html").mkdir()
    Path("notes.txt").write_text("notes")
    assert cause in refusal(path, capsys)


def test_a_full_disk_leaves_the_old_file(page, capsys, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("index.html").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", no_space)
    assert "No space left" in refusal("index.html", capsys)


def test_a_missing_page_says_how_to_build_it(page, capsys, monkeypatch):
    monkeypatch.setattr(built_page, "PAGE", Path("absent.html"))
    assert "run.py build" in refusal("index.html", capsys)
