"""What `play` and `export` share: the built page, and how they give up."""

import sys
from pathlib import Path
from typing import NoReturn

from ninelives.cli.output import Status, complain
from ninelives.messages import printable

PAGE = Path(__file__).parent.parent / "page" / "index.html"


def read_page() -> bytes:
    try:
        return PAGE.read_bytes()
    except FileNotFoundError:
        fail("the page has not been built. In a checkout, run: python3 run.py build")


def fail(reason: str) -> NoReturn:
    complain(f"ninelives: {printable(reason)}")
    sys.exit(Status.NOT_UNDERSTOOD)
