"""Chains and ratings are the same on both interpreters, and within the worker's memory."""

from benchmarks.support import ratings


def test_ratings(both, shared_puzzles):
    first_of = {rating: puzzle for puzzle, rating in reversed(ratings.rated())}
    rows = [both.result("grade", puzzle=first_of[rating]) for rating in (7.7, 8.3, 8.8)]
    hardest = [row["hardest"] for row in rows]
    assert hardest == ["nishio", "cell-forcing-chain", "dynamic-forcing-chain"]
    assert both.micropython.memory() < 64e6


def test_other_sizes_and_refusals(both):
    for size in (4, 16):
        made = both.cpython.ask("generate", rules="deal", size=size, level="easy", seed="1")
        assert both.result("grade", puzzle=made["result"]["puzzle"])["level"] == "easy"
    assert both.result("grade", puzzle=".2...45..12...1......6...35..14...5.")["level"] == "expert"
    assert "error" in both.ask("grade", puzzle=5)
    assert "error" in both.ask("grade", puzzle="123")
