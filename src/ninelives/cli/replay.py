"""`ninelives replay`."""

import json
import os
import re
from enum import StrEnum
from typing import Annotated

import typer

from ninelives import sharing
from ninelives.cli.output import Status, complain
from ninelives.engine.formats.saves import SAVE_LIMIT
from ninelives.messages import NineLivesError, printable
from ninelives.protocol import Replayed

_STANDARD_INPUT = 0
# UTF-32 takes four bytes for a character.
_FILE_LIMIT = 4 * (SAVE_LIMIT + 1)
_LINK_OR_CODE = re.compile(r"://|#|^\W*NL|NL\d\w{12}|^\s*\{")


class Format(StrEnum):
    LINE = "line"
    JSON = "json"


def replay(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE-OR-LINK",
            help="A link, a code, a file that holds one or a saved game, or - for standard input.",
        ),
    ],
    output_format: Annotated[
        Format, typer.Option("--format", help="A sentence or a JSON object.")
    ] = Format.LINE,
) -> None:
    """Check a recorded game by playing it again."""
    try:
        is_text = not os.path.exists(source) and _LINK_OR_CODE.search(source)
        row = sharing.replay(source if is_text else _read(source))
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(Status.NOT_UNDERSTOOD) from None
    print(json.dumps(row) if output_format is Format.JSON else _in_words(row))


def _read(path: str) -> str:
    try:
        with open(_STANDARD_INPUT if path == "-" else path, "rb") as stream:
            data = stream.read(_FILE_LIMIT + 1)
    except OSError as error:
        reason = error.strerror or str(error)
        raise NineLivesError("error-file", {"path": path, "reason": reason}) from None
    if len(data) > _FILE_LIMIT:
        raise NineLivesError("error-save-too-long", {"limit": SAVE_LIMIT})
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # What Windows calls ANSI.
        text = data.decode("cp1252", errors="replace")
    return text.strip("\ufeff\x1a \t\r\n")


def _in_words(row: Replayed) -> str:
    minutes, ms = divmod(row["elapsed_ms"], 60_000)
    status = "Unfinished" if row["status"] == "playing" else row["status"].capitalize()
    origin = "imported" if row["imported"] else f"{row['level']}, seed {printable(row['seed'])}"
    marks = ", relaxed" * row["relaxed"] + ", coached" * row["coached"]
    time = f"{minutes}:{ms // 1000:02}.{ms % 1000:03}"
    if "stage" in row:
        return (
            f"{'Unfinished' if row['status'] == 'playing' else 'Over'} at {time}, "
            f"on board {row['stage']} with {row['score']} points "
            f"(a run, seed {printable(row['seed'])}{marks})"
        )
    variant = row.get("variant", "classic")
    board = f"size {row['size']}" + f", {variant}" * (variant != "classic")
    return (
        f"{status} at {time}, "
        f"with {row['filled']} of {row['total']} cells filled "
        f"({row['rules']} rules, {board}, {origin}{marks})"
    )
