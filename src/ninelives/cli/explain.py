"""`ninelives explain`."""

import sys
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from ninelives import explaining
from ninelives.cli.options import ReadVariantOption, SourceArgument, StepLimitOption
from ninelives.cli.output import Status, complain
from ninelives.cli.rows import answer_each
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.messages import LANGUAGES, NineLivesError, language_of, letters_of


class Style(StrEnum):
    TEXT = "text"
    JSON = "json"


def explain(
    source: SourceArgument,
    lang: Annotated[
        str, typer.Option(metavar="CODE", help=f"The language: {', '.join(LANGUAGES)}.")
    ] = "en",
    style: Annotated[
        Style, typer.Option("--format", help="Steps to read, or a JSON object for each puzzle.")
    ] = Style.TEXT,
    boards: Annotated[
        bool, typer.Option("--boards", help="Draw the candidates before each step beyond singles.")
    ] = False,
    step_limit: StepLimitOption = STEP_LIMIT,
    variant: ReadVariantOption = None,
) -> None:
    """Show every step of a human solution."""
    try:
        language = language_of(lang)
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(Status.NOT_UNDERSTOOD) from None
    show = None
    if style is Style.TEXT:
        # Imported here, because JSON has no use for Rich.
        from ninelives.cli.steps import StepPrinter

        language = _writable(language)
        show = StepPrinter(language, boards).show

    answer = partial(explaining.explain, lang=language, step_limit=step_limit)
    answer_each(source, "Explaining", answer, show, variant)


def _writable(language: str) -> str:
    """The language, or English if the output would turn its letters into escape codes."""
    encoding = sys.stdout.encoding or "utf-8"
    if all(letter.encode(encoding, "ignore") for letter in letters_of(language)):
        return language
    complain(
        f"The output's encoding, {encoding}, cannot hold the language '{language}', so this is in"
        " English. Set PYTHONIOENCODING=utf-8, or use --format json."
    )
    return "en"
