"""Puts the engine's message ids into words, from the catalogue that the page uses too."""

from __future__ import annotations

from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from ninelives.engine.errors import EngineError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from fluent.runtime import FluentLocalization


class NineLivesError(ValueError):
    """Input that was refused. It reads as a sentence; programs can look at `message_id`."""

    def __init__(self, message_id: str, arguments: dict[str, str | int] | None = None) -> None:
        super().__init__(message_id, arguments)
        self.message_id = message_id
        self.arguments = arguments or {}

    def __str__(self) -> str:
        return say(self.message_id, **self.arguments)


@contextmanager
def worded_errors() -> Iterator[None]:
    """Turn the engine's refusals into errors that read as sentences."""
    try:
        yield
    except EngineError as error:
        raise NineLivesError(error.message_id, error.arguments) from None


def say(message_id: str, **arguments: str | int) -> str:
    """One message in English, safe to print whatever its arguments hold."""
    safe = {name: printable(it) if isinstance(it, str) else it for name, it in arguments.items()}
    return _english().format_value(message_id, safe)


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey instead of showing."""
    return "".join(symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text)


@cache
def _english() -> FluentLocalization:
    # Imported here, because it takes longer than all the rest of `import ninelives`.
    from pathlib import Path

    from fluent.runtime import FluentLocalization, FluentResourceLoader

    loader = FluentResourceLoader(str(Path(__file__).with_name("locales")))
    return FluentLocalization(["en"], ["{locale}.ftl"], loader)
