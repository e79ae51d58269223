"""What `play` and `export` share: the built page, and how they give up."""

import hashlib
import sys
from pathlib import Path
from typing import NoReturn

from ninelives.cli.output import Status, complain
from ninelives.messages import printable

PAGE = Path(__file__).parent.parent / "page" / "index.html"
SITE = PAGE.with_name("site")
SITE_HEAD = PAGE.with_name("site-head.html")
TITLE = b"<title>Nine Lives</title>"
WORKER = "sw.js"


def read_page() -> bytes:
    return _read(PAGE)


def read_site() -> dict[str, bytes]:
    """The site's files by name, in the order to write them: the worker announces the rest."""
    page = read_page().replace(TITLE, TITLE + _read(SITE_HEAD), 1)
    worker = _read(SITE / WORKER)
    files = {path.name: _read(path) for path in sorted(SITE.iterdir()) if path.name != WORKER}
    files["index.html"] = page
    # A browser takes a changed worker as the sign of an update.
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    return files | {WORKER: f"// Nine Lives {version}\n".encode() + worker}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        fail("the page has not been built. In a checkout, run: python3 run.py build")


def fail(reason: str) -> NoReturn:
    complain(f"ninelives: {printable(reason)}")
    sys.exit(Status.NOT_UNDERSTOOD)
