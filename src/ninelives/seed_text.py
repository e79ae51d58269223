"""Seed text as people type it. The page has a twin of this; both follow the same test vectors."""

from __future__ import annotations

import os
import unicodedata

from ninelives.engine.core.seeds import SEED_LIMIT
from ninelives.messages import NineLivesError

_ASCII_SPACE = " \t\n\v\f\r"
# NFC joins at most four code points into one, so longer text is refused without normalising it.
_LONGEST_RAW = 4 * SEED_LIMIT


def normalise_seed(text: str) -> str:
    """Trim ASCII white space, lower the case, and put the rest in NFC."""
    text = text.strip(_ASCII_SPACE)
    if len(text) <= _LONGEST_RAW:
        text = unicodedata.normalize("NFC", text.lower())
    if len(text) > SEED_LIMIT:
        raise NineLivesError("error-seed-too-long", {"limit": SEED_LIMIT})
    if any(unicodedata.category(symbol) == "Cs" for symbol in text):
        raise NineLivesError("error-seed")
    return text


def choose_seed(seed: object) -> str:
    """Normalised text for any seed that the API takes. An empty seed gives a fresh random one."""
    if type(seed) is int:
        if abs(seed) >= 10**SEED_LIMIT:
            raise NineLivesError("error-seed-too-long", {"limit": SEED_LIMIT})
        seed = str(seed)
    if seed is not None and not isinstance(seed, str):
        raise NineLivesError("error-seed")
    return normalise_seed(seed or "") or str(int.from_bytes(os.urandom(8), "big"))
