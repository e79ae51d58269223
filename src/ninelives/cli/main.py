"""The `ninelives` program."""

import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

COMMANDS = ("play", "export", "generate", "solve", "grade", "explain", "print", "replay")
HELP_FLAGS = ("--help", "-h")
# What a shell reports for a program that Ctrl-C, or a closed pipe, has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141
_OBJECTS_PER_COLLECTION = 20_000


def main() -> None:
    # Collecting garbage among fresh imports, or on the way out, finds next to none.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in HELP_FLAGS):
        args.insert(0, "play")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if args[0] == "solve":
            from ninelives.cli.solving import solve_if_plain

            with _quiet_on_closed_pipe():
                solve_if_plain(args[1:])
        _run(args)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


@contextmanager
def _quiet_on_closed_pipe() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)


def _run(args: list[str]) -> None:
    import typer
    from typer.core import TyperGroup

    class QuietOnClosedPipe(TyperGroup):
        """Typer would exit with 1, which here means an improper puzzle."""

        def invoke(self, ctx: Any) -> Any:
            with _quiet_on_closed_pipe():
                return super().invoke(ctx)

    app = typer.Typer(
        cls=QuietOnClosedPipe,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": list(HELP_FLAGS)},
    )

    @app.callback()
    def ninelives() -> None:
        """Nine Lives: Sudoku with cats. With no command, it plays."""

    # A command pays only for its own imports.
    for name in args[:1] if args[0] in COMMANDS else COMMANDS:
        app.command(name)(getattr(importlib.import_module(f"ninelives.cli.{name}"), name))
    app(args, prog_name="ninelives", windows_expand_args=False)
