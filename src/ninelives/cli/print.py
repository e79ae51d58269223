"""`ninelives print`: a booklet of puzzles as a PDF, or one of them as a picture."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from ninelives.api import ORDER_STEP_LIMIT
from ninelives.booklet.contents import (
    GUTTER_LIMIT,
    PICTURE_PIXELS,
    PIXEL_RANGE,
    PUZZLE_LIMIT,
    TITLE_LIMIT,
    BookletError,
    Design,
    Item,
    Paper,
    Style,
    Symbols,
)
from ninelives.cli.built_page import fail
from ninelives.cli.files import drafted, stops_deferred, writable
from ninelives.cli.generate import daily_excludes, order_of, rules_for, status_of
from ninelives.cli.options import (
    MadeVariantOption,
    RatingOption,
    SymmetryOption,
    TechniqueOption,
)
from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.print_items import ONE_PUZZLE, generated_items, imported_items, in_rising_order
from ninelives.engine.game.daily import daily_puzzle
from ninelives.engine.game.presets import find_preset
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.messages import LANGUAGES, NineLivesError, language_of, printable, worded_errors

_STANDARD_INPUT = 0


def print(
    output: Annotated[
        str, typer.Option("--output", "-o", help="The file to write, X.pdf, X.svg or X.png.")
    ],
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[INPUT]",
            help="A puzzle line, a file, or - for standard input. Without it, puzzles are made.",
        ),
    ] = None,
    rules: Annotated[str | None, typer.Option(help="deal (the default), free or paper.")] = None,
    size: Annotated[int | None, typer.Option(help="4, 6, 9 (the default), 12 or 16.")] = None,
    level: Annotated[
        str | None,
        typer.Option(
            help="easy (the default), medium, hard, expert, extreme, or a rise: easy-hard."
        ),
    ] = None,
    seed: Annotated[str | None, typer.Option(help="A number or any text; else random.")] = None,
    count: Annotated[
        int | None, typer.Option(min=1, max=PUZZLE_LIMIT, help="How many to make; else one.")
    ] = None,
    daily: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="That day's puzzle. It sets level and seed."),
    ] = None,
    per_page: Annotated[
        Literal["1", "2", "4", "6"] | None,
        typer.Option(help="Puzzles on a page. By default as many as leave room to write."),
    ] = None,
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help="The paper size; else A4.")
    ] = None,
    symbols: Annotated[
        Symbols | None, typer.Option(case_sensitive=False, help="By default the game's own.")
    ] = None,
    title: Annotated[
        str, typer.Option(help="The heading of the puzzle pages or the picture.")
    ] = "",
    font: Annotated[
        Path | None,
        typer.Option(help="A .ttf, .otf or .ttc file for letters that the booklet lacks."),
    ] = None,
    step_limit: Annotated[
        int | None,
        typer.Option(
            min=1,
            help=f"Give up on a puzzle after this many search steps: {STEP_LIMIT:,} if left out, "
            f"or {ORDER_STEP_LIMIT:,} for an order.",
        ),
    ] = None,
    variant: MadeVariantOption = None,
    lang: Annotated[
        str, typer.Option(metavar="CODE", help=f"The language: {', '.join(LANGUAGES)}.")
    ] = "en",
    style: Annotated[
        Style, typer.Option(case_sensitive=False, help="plain is black, without our name or cats.")
    ] = Style.COLOUR,
    solution: Annotated[
        bool, typer.Option("--solution", help="Draw the solution in a picture.")
    ] = False,
    pixels: Annotated[
        int | None,
        typer.Option(
            min=PIXEL_RANGE[0], max=PIXEL_RANGE[-1], help=f"A PNG's width; else {PICTURE_PIXELS}."
        ),
    ] = None,
    gutter: Annotated[
        int | None,
        typer.Option(
            min=0, max=GUTTER_LIMIT, metavar="MM", help="More margin at the spine; 6 in book sizes."
        ),
    ] = None,
    rising: Annotated[
        bool, typer.Option("--rising", help="Sort the puzzles from the easiest to the hardest.")
    ] = False,
    tiles: Annotated[
        bool, typer.Option("--tiles", help="Add the missing cats or colours, to cut out.")
    ] = False,
    rating: RatingOption = None,
    technique: TechniqueOption = None,
    symmetry: SymmetryOption = None,
) -> None:
    """Make a PDF booklet of puzzles, with the solutions at the back, or a picture of one."""
    making = ("--rules", "--size", "--level", "--seed", "--count", "--daily")
    values = (rules, size, level, seed, count, daily)
    given = [flag for flag, value in zip(making, values, strict=True) if value is not None]
    order = order_of(rating, technique, symmetry)
    given += [f"--{name}" for name in order]
    if source is not None and given:
        fail(f"give either INPUT or {', '.join(given)}: one reads puzzles, the other makes them.")
    if daily is not None and ((level, seed, count or 1) != (None, None, 1) or order):
        fail(f"--daily names one puzzle, so it takes no {daily_excludes(order)}.")
    if len(title) > TITLE_LIMIT:
        fail(f"the title is longer than {TITLE_LIMIT} characters.")
    try:
        target = _target_of(output, source)
        language = language_of(lang)
        ending = output[-4:].lower()
        is_picture = ending != ".pdf"
        for flag, is_given, endings in (
            ("--per-page", per_page, [".pdf"]),
            ("--paper", paper, [".pdf"]),
            ("--gutter", gutter is not None, [".pdf"]),
            ("--rising", rising, [".pdf"]),
            ("--tiles", tiles, [".pdf"]),
            ("--solution", solution, [".svg", ".png"]),
            ("--pixels", pixels, [".png"]),
        ):
            if is_given and ending not in endings:
                fail(f"{flag} is not for a {ending} file, only for {' or '.join(endings)}.")
        if is_picture and (count or 1) > 1:
            fail(ONE_PUZZLE)
        if source is None:
            game = (
                rules_for(variant, bool(order)) if rules is None else rules,
                9 if size is None else size,
                variant,
            )
            if daily is not None:
                with worded_errors():
                    level, seed, _ = daily_puzzle(find_preset(*game).id, daily)
            limit = step_limit or ORDER_STEP_LIMIT
            items = generated_items(
                *game, level, seed, count or 1, symbols, style, tiles, order, limit
            )
            status = Status.DONE
        else:
            items, status = imported_items(
                source, variant, symbols, style, tiles, step_limit or STEP_LIMIT, is_picture
            )
        if not items:
            what = "picture" if is_picture else "booklet"
            complain(f"No {what} was written, because there is no puzzle to print.")
            raise typer.Exit(status or Status.NOT_UNDERSTOOD)
        if rising:
            items = in_rising_order(items, step_limit or STEP_LIMIT)
        slots = int(per_page) if per_page else None
        design = Design(slots, paper or Paper.A4, title, font, language, style, gutter, tiles)
        if is_picture:
            content = _draw_picture(items[0], design, ending, solution, pixels or PICTURE_PIXELS)
        else:
            content = _draw_booklet(items, design)
        with stops_deferred(), drafted(target, content) as draft:
            draft.replace(target)
    except (BookletError, NineLivesError) as error:
        if isinstance(error, NineLivesError) and status_of(error) is Status.TOO_HARD:
            complain(f"Nothing was written. {error}")
            raise typer.Exit(Status.TOO_HARD) from None
        fail(str(error))
    except OSError as error:
        fail(f"cannot write {output}: {error.strerror or error}.")
    typer.echo(printable(f"Wrote {output}: {len(items)} puzzle{'s' * (len(items) > 1)}"))
    raise typer.Exit(status)


def _draw_booklet(items: list[Item], design: Design) -> bytes:
    # Imported here, so that `--help` and a refusal need not wait for fpdf2.
    from ninelives.booklet.pages import Booklet

    booklet = Booklet(design)
    _warn_of(booklet.lacking)
    for _ in with_progress(booklet.draw(items), "Drawing", None, prints_results=False):
        pass
    return booklet.finish()


def _draw_picture(item: Item, design: Design, ending: str, solved: bool, pixels: int) -> bytes:
    from ninelives.booklet.pictures import Picture

    picture = Picture(item, solved, design.style, design.title, pixels, design.font)
    content = picture.png() if ending == ".png" else picture.svg().encode()
    _warn_of(picture.lacking)
    return content


def _warn_of(lacking: str) -> None:
    if lacking:
        complain(
            "These characters of the title cannot be shown, and are printed as their numbers: "
            f"{printable(lacking)}. --font adds the letters of a font file."
        )


def _target_of(output: str, source: str | None) -> Path:
    """Refuse an unusable place before any work is done."""
    if source is not None and _is_input(Path(os.path.realpath(output)), source):
        raise OSError("it is the input")
    if not output.lower().endswith((".pdf", ".svg", ".png")):
        raise OSError("the name must end in .pdf, .svg or .png")
    return writable(output)


def _is_input(target: Path, source: str) -> bool:
    try:
        return os.path.samestat(
            target.stat(), os.stat(_STANDARD_INPUT if source == "-" else source)
        )
    except (OSError, ValueError):
        return False
