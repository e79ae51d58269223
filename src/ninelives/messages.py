"""Puts the engine's message ids into words, from the catalogue that the page uses too."""

from __future__ import annotations

import os
import re
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from collections.abc import Iterator

    from fluent.runtime import FluentLocalization

LANGUAGES = ("en", "de", "pl", "es", "ru", "tr", "fr", "nb", "zh")
_LOCALES = os.path.join(os.path.dirname(__file__), "locales")
_NORWEGIAN = {"no": "nb", "nn": "nb"}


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
    return catalogue("en").format_value(message_id, safe)


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey instead of showing."""
    return "".join(symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text)


def language_of(code: object) -> str:
    """One of `LANGUAGES`, from a code such as `de`, `de-AT` or `de_AT.UTF-8`."""
    found = (
        re.fullmatch(r"([a-z]+)([-_.@][\w.@-]+)?", code.strip().lower())
        if isinstance(code, str)
        else None
    )
    language = _NORWEGIAN.get(found[1], found[1]) if found else ""
    if language not in LANGUAGES:
        choices = ", ".join(LANGUAGES)
        raise NineLivesError("error-language", {"given": excerpt(code), "choices": choices})
    return language


def letters_of(language: str) -> set[str]:
    """Every letter that a language's messages use."""
    with open(os.path.join(_LOCALES, f"{language}.ftl"), encoding="utf-8") as file:
        text = file.read()
    return set(filter(str.isalpha, re.sub(r"(?m)^#.*", "", text)))


@cache
def catalogue(language: str) -> FluentLocalization:
    # Imported here, because it takes longer than all the rest of `import ninelives`.
    from fluent.runtime import FluentLocalization, FluentResourceLoader

    # The loader takes the whole path for a format string.
    loader = FluentResourceLoader(_LOCALES.replace("{", "{{").replace("}", "}}"))
    return FluentLocalization([language, "en"], ["{locale}.ftl"], loader)
