"""`ninelives export`."""

import errno
import json
import os
import shutil
import struct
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
    ],
)
def test_a_name_that_ends_in_html_is_one_file(page, path, written):
    export(path)
    assert files() == {written: page}


def test_a_folder_gets_the_site_with_icons_of_the_sizes_that_it_names(page):
    export("site")
    site = files()
    assert b"serviceWorker" in site["site/index.html"]
    assert b"serviceWorker" not in page
    icons = json.loads(site["site/manifest.webmanifest"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in [*icons, {"src": "apple-touch-180.png", "sizes": "180x180"}]:
        width, height = struct.unpack(">II", site[f"site/{icon['src']}"][16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_a_new_site_replaces_ours_and_keeps_what_is_not(page, monkeypatch, tmp_path_factory):
    Path("sw.js").write_bytes(b"my worker")
    export(".")
    before = files()
    newer = shutil.copytree(built_page.SITE, tmp_path_factory.mktemp("newer") / "site")
    for name in built_page.WRITTEN_LAST:
        (newer / name).write_bytes((newer / name).read_bytes() + b"\n")
    monkeypatch.setattr(built_page, "SITE", newer)
    export(".")
    assert before["sw.js.bak"] == b"my worker"
    changed = {name for name, content in files().items() if before.get(name) != content}
    assert changed == {"index.html", "sw.js"}


def test_a_site_is_not_written_in_part(page, capsys):
    Path("sw.js").mkdir()
    assert "sw.js: it is a folder" in refusal(".", capsys)


def test_an_earlier_export_is_replaced(page):
    Path("index.html").write_bytes(page + b"<!-- older -->")
    export("index.html")
    assert files() == {"index.html": page}


def test_any_other_file_is_kept(page, capsys):
    Path("index.html").write_bytes(b"my home page")
    Path("index.html.bak").write_bytes(b"my backup")
    export("index.html")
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
