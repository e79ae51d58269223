"""The save format, written a second time from its description."""

from hashlib import sha256


def sealed(head, entries, at_ms=0):
    """A save of version 2 under a checksum that fits it."""
    digest = sha256(head.encode()).digest()
    for text in [*entries, str(at_ms)]:
        digest = sha256(digest + text.encode()).digest()
    return f'{head}{",".join(entries)}],"at_ms":{at_ms},"checksum":"{digest.hex()[:16]}"}}'
