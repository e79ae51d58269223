"""What `play` and `export` share: the built page, and how they give up."""

import sys
from pathlib import Path
from typing import NoReturn

from ninelives.cli.output import Status, complain
from ninelives.messages import printable

PAGE = Path(__file__).parent.parent / "page" / "index.html"
SITE = PAGE.with_name("site")
TITLE = b"<title>Nine Lives</title>"
# A page names its parts, and the worker announces them all.
WRITTEN_LAST = ("index.html", "sw.js")


def read_page() -> bytes:
    return _read(PAGE)


def read_site() -> dict[str, bytes]:
    """The site's files by name, in the order to write them."""
    last = {name: _read(SITE / name) for name in WRITTEN_LAST}
    parts = (path for path in sorted(SITE.iterdir()) if path.name not in last)
    return {path.name: _read(path) for path in parts} | last


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        fail("the page has not been built. In a checkout, run: python3 run.py build")


def fail(reason: str) -> NoReturn:
    complain(f"ninelives: {printable(reason)}")
    sys.exit(Status.NOT_UNDERSTOOD)
