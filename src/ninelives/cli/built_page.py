"""What `play` and `export` share: the built page, and how they give up."""

import sys
from pathlib import Path
from typing import NoReturn

PAGE = Path(__file__).parent.parent / "page" / "index.html"


def read_page() -> bytes:
    try:
        return PAGE.read_bytes()
    except FileNotFoundError:
        fail("the page has not been built. In a checkout, run: python3 run.py build")


def printable(text: object) -> str:
    """Text that a terminal will show, and not obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def fail(reason: str) -> NoReturn:
    print(f"ninelives: {printable(reason)}", file=sys.stderr)
    sys.exit(2)
