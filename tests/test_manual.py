"""The manual's examples are true, and its links and paths lead somewhere."""

import doctest
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.cli.commands import run

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))
# Files that a build or an export makes, and an optional folder outside the checkout.
NOT_SOURCES = re.compile(
    r"\.venv/|\.build_cache/|web/(node_modules|generated)/|src/ninelives/page/|sw\.js$|\.\./"
)


@pytest.mark.parametrize(
    "page",
    [it for it in [README, *PAGES] if ">>>" in it.read_text("utf-8")],
    ids=lambda it: it.name,
)
def test_the_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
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
    assert len(examples) == 7
    assert (tmp_path / "index.html").read_bytes() == page_file.read_bytes()
    assert (tmp_path / "booklet.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "site" / "index.html").is_file()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_page_is_listed_once_and_every_link_leads_somewhere():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", README.read_text("utf-8"), re.MULTILINE)
    assert sorted(ROOT / path for path in listed) == PAGES
    for page in [README, *PAGES]:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"


def paths_in(text):
    """Code spans that name a file or a folder. One with a placeholder, such as NAME, names none."""
    spans = re.findall(r"`([\w.][\w./-]*)`", text)
    is_path = re.compile(r".*/.*|.+\.(py|tsx?|m?js|css|ftl|json|toml|html)").fullmatch
    return [span for span in spans if is_path(span) and not re.search(r"\b[A-Z]{4,}\b", span)]


def test_every_source_path_exists():
    """A path may leave out the folders that its page or table has named."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    files = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    sources = "".join(f"/{file}/\n" for file in files if (ROOT / file).exists())
    named = [
        (page, path) for page in [README, *PAGES] for path in paths_in(page.read_text("utf-8"))
    ]
    missing = [
        f"{page.name}: {path}"
        for page, path in named
        if f"/{path.rstrip('/')}/" not in sources and not NOT_SOURCES.match(path)
    ]
    assert named
    assert not missing
