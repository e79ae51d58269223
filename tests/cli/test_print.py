"""Booklets are read back: every board is found by its frame, and its cells by their places."""

import os
import re
import sys

import pdfplumber
import pytest
from pdfminer.layout import LTFigure

import ninelives
from ninelives.booklet import art
from ninelives.booklet.typefaces import FONTS, Typefaces
from ninelives.messages import LANGUAGES
from tests.cli.commands import run
from tools.cut_chinese_font import FOR_TITLES, letters_in_booklets

SMALL = "1..4.41.2..3.32."
SEVERAL = "1" + "." * 15
CLASH = "11" + "." * 14
SLOW = "000007004000006003860200000509082000640000080000000700000000042010030000703000009"


@pytest.fixture
def target(tmp_path):
    return tmp_path / "booklet.pdf"


@pytest.fixture
def booklet(capsys, target):
    opened = []

    def make(*args, status=0):
        outcome = run(capsys, "print", "--output", target, *args)
        assert outcome.status == status, outcome.err
        opened.append(pdfplumber.open(target))
        opened[-1].err = outcome.err
        return opened[-1]

    yield make
    for pdf in opened:
        pdf.close()


def frames(page):
    found = [c for c in page.curves if c["stroke"] and not c["fill"] and c["width"] > 100]
    return sorted(found, key=lambda frame: (round(frame["top"]), frame["x0"]))


def cell_at(frame, size, thing):
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    column = (x - frame["x0"]) // (frame["width"] / size)
    row = (y - frame["top"]) // (frame["height"] / size)
    return int(row * size + column) if 0 <= row < size and 0 <= column < size else None


def boards(page, size, things=None):
    for frame in frames(page):
        cells = [""] * size**2
        for thing in page.chars if things is None else things:
            if (cell := cell_at(frame, size, thing)) is not None:
                cells[cell] += thing["text"]
        yield [cell or "." for cell in cells]


def lines(pages, size):
    return ["".join(board) for page in pages for board in boards(page, size)]


def pictures(page, drawings):
    """The page's stamps, each with the value whose drawing it holds."""
    values = {drawing.instructions.encode(): str(n) for n, drawing in enumerate(drawings, 1)}
    forms = page.page_obj.resources["XObject"]
    return [
        {
            "text": values.get(forms[figure.name].resolve().get_data(), "?"),
            "x0": min(part.x0 for part in figure),
            "x1": max(part.x1 for part in figure),
            "top": page.height - max(part.y1 for part in figure),
            "bottom": page.height - min(part.y0 for part in figure),
        }
        for figure in page.layout
        if isinstance(figure, LTFigure)
    ]


def text_of(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize(
    ("per_page", "paper", "points"),
    [
        (1, "a4", (595, 842)),
        (2, "letter", (612, 792)),
        (4, "a4", (595, 842)),
        (6, "letter", (612, 792)),
    ],
)
def test_the_puzzles_of_generate_with_solutions_at_the_back(
    capsys, booklet, per_page, paper, points
):
    options = ["--level", "hard", "--seed", "kitten", "--count", per_page + 1]
    rows = run(capsys, "generate", *options, "--format", "json").rows
    pdf = booklet(*options, "--per-page", per_page, "--paper", paper)
    assert [len(frames(page)) for page in pdf.pages] == [per_page, 1, per_page + 1]
    assert lines(pdf.pages, 9) == [row[key] for key in ("puzzle", "solution") for row in rows]
    for number, page in enumerate(pdf.pages, 1):
        assert (round(page.width), round(page.height)) == points
        assert text_of(page).endswith(f"Nine Lives {number}")
        assert all(40 < char["x0"] < char["x1"] < page.width - 40 for char in page.chars)
    front = text_of(pdf.pages[0]) + " " + text_of(pdf.pages[1])
    assert re.findall(r"Seed (\w+)", front) == [row["seed"] for row in rows]
    assert front.count("Classic · Hard") == len(rows)
    assert front.count("Solutions: p. 3.") == 2
    back = pdf.pages[2]
    shaded = {cell_at(frames(back)[0], 9, rect) for rect in back.rects} - {None}
    assert shaded == {cell for cell, clue in enumerate(rows[0]["puzzle"]) if clue != "."}


def test_a_daily_puzzle(capsys, booklet):
    options = ["--daily", "2026-03-14"]
    assert lines(booklet(*options).pages[:1], 9) == run(capsys, "generate", *options).out.split()


def test_sixteen_symbols_in_hex_or_in_digits(booklet):
    row = ninelives.generate(size=16, seed=1)
    assert lines(booklet("--size", 16, "--seed", 1).pages, 16) == [row["puzzle"], row["solution"]]
    [board] = boards(booklet("--size", 16, "--seed", 1, "--symbols", "digits").pages[0], 16)
    assert board == [clue if clue == "." else str(int(clue, 16) + 1) for clue in row["puzzle"]]


@pytest.mark.parametrize(
    ("rules", "size", "drawing", "legend"),
    [
        ("deal", 4, art.cat, "1 Chu-Chu 2 Ymil 3 Loki 4 Daya"),
        ("free", 9, art.tile, "8 yellow 9 purple"),
    ],
)
def test_cats_and_colours_are_vectors_with_a_legend(booklet, target, rules, size, drawing, legend):
    row = ninelives.generate(rules, size, seed=1)
    pdf = booklet("--rules", rules, "--size", size, "--seed", 1)
    drawings = [drawing(value + 1) for value in range(size)]
    found = [next(boards(page, size, pictures(page, drawings))) for page in pdf.pages]
    assert list(map("".join, found)) == [row["puzzle"], row["solution"]]
    assert legend in text_of(pdf.pages[0])
    assert b"/Subtype /Image" not in target.read_bytes()
    assert target.stat().st_size < 50_000


def test_colours_differ_in_shape_alone():
    shapes = {re.sub(r"(\S+ ){3}(rg|RG)", "", art.tile(n).instructions) for n in range(1, 10)}
    assert len(shapes) == 9


@pytest.mark.parametrize("seed", ["größe кошка", "<b>{nb}**(\\)"])
def test_a_legible_seed_is_printed_as_it_is(booklet, seed):
    assert f"Seed {seed}" in text_of(booklet("--size", 4, "--seed", seed).pages[0])


@pytest.mark.parametrize("seed", ["猫🐈", "قطة", "a\x1b[2J\nb", "a  b", "a\u00a0b", "w" * 200])
def test_any_other_seed_is_printed_as_a_number_that_gives_the_same_puzzle(booklet, seed):
    page = booklet("--seed", seed).pages[0]
    [number] = re.findall(r"Seed (\d+) ", text_of(page))
    assert lines([page], 9) == [ninelives.generate(seed=number)["puzzle"]]


def test_the_fonts_hold_every_letter_of_the_messages():
    """After a change to a Chinese message, run tools.cut_chinese_font."""
    letters = set(FOR_TITLES).union(*map(letters_in_booklets, LANGUAGES))
    assert {"ä", "\u00a0", "ł", "ğ", "ы", "答"} < letters
    assert [it for it in letters if not Typefaces().has(it)] == []


@pytest.mark.parametrize(
    ("code", "title", "front", "back"),
    [
        ("ru_RU.UTF-8", "Коты", ["Детям", "Сид 1", "1 Чу-Чу", "Имя", "Ответы:"], "Ответы"),
        ("zh", "三年级数独练习", ["儿童", "种子 1", "1 啾啾", "姓名", "答案见第 2 页"], "答案"),
    ],
)
def test_a_booklet_in_another_language(booklet, code, title, front, back):
    pdf = booklet("--size", 4, "--seed", 1, "--lang", code, "--title", title)
    first, second = map(text_of, pdf.pages)
    assert [words for words in [title, *front] if words not in first] == []
    assert second.startswith(back)
    assert set(re.findall("[A-Za-z]+", first + second)) == {"Nine", "Lives"}
    assert pdf.err == ""


def test_a_plain_booklet_is_grey_and_does_not_name_us(booklet, target):
    pdf = booklet("--style", "plain", "--rules", "free", "--variant", "x", "--seed", 1)
    row = ninelives.generate("free", variant="x", seed=1)
    assert lines(pdf.pages, 9) == [row["puzzle"], row["solution"]]
    assert pdf.metadata["Title"] == "Sudoku"
    assert not re.search("nine|lives|seed", str([pdf.metadata, *map(text_of, pdf.pages)]), re.I)
    things = [it for page in pdf.pages for kind in page.objects.values() for it in kind]
    colours = {it[key] for it in things for key in ("stroking_color", "non_stroking_color")}
    assert [it for it in colours if isinstance(it, tuple) and len(set(it)) > 1] == []


@pytest.mark.parametrize(("paper", "points"), [("5x8", (360, 576)), ("A5", (420, 595))])
def test_a_book_has_facing_pages(booklet, paper, points):
    options = ["--size", 6, "--variant", "killer", "--count", 3, "--seed", 1, "--lang", "de"]
    pdf = booklet(*options, "--paper", paper, "--gutter", 10)
    for page in pdf.pages:
        assert (round(page.width), round(page.height)) == points
        things = page.chars + page.lines
        margins = min(it["x0"] for it in things), page.width - max(it["x1"] for it in things)
        inner, outer = margins if page.page_number % 2 else reversed(margins)
        assert (round(outer * 25.4 / 72), round(inner * 25.4 / 72)) == (13, 23)
        foot = [it for it in page.chars if it["top"] > page.height - 40]
        number = max(foot, key=lambda it: it["size"])
        assert number["text"] == str(page.page_number)
        assert (number["x0"] > page.width / 2) == bool(page.page_number % 2)
        assert min(it["size"] for it in page.chars) > 5


def test_levels_rise_through_a_book(booklet):
    page = booklet("--level", "easy-hard", "--count", 4, "--seed", 1).pages[0]
    levels, seeds = (re.findall(it, text_of(page)) for it in (r"· (\w+)", r"Seed (\w+)"))
    assert levels == ["Easy", "Easy", "Medium", "Hard"]
    assert lines([page], 9) == [
        ninelives.generate(level=level.lower(), seed=seed)["puzzle"]
        for level, seed in zip(levels, seeds, strict=True)
    ]


def test_rising_sorts_by_rating(booklet, tmp_path):
    options = ["--rules", "free", "--level", "hard", "--count", 4, "--seed", 1]
    options += ["--symbols", "digits"]
    made = lines(booklet(*options).pages[:1], 9)
    (tmp_path / "in.txt").write_text("\n".join(made))
    ratings = {puzzle: ninelives.grade(puzzle)["rating"] for puzzle in made}
    assert [*ratings.values()] != sorted(ratings.values())
    for source in (options, [tmp_path / "in.txt"]):
        printed = lines(booklet(*source, "--rising").pages[:1], 9)
        assert [ratings[puzzle] for puzzle in printed] == sorted(ratings.values())


def test_tiles_are_the_missing_cats_and_fit_their_cells(booklet):
    front, _, back = booklet(SMALL, "--tiles", "--per-page", 4).pages
    found = [it for it in pictures(back, map(art.cat, range(1, 5))) if it["top"] > 80]
    assert "".join(it["text"] for it in found) == "11223344"
    cuts = sorted({line["x0"] for line in back.lines if line["height"] > 30})
    assert 0.9 < (cuts[1] - cuts[0]) / (frames(front)[0]["width"] / 4) < 1


def test_a_title_stays_text(booklet):
    pdf = booklet(SMALL, "--title", "<i>Кот</i>\n{nb} 鲸\x07\udcff")
    assert text_of(pdf.pages[0]).startswith("<i>Кот</i> {nb} [U+9CB8][U+0007][U+FFFD]")
    assert "鲸" in pdf.metadata["Title"]
    assert "--font" in pdf.err
    assert "鲸" in pdf.err


def test_a_font_adds_letters(booklet, tmp_path):
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / "outfit-regular.ttf") as font:
        for table in font["cmap"].tables:
            table.cmap = {ord("鲸"): "A"}
        font.save(tmp_path / "more.ttf")
    pdf = booklet(SMALL, "--title", "My 鲸", "--font", tmp_path / "more.ttf")
    assert text_of(pdf.pages[0]).startswith("My 鲸")
    assert pdf.err == ""


def test_an_input_is_labelled_with_levels_and_ratings(booklet, tmp_path):
    puzzles = [ninelives.generate("free", 9, level, 1)["puzzle"] for level in ("easy", "hard")]
    (tmp_path / "in.txt").write_text("\r\n".join(puzzles), "utf-16")
    page = booklet(tmp_path / "in.txt").pages[0]
    assert lines([page], 9) == puzzles
    assert re.findall(r"9×9 · (\w+)", text_of(page)) == ["Easy", "Hard"]
    ratings = [f"{ninelives.grade(puzzle)['rating']:.1f}" for puzzle in puzzles]
    assert re.findall(r"Rating (\S+)", text_of(page)) == ratings


@pytest.mark.parametrize(
    ("bad", "status", "report"),
    [(SEVERAL, 1, "several"), (CLASH, 1, "r1c1, r1c2"), (SLOW[1:], 2, "80"), (SLOW, 3, "Left out")],
)
def test_a_bad_puzzle_is_reported_and_left_out(booklet, tmp_path, bad, status, report):
    (tmp_path / "in.txt").write_text(f"{SMALL}\n{bad}\n{SMALL}\n")
    limit = 1 if status == 3 else 1000
    pdf = booklet(tmp_path / "in.txt", "--symbols", "digits", "--step-limit", limit, status=status)
    assert lines(pdf.pages[:1], 4) == [SMALL, SMALL]
    assert report in pdf.err
    assert "line 2" in pdf.err.lower()


@pytest.mark.parametrize(
    ("args", "status", "reason"),
    [
        ([SMALL, "--level", "easy", "--count", 1], 2, "either INPUT or --level, --count"),
        (["--daily", "2026-03-14", "--seed", 1], 2, "takes no"),
        (["--symbols", "cats"], 2, "Use digits or colours"),
        ([SMALL, "--symbols", "hex"], 2, "does not suit a 4×4 board"),
        (["--level", "extreme"], 2, "extreme"),
        (["--level", "hard-easy", "--count", 3], 2, "Write easy-hard"),
        (["--level", "easy-hard", "--count", 2], 2, "--count of 3"),
        (["--level", "easy-harder", "--count", 3], 2, "harder"),
        # Making these first would take far too long.
        (
            ["--tiles", "--size", 16, "--rules", "paper", "--level", "hard", "--count", 1000],
            2,
            "needs cats",
        ),
        (["--size", 0], 2, "0"),
        (["--per-page", 3], 2, "per-page"),
        (["--count", 1001], 2, "1000"),
        (["--title", "x" * 81], 2, "longer than 80"),
        (["--font", __file__], 2, "as a font"),
        (["missing.txt"], 2, "missing.txt"),
        ([SEVERAL], 1, "No booklet was written"),
    ],
)
def test_a_refusal_leaves_the_old_booklet(capsys, target, args, status, reason):
    target.write_text("old")
    outcome = run(capsys, "print", "--output", target, *args)
    assert (outcome.status, outcome.out, target.read_text()) == (status, "", "old")
    assert reason in outcome.err


def test_too_many_puzzles_are_refused(capsys, tmp_path, target):
    (tmp_path / "in.txt").write_text(f"{SMALL}\n" * 1001)
    outcome = run(capsys, "print", tmp_path / "in.txt", "--output", target)
    assert (outcome.status, target.exists()) == (2, False)
    assert "at most 1,000" in outcome.err


def test_unusable_outputs_are_refused(capsys, tmp_path, target):
    target.write_text(SMALL)
    os.link(target, tmp_path / "same.pdf")
    (tmp_path / "folder.pdf").mkdir()
    for name, reason in {
        "booklet.pdf": "it is the input",
        "same.pdf": "it is the input",
        "notes.txt": "must end in .pdf",
        "folder.pdf": "it is a folder",
        "booklet.pdf/inner.pdf": "not a folder",
    }.items():
        outcome = run(capsys, "print", target, "--output", tmp_path / name)
        assert (outcome.status, target.read_text()) == (2, SMALL)
        assert reason in outcome.err


def test_a_full_disk_leaves_the_old_booklet_and_no_draft(capsys, monkeypatch, tmp_path, target):
    def full(_):
        raise OSError(28, "No space left on device")

    target.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    outcome = run(capsys, "print", SMALL, "--output", target)
    assert (outcome.status, target.read_text()) == (2, "old")
    assert "No space left" in outcome.err
    assert list(tmp_path.iterdir()) == [target]


def test_a_terminal_shows_progress(booklet, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    shown = booklet("--size", 4, "--count", 2, "--seed", 1).err
    assert "Generating" in shown and "Drawing" in shown


def test_an_order_is_printed_with_its_ratings(booklet, capsys):
    order = ("--rating", "2-5", "--symmetry", "mirror", "--seed", "kitten", "--count", 2)
    rows = run(capsys, "generate", *order, "--format", "json").rows
    first = booklet(*order).pages[0]
    assert lines([first], 9) == [row["puzzle"] for row in rows]
    assert all(str(row["rating"]) in text_of(first) for row in rows)
    assert "kitten" not in text_of(first)


def test_an_estimated_rating_says_so(booklet, monkeypatch):
    jigsaw = booklet("--variant", "jigsaw", "--size", 6, "--rating", "1-3", "--seed", 1)
    assert "Estimated rating" in text_of(jigsaw.pages[0])
    # A classic puzzle that takes nested chains is slow to rate.
    nested = ninelives.grade(SMALL) | {"rating": 10.7, "estimate": True}
    monkeypatch.setattr(ninelives.api, "grade", lambda *_: nested)
    assert "Estimated rating 10.7" in text_of(booklet(SMALL).pages[0])


def test_the_step_limit_bounds_an_order(capsys, target):
    order = ("--size", 4, "--rating", 8, "--step-limit", 500)
    status, _, err = run(capsys, "print", *order, "-o", target)
    assert (status, target.exists()) == (3, False)
    assert "in 500 steps" in err
