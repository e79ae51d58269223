"""Worker processes for a stream. The standard pools would read all of it ahead."""

from __future__ import annotations

import multiprocessing
import queue
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any

_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 256
_BATCHES_PER_WORKER = 4
_POLL_SECONDS = 0.01
_END = object()


@dataclass
class _Batch:
    items: list[Any]
    results: list[Any] | None = None


class _Feed:
    """Reads a little ahead on a thread, so that a pipe which falls silent holds back no result."""

    def __init__(self, items: Iterator[Any]) -> None:
        self.ended = False
        self.failure: Exception | None = None
        self._waiting: queue.Queue[Any] = queue.Queue(2 * _LARGEST_BATCH)
        threading.Thread(target=self._fill, args=[items], daemon=True).start()

    def _fill(self, items: Iterator[Any]) -> None:
        try:
            for item in items:
                self._waiting.put(item)
        except Exception as error:
            self.failure = error
        self._waiting.put(_END)

    def take(self, most: int, patient: bool) -> list[Any]:
        taken: list[Any] = []
        with suppress(queue.Empty):
            while len(taken) < most and not self.ended:
                # A wait without a timeout would be deaf to Ctrl-C on Windows.
                item = self._waiting.get(patient and not taken, timeout=1)
                self.ended = item is _END
                if not self.ended:
                    taken.append(item)
        return taken


def map_in_pool(function: Callable[[Any], Any], items: Iterator[Any], count: int) -> Iterator[Any]:
    """Yield the results in order, with a few batches in hand at most."""
    with _workers(function, count) as idle:
        feed, size = _Feed(items), 1
        batches: deque[_Batch] = deque()
        busy: dict[Any, _Batch] = {}
        while batches or not feed.ended:
            while (idle or not busy) and len(batches) < _BATCHES_PER_WORKER * count:
                batch = _Batch(feed.take(size, patient=not batches))
                if not batch.items:
                    break
                batches.append(batch)
                if idle:
                    busy[pipe := idle.pop()] = batch
                    with suppress(OSError):
                        pipe.send(batch.items)
                else:
                    batch.results = [function(item) for item in batch.items]
            ready: list[Any] = wait(list(busy), _POLL_SECONDS) if busy else []
            for pipe in ready:
                batch = busy.pop(pipe)
                try:
                    batch.results, seconds = pipe.recv()
                except (EOFError, OSError):
                    # The worker died. If its work is to blame, the error now shows itself here.
                    batch.results = [function(item) for item in batch.items]
                    continue
                idle.append(pipe)
                fitting = int(len(batch.items) * _BATCH_SECONDS / max(seconds, 1e-6))
                size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
            while batches and batches[0].results is not None:
                yield from batches.popleft().results or []
        if feed.failure:
            raise feed.failure


@contextmanager
def _workers(function: Callable[[Any], Any], count: int) -> Iterator[list[Any]]:
    """Pipes to as many of `count` workers as the system allows."""
    # Forking is unsafe beside threads, and Windows has none.
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        # Workers inherit this, which leaves Ctrl-C to us even while they start.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            with suppress(OSError):
                for _ in range(count):
                    ours, theirs = context.Pipe()
                    process = context.Process(target=_serve, args=(function, theirs), daemon=True)
                    process.start()
                    theirs.close()
                    processes.append(process)
                    pipes.append(ours)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pipes
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _serve(function: Callable[[Any], Any], pipe: Any) -> None:
    """Answer batches until the pipe closes, as it does however the command ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            items = pipe.recv()
            start = time.perf_counter()
            results = [function(item) for item in items]
            pipe.send((results, time.perf_counter() - start))
