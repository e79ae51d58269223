"""How a command ends when its results cannot be written."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO, cast

from ninelives.cli.output import Status, complain

# What a shell reports for a program that a closed pipe has ended.
PIPE_CLOSED = 141
_WINDOWS = os.name == "nt"


class _Unwritable(BaseException):
    """No OSError, which Typer would answer with status 1 and a command would blame on its file."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause


class _Watched:
    """A stream whose failures can be told from those of any other file."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise _Unwritable(error) from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise _Unwritable(error) from error


@contextmanager
def guarded_output() -> Iterator[None]:
    """End quietly on a closed pipe, and with a sentence on any other failure to write."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    streams = sys.stdout, sys.stderr
    watched = [stream and cast("TextIO", _Watched(stream)) for stream in streams]
    sys.stdout, sys.stderr = watched
    try:
        try:
            yield
        finally:
            sys.stdout, sys.stderr = streams
            for stream in filter(None, watched):
                stream.flush()
    except _Unwritable as failure:
        _give_up(failure.cause)


def _give_up(error: OSError) -> None:
    is_closed = isinstance(error, BrokenPipeError) or (_WINDOWS and error.errno == errno.EINVAL)
    if not is_closed:
        with suppress(OSError):
            complain(f"ninelives: cannot write the output: {error.strerror or error}.")
    # Python flushes once more on its way out.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(PIPE_CLOSED if is_closed else Status.NOT_UNDERSTOOD)
