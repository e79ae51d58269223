"""Reading puzzles, however they were written down."""

import itertools
import json
from math import isqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninelives
from ninelives.engine.board.lines import read_line, write_line
from ninelives.engine.formats.reading import settling
from ninelives.engine.formats.reading.reader import read
from tests.cli.commands import run
from tests.engine.boards import OWN
from tests.formats.binary_files import LOOKALIKES, OTHERS, PICTURES, holding
from tests.formats.samples import CASES, SETTLING, SOLVED, WRITERS, A, B, C, table


def outcomes(source):
    return [
        found["puzzle"] or (found["line"], found["problem"].message_id)
        for found in ninelives.read_puzzles(source)
    ]


@pytest.mark.parametrize("name", CASES)
def test_sample(name):
    text, expected = CASES[name]
    assert outcomes(text) == expected


def test_outside_files_however_they_were_saved(shared_puzzles):
    folder = shared_puzzles / "formats"
    for record in (folder / "expected.tsv").read_text().splitlines():
        name, size, count, first, solutions = record.split("\t")
        found = outcomes(folder / name)
        assert (len(found), found[0], isqrt(len(first))) == (int(count), first, int(size)), name
        assert all(isinstance(each, str) for each in found), name
        assert ninelives.solve(first)["solutions"] == {"0": 0, "1": 1, "many": 2}[solutions]
        text = (folder / name).read_text("utf-8-sig")
        for saved in (
            text.replace("\n", "\r\n").encode("utf-16"),
            text.replace("\n", "\r").encode("utf-16-be"),
            f"Rätsel vom Sonntag\n\n{text}\n\n\x1a",
            text.replace("\n", "  \n"),
            text.replace("\n", "\n\n"),
            text if "null" in text else text.swapcase(),
        ):
            assert outcomes(saved) == found, (name, saved[:40])


def test_public_reports(capsys, shared_puzzles):
    folder = shared_puzzles / "reports"
    for record in (folder / "expected.tsv").read_text().splitlines():
        name, expected = record.split("\t")
        for source in (folder / name, (folder / name).read_text().rstrip("\n")):
            done = run(capsys, "solve", "--", source)
            if expected.isdigit():
                assert (done.out.strip(), done.err) == (expected, ""), name
            else:
                assert done.err.startswith("Line 1: “T”")


@pytest.mark.parametrize(
    "name", [name for name in CASES if name.startswith("marks ") and "nothing" not in name]
)
def test_marks_that_settle_a_puzzle_are_part_of_it(name):
    [found] = ninelives.read_puzzles(CASES[name][0])
    assert ninelives.solve(found)["solution"] == SOLVED
    assert ninelives.solve(found["puzzle"])["solutions"] == 2


def test_every_command_and_a_game_keep_to_such_marks(capsys):
    for form in ("line", "grid", "json"):
        written = run(capsys, "convert", "--format", form, SETTLING).out
        done = run(capsys, "solve", "--", written)
        assert (done.out.strip(), done.err) == (SOLVED, "")
    ruled = run(capsys, "convert", "--format", "json", "--variant", "x", SETTLING).rows[0]
    assert (ruled["variant"], "marks" in ruled["board"]) == ("x", True)
    assert "given pencil marks" in run(capsys, "convert", "--format", "solo", SETTLING).err
    assert json.loads(run(capsys, "grade", "--format", "json", SETTLING).out)["rating"] > 0
    [found] = ninelives.read_puzzles(SETTLING)
    with pytest.raises(ninelives.NineLivesError, match="only under the rules"):
        ninelives.new_game("free", puzzle=found)

    game = ninelives.new_game("paper", puzzle=found)
    game.act({"type": "candidates", "on": False}, 0)
    cell, marks = next((at, it) for at, it in enumerate(game.view()["board"]["marks"]) if it)
    assert int(SOLVED[cell]) in game.view()["notes"][cell]
    assert set(game.view()["notes"][cell]) <= set(marks)
    for other in (
        ninelives.load_game(game.save()),
        ninelives.open_code(ninelives.share_code(game)),
    ):
        assert other.view() == game.view()


@pytest.mark.parametrize("title", ["Sudoku X, Monday\n{}", "# an X-Sudoku\n{}", "{} diagonal"])
def test_a_title_names_the_rule_that_its_puzzle_needs(title):
    _, line, solution = OWN["diagonal"]
    [found] = ninelives.read_puzzles(title.format(line))
    assert ninelives.solve(found)["solution"] == solution


@pytest.mark.parametrize("gap", ["", "\n"])
def test_each_title_is_for_the_puzzle_below_it(gap):
    x, windoku = (
        ninelives.generate("paper", 9, "hard", 1, it)["puzzle"] for it in ("x", "windoku")
    )
    for write in (table, "{}\n".format):
        text = f"Sudoku X:\n{write(x)}{gap}Hyper Sudoku:\n{write(windoku)}"
        found = [it["facts"]["variant"] for it in ninelives.read_puzzles(text)]
        assert found == ["x", "windoku"]


def test_a_title_that_no_puzzle_needs_stops_costing_searches(monkeypatch):
    searches, solve = [], settling.solve
    monkeypatch.setattr(settling, "solve", lambda *a, **k: searches.append(a) or solve(*a, **k))
    assert outcomes(f"{A} # Sudoku X-Wing, diagonal symmetry\n" * 3) == [A] * 3
    assert not searches
    assert outcomes("Killer puzzles\n" + f"{A}\n" * 50) == [A] * 50
    assert len(searches) == 20


def test_marks_are_judged_under_the_variant_that_was_asked_for(capsys):
    solution = ninelives.generate("paper", 9, "easy", 1, "x")["solution"]
    # The marks allow two digits to change places in some cells, and the diagonals do not.
    pair = "19"
    marks = [list(map(int, pair if it in pair else it)) for it in solution]
    marks[solution.index(pair[0])] = [int(pair[0])]
    text = json.dumps({"puzzle": "." * 81, "marks": marks})
    assert run(capsys, "solve", text).out == "several solutions\n"
    done = run(capsys, "solve", text, "--variant", "x")
    assert (done.out.strip(), done.err) == (solution, "")


def test_explain_states_given_marks_and_shows_them(capsys):
    lines = run(capsys, "explain", SETTLING).out.splitlines()
    assert lines[0] == ninelives.messages.say("rule-marks")
    assert "[" in "".join(lines[3:6])


def test_a_figure_of_speech_hides_no_clash():
    assert outcomes("A real killer\n11" + A[2:]) == ["11" + A[2:]]


@pytest.mark.parametrize("start", ["3x3:a", "3x3:a1_2b", "9j:a"])
def test_the_start_of_a_solo_id_is_known(start):
    [found] = ninelives.read_puzzles(start)
    assert "Solo" in str(found["problem"])


def test_a_title_is_only_words_where_the_clues_suffice():
    ambiguous = OWN["diagonal"][1]
    assert outcomes(f"A real killer\n{A}\n{ambiguous}") == [A, (3, "error-variant-needs-cages")]
    lacking = outcomes(f"Anti-knight\n{A}\n{ambiguous}")
    assert lacking == [A, (3, "error-read-variant")]
    assert outcomes(f"Needs a Sudoku X-Wing\n{A}") == [A]


def test_a_short_link_is_no_file_name(capsys):
    assert "from this link" in run(capsys, "solve", "https://example.org/s/abc").err


def test_json_and_xml_on_one_line_may_pass_the_limit_of_a_line():
    assert outcomes(json.dumps([A] * 12_000)) == [A] * 12_000
    record = {"title": 'a, "b", \\' * 500, "puzzle": B}
    assert outcomes(json.dumps([record] * 200)) == [B] * 200
    games = f"<game data='{A}' note='{'a' * 5000}'/>" * 200
    assert outcomes(f"<opensudoku>{games}</opensudoku>") == [A] * 200
    assert outcomes(f'["{A}", "{"a" * 1_000_001}"]') == [A, (1, "error-line-too-long")]


def test_binary_files_are_refused_by_their_signature():
    for files, message_id in ((PICTURES, "error-picture"), (OTHERS, "error-binary")):
        for content in files:
            assert outcomes(content) == [(1, message_id)], content[:16]
    for title in LOOKALIKES:
        assert outcomes(f"{title}\n{A}\n".encode())[-1] == A


def test_a_puzzle_in_plain_text_is_found_inside_a_binary_file():
    for content in holding(A):
        assert {found for found in outcomes(content) if isinstance(found, str)} == {A}, content[:16]


def test_a_command_says_why_a_binary_file_is_refused(capsys, tmp_path):
    for content in OTHERS:
        (path := tmp_path / "puzzles").write_bytes(content)
        done = run(capsys, "solve", path)
        assert "not a text file" in done.out + done.err


def test_windows_code_page():
    assert outcomes(("Rätsel\n" + table(A, "\xa0", "·")).encode("cp1252")) == [A]


@pytest.mark.parametrize("style", ["line", "grid", "json"])
@pytest.mark.parametrize("size", [4, 9, 16])
def test_what_generate_prints_is_read_back(capsys, size, style):
    options = ("generate", "--size", size, "--seed", 5, "--count", 2)
    expected = run(capsys, *options).out.split()
    assert outcomes(run(capsys, *options, "--format", style).out) == expected


@pytest.mark.parametrize("name", WRITERS)
def test_an_endless_text_is_read_as_it_comes(name):
    lines = itertools.cycle(f"{line}\n" for line in WRITERS[name](A).splitlines())
    assert [found.puzzle for found in itertools.islice(read(lines), 3)] == [A] * 3


def test_an_endless_json_array_is_read_as_it_comes():
    lines = itertools.chain(["[\n"], itertools.repeat(json.dumps({"puzzle": A}) + ",\n"))
    assert next(read(lines)).puzzle == A


PIECES = st.sampled_from([*'0159.aGx -|+,;\t\n"[]{}<>/:#=\\²ß\x00', "\n\n", "null", "1E+8"])


@settings(max_examples=200)
@given(
    st.sampled_from(sorted(name for name in CASES if len(CASES[name][0]) < 2000)),
    st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 30), PIECES), max_size=5),
)
def test_any_text_gives_clean_puzzles_or_worded_problems(name, edits):
    text = CASES[name][0]
    for place, removed, added in edits:
        place %= len(text) + 1
        text = text[:place] + added + text[place + removed :]
    for found in ninelives.read_puzzles(text):
        assert 1 <= found["line"] <= text.count("\n") + 1
        if found["problem"]:
            assert "error-" not in str(found["problem"])
        else:
            assert write_line(*read_line(found["puzzle"])) == found["puzzle"]


@settings(max_examples=200)
@given(
    st.sampled_from(["line", "rows", "own grid", "quoted", "tabs", "titled", "json record"]),
    st.integers(0, 2000),
    st.integers(0, 12),
    PIECES,
)
def test_damage_spares_the_neighbours(name, place, removed, added):
    before, text, after = (WRITERS[name](puzzle) for puzzle in (A, B, C))
    place %= len(text)
    found = outcomes("\n".join([before, text[:place] + added + text[place + removed :], "", after]))
    assert (found[0], found[-1]) == (A, C)
    assert len(found) > 2
