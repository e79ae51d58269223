"""Records what a release does, through its public surface alone.

The tests in `tests/release` put the recorded inputs through the same functions on today's code.
"""
