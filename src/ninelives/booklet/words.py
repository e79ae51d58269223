"""The messages that booklets use, which their fonts must cover."""

from ninelives.booklet.art import CATS
from ninelives.messages import catalogue

# How their ids begin.
USED = (
    "booklet-",
    "sheet-",
    "game-name-",
    "level-name-",
    *(f"cat-name-{cat}" for cat in CATS),
    "colour-name-",
    "rule-",
    "fact-time",
)


class Words:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, message_id: str, **arguments: object) -> str:
        assert message_id.startswith(USED), f"the fonts are not cut for {message_id}"
        # As text, or page 1000 would get a separator.
        texts = {name: str(it) for name, it in arguments.items()}
        return catalogue(self.language).format_value(message_id, texts)
