"""Spreads long work over the cores, and keeps its results in order."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starting workers takes about this long, so shorter work is done without them.
SOLO_SECONDS = 0.3


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Generator[Result, None, None]:
    """Like `map`. The function must survive pickling. Close the result to end the workers."""
    rest, cores, spent = iter(items), usable_cores(), 0.0
    for item in rest:
        if cores > 1 and spent >= SOLO_SECONDS:
            from itertools import chain

            from ninelives.cli.pool import map_in_pool

            yield from map_in_pool(function, chain([item], rest), cores)
            return
        start = time.perf_counter()
        result = function(item)
        spent += time.perf_counter() - start
        yield result
