"""One board as SVG or PNG, from the command and from the library."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

import ninelives
from tests.cli.commands import run

SMALL = "1..4.41.2..3.32."
KILLER = ninelives.generate(size=6, seed=1, variant="killer")


def texts(svg):
    return ElementTree.fromstring(svg).findall(".//{*}text")


def cells(svg, size):
    """What is written in each cell: a sum, then a value."""
    found = [""] * size**2
    for text in sorted(texts(svg), key=lambda it: float(it.get("y"))):
        column, row = (int((float(text.get(axis)) - 2) * size / 100) for axis in "xy")
        found[row * size + column] += text.text
    return found


@pytest.mark.parametrize("key", ["puzzle", "solution"])
def test_the_command_and_the_library_draw_the_same_killer(capsys, tmp_path, key):
    options = ["--size", 6, "--seed", 1, "--variant", "killer", *["--solution"] * (key != "puzzle")]
    assert run(capsys, "print", *options, "-o", tmp_path / "one.SVG").status == 0
    svg = (tmp_path / "one.SVG").read_text("utf-8")
    assert svg == ninelives.draw(KILLER, solution=key == "solution").svg()
    sums = {cage["cells"][0]: str(cage["sum"]) for cage in KILLER["cages"]}
    assert cells(svg, 6) == [sums.get(at, "") + it.strip(".") for at, it in enumerate(KILLER[key])]


def test_a_png_has_ink_where_the_clues_are(capsys, tmp_path):
    target = tmp_path / "one.png"
    assert run(capsys, "print", SMALL, "-o", target, "--pixels", 208).status == 0
    assert target.read_bytes() == ninelives.draw(SMALL, pixels=208).png()
    image = Image.open(BytesIO(target.read_bytes())).convert("L")
    assert image.size == (208, 208)
    corners = [(14 + cell % 4 * 50, 14 + cell // 4 * 50) for cell in range(16)]
    inked = [image.crop((x, y, x + 30, y + 30)).getextrema()[0] < 128 for x, y in corners]
    assert inked == [clue != "." for clue in SMALL]


def test_a_title_stays_text():
    title = '</text><script a="&">鲸 قطة'
    svg = ninelives.draw(SMALL, title=f"{title}\x00\ufffe").svg()
    assert [text.text for text in texts(svg)] == [f"{title}[U+0000][U+FFFE]"]
    assert "<script" not in svg


def test_a_notebook_shows_a_picture_and_results_stay_plain_dicts():
    assert ElementTree.fromstring(ninelives.draw(KILLER)._repr_svg_()).tag.endswith("svg")
    # Writers such as YAML's take no subclass.
    assert {type(KILLER), type(ninelives.solve(KILLER))} == {dict}


@pytest.mark.parametrize(
    ("puzzle", "options", "reason"),
    [
        (KILLER, {"symbols": "cats"}, "symbols cannot be “cats”. Choose from: digits."),
        (SMALL, {"style": []}, "Choose from: colour, plain"),
        (SMALL, {"pixels": 10**9}, "100–5000"),
        (SMALL, {"title": 7}, "title is text"),
        ("1" + "." * 15, {"solution": True}, "has several"),
    ],
)
def test_the_library_names_what_it_refuses(puzzle, options, reason):
    with pytest.raises(ninelives.NineLivesError, match=reason):
        ninelives.draw(puzzle, **options)


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["-o", "a.svg", "--count", 2], "holds one puzzle"),
        (["-o", "a.svg", "two.txt"], "holds one puzzle"),
        (["-o", "a.png", "--per-page", 2], "--per-page is not for a .png"),
        (["-o", "a.svg", "--pixels", 500], "--pixels is not for a .svg"),
        (["-o", "a.pdf", "--solution"], "--solution is not for a .pdf"),
    ],
)
def test_the_command_names_what_it_refuses(capsys, monkeypatch, tmp_path, args, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.txt").write_text(f"{SMALL}\n{SMALL}\n")
    outcome = run(capsys, "print", *args)
    assert (outcome.status, list(tmp_path.glob("a.*"))) == (2, [])
    assert reason in outcome.err
