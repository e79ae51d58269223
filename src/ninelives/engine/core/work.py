"""Long work is a generator: it yields its progress, from 0 to 1, and returns its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    Result = TypeVar("Result")
    Work: TypeAlias = Generator[float, None, Result]


def finish(work: Work[Result]) -> Result:
    """Run long work to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def reporting(progress: float, work: Work[Result]) -> Work[Result]:
    """The same work, as a part of something whose progress stands at `progress` meanwhile."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: Result = stop.value
        return result


def creeping(half: int, joined: int, work: Work[Result]) -> Work[Result]:
    """Work of unknown length, whose progress slows down and is at a half after so many slices.

    Slices are `joined` so many at a time.
    """
    slices = 0
    try:
        while True:
            next(work)
            slices += 1
            if slices % joined == 0:
                yield slices / (slices + half)
    except StopIteration as stop:
        result: Result = stop.value
        return result
