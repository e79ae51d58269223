"""The manual's examples are true, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.commands import run

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"


@pytest.mark.parametrize("page", ["README.md", "docs/python-api.md"])
def test_the_python_examples(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_the_readmes_commands(capsys, monkeypatch, tmp_path, page_file):
    monkeypatch.chdir(tmp_path)
    text = README.read_text("utf-8")
    examples = re.findall(r"^\$ ninelives (.*)\n((?:[^$`].*\n)*)", text, re.MULTILINE)
    [export] = re.findall(r"^python3 run.py (export \S+)", text, re.MULTILINE)
    for command, shown in [*examples, (export, "")]:
        status, out, _ = run(capsys, *shlex.split(command))
        assert status == 0, command
        assert out == shown or not shown, command
    assert len(examples) == 5
    assert (tmp_path / "index.html").read_bytes() == page_file.read_bytes()
    assert (tmp_path / "booklet.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "site" / "index.html").is_file()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_page_is_listed_once_and_every_link_leads_somewhere():
    pages = sorted((ROOT / "docs").glob("*.md"))
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", README.read_text("utf-8"), re.MULTILINE)
    assert sorted(ROOT / path for path in listed) == pages
    for page in [README, *pages]:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
