"""The one way in which the engine refuses something."""

from __future__ import annotations

QUOTE_LIMIT = 24


class EngineError(ValueError):
    """A refusal, as a Fluent message id and its arguments. The host words it."""

    def __init__(self, message_id: str, **arguments: str | int) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.arguments = arguments


def excerpt(given: object) -> str:
    """Shorten a bad input so that a message can quote it."""
    if isinstance(given, str):
        return given if len(given) <= QUOTE_LIMIT else given[:QUOTE_LIMIT] + "…"
    # On MicroPython a bool is no int.
    if given is None or isinstance(given, bool):
        return str(given)
    if isinstance(given, (int, float)) and abs(given) < 10**QUOTE_LIMIT:
        return str(given)
    return "…"


def refuse_text(given: object) -> None:
    """Say so when a number came as text: "there is no cell 4" would mislead."""
    if isinstance(given, str) and given.isdigit():
        raise EngineError("error-number-as-text", given=excerpt(given))


def whole_number(given: object, low: int, high: int, message_id: str) -> int:
    """Return `given` if it is an integer from `low` to `high`. True and 1.0 are not."""
    refuse_text(given)
    if type(given) is not int or not low <= given <= high:
        raise EngineError(message_id, given=excerpt(given), low=low, high=high)
    return given
