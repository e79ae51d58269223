"""Seeds and the random streams that come from them."""

import json
from collections import Counter
from pathlib import Path

import pytest

import ninelives
from ninelives.engine.core.seeds import fnv1a, read_seed
from ninelives.engine.core.streams import Stream
from ninelives.seed_text import normalise_seed

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "seed-vectors.json").read_bytes())


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: ascii(vector["text"])[:24])
def test_vectors(vector):
    if vector["normalised"] is None:
        with pytest.raises(ValueError, match="up to 200 characters"):
            ninelives.new_game(size=4, seed=vector["text"])
        return
    assert normalise_seed(vector["text"]) == vector["normalised"]
    assert read_seed(vector["normalised"]) == (vector["seed"], int(vector["number"]))
    game = ninelives.new_game(size=4, seed=vector["text"])
    assert game.view()["seed"] == vector["seed"]
    assert ninelives.load_game(game.save()).view() == game.view()
    assert ninelives.new_game(size=4, seed=vector["seed"]).save() == game.save()


def test_published_values():
    stream = Stream(0)
    assert [stream.draw(), stream.draw()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    assert [fnv1a("a"), fnv1a("foobar")] == [0xAF63DC4C8601EC8C, 0x85944171F73967E8]


def test_one_number_is_one_seed():
    assert ninelives.generate(seed="0x10") == ninelives.generate(seed=16)
    assert ninelives.generate(seed=0)["seed"] == "0"
    assert ninelives.generate(seed=2**64) == ninelives.generate(seed=str(2**64))


def test_an_empty_seed_is_fresh_and_can_be_played_again():
    puzzles = [ninelives.generate(seed=seed) for seed in (None, None, "", " \t")]
    assert len({puzzle["puzzle"] for puzzle in puzzles}) == 4
    assert ninelives.generate(seed=puzzles[0]["seed"]) == puzzles[0]


@pytest.mark.parametrize("seed", ["x" * 10_000, 10**5000, "\ud83d", 1.5, True, b"a"], ids=type)
def test_odd_seeds_get_a_sentence(seed):
    with pytest.raises(ninelives.NineLivesError, match="That seed"):
        ninelives.new_game(seed=seed)


def test_shuffles_are_even():
    stream = Stream(1)
    seen = Counter(pair for _ in range(4000) for pair in enumerate(stream.shuffled(range(16))))
    assert len(seen) == 256
    assert all(185 < count < 315 for count in seen.values())
