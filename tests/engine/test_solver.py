"""The solver's verdicts."""

import random

import pytest

import ninelives
from ninelives import packed_search
from tests.engine.reference import sat_solutions, solves

# Each of these froze, crashed or misled another program.
TROUBLEMAKERS = {
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000": 2,
    "000007004000006003860200000509082000640000080000000700000000042010030000703000009": 1,
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..": 2,
    "874630251195247836263581479342718695758396142916054783431865927629473518587129364": 0,
    "49675.8..21869375..5.48..69......................................................": 2,
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5": 2,
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........": 0,
    ".....6....59.....82....8....45........3........6..3.54...325..6..................": 2,
}


@pytest.fixture(autouse=True, params=["packed", "the engine's own"])
def either_search(request, monkeypatch):
    if request.param != "packed":
        monkeypatch.setattr(packed_search, "LARGEST_SIZE", 0)


def count(line, step_limit=20_000):
    row = ninelives.solve(line, step_limit)
    if row["solutions"] == 1:
        assert solves(row["solution"], row["puzzle"])
    else:
        assert row["solution"] is None
    return row["solutions"]


@pytest.mark.parametrize(("line", "expected"), TROUBLEMAKERS.items())
def test_troublemakers_get_a_quick_verdict(line, expected):
    assert count(line, step_limit=2000) == expected


@pytest.mark.parametrize(
    ("name", "stride"), [("hard.txt", 5), ("seventeen.txt", 1), ("hex.txt", 1), ("rated.tsv", 4)]
)
def test_outside_puzzles_have_one_solution(shared_puzzles, name, stride):
    lines = (shared_puzzles / name).read_text().splitlines()[::stride]
    assert {count(line.split()[0]) for line in lines} == {1}


def test_outside_counts(shared_puzzles):
    rows = [line.split() for line in (shared_puzzles / "counts.tsv").read_text().splitlines()]
    assert [count(line) for line, _ in rows] == [min(int(total), 2) for _, total in rows]


@pytest.mark.parametrize("clues", [0, 30, 60, 80, 95])
def test_sparse_hex_boards_have_several(clues):
    for seed in range(6):
        solution = ninelives.generate(size=16, seed=seed)["solution"]
        kept = set(random.Random(seed).sample(range(256), clues))
        assert count("".join(solution[cell] if cell in kept else "." for cell in range(256))) == 2


def test_mistyped_puzzles_agree_with_sat():
    chance, verdicts = random.Random(1), set()
    for seed in range(120):
        size = chance.choice([4, 9])
        line = list(ninelives.generate(size=size, level="hard", seed=seed)["puzzle"])
        for cell in chance.sample(range(len(line)), 3):
            line[cell] = chance.choice("......1234")
        line = "".join(line)
        verdicts.add(verdict := count(line))
        assert verdict == len(sat_solutions(line))
    assert verdicts == {0, 1, 2}


def test_clashes_and_full_boards():
    assert count("11" + "." * 79) == 0
    assert count("1234341221434321") == 1
    assert count("1234341221434312") == 0


def test_the_step_limit_never_gives_a_wrong_verdict():
    line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    assert {count(line, limit) for limit in (1, 5, 20, 50, 100, 200, 400, 5000)} == {None, 1}


def test_lines_come_back_clean():
    assert ninelives.solve(" 1000000000000004\n")["puzzle"] == "1..............4"
    assert ninelives.solve("0f" + "." * 254)["puzzle"] == "0F" + "." * 254
    with pytest.raises(ValueError, match="Character 2, “5”, does not belong in a 4×4"):
        ninelives.solve("15" + "." * 14)
