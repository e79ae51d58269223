"""The `ninelives` program."""

import atexit
import gc
import importlib
import sys

from ninelives.cli.standard_output import guarded_output

COMMANDS = ("play", "export", "generate", "solve", "grade", "explain", "convert", "print", "replay")
HELP_FLAGS = ("--help", "-h")
# What a shell reports for a program that Ctrl-C has ended.
INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 20_000


def main() -> None:
    # Collecting garbage among fresh imports, or on the way out, finds next to none.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in HELP_FLAGS):
        args.insert(0, "play")
    try:
        with guarded_output():
            if args[0] == "solve":
                from ninelives.cli.solving import solve_if_plain

                solve_if_plain(args[1:])
            _run(args)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _run(args: list[str]) -> None:
    import typer

    app = typer.Typer(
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
