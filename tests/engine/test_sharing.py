"""Codes and ghosts: what they keep, how long they are, and what is refused."""

import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninelives
from ninelives.engine.core.work import finish as run
from ninelives.engine.formats import envelope
from ninelives.engine.help import ghosts
from tests.engine.ghosts import finish, forged, ghost_code, solution_of

SAMPLES = Path(__file__).parents[1] / "data" / "formats"
SITE = "https://a-fairly-long-name.example.org/games/nine-lives/index.html#/shared/"
KIDS = ghost_code(size=4, level="hard", seed="kitten", slips=1)
SEEDS = ["kitten", "0", str(2**64 - 1), str(2**64), "z" * 32, "猫" * 16, "🐈" * 200, 'a"\\\n b']


def imported(rules, **recipe):
    line = ninelives.generate(**recipe)["puzzle"]
    return ninelives.new_game(rules, puzzle=line)


def refusal(text):
    with pytest.raises(ninelives.NineLivesError) as error:
        ninelives.replay(text)
    return error.value.message_id.removeprefix("error-share-")


def race(game, code):
    return run(ghosts.race(game._game, code))


@pytest.mark.parametrize("seed", SEEDS, ids=range(len(SEEDS)))
def test_a_code_opens_the_same_game_whatever_the_seed(seed):
    game = ninelives.new_game(level="medium", seed=seed, relaxed=True)
    twin = ninelives.open_code(ninelives.share_code(game))
    ours, theirs = finish(game).view(), finish(twin).view()
    assert ours | {"seed": ""} == theirs | {"seed": ""}
    assert (theirs["seed"] == seed) == (len(seed) < 200)


@pytest.mark.parametrize(("rules", "size"), [("deal", 9), ("free", 4), ("free", 16)])
def test_an_imported_game_travels_as_its_clues(rules, size):
    game = imported(rules, size=size, seed=1)
    start = game.view()
    code = ninelives.share_code(finish(game))
    assert ninelives.open_code(code).view() == start
    assert ninelives.replay(code) == ninelives.replay(game.save())


@pytest.mark.parametrize(("pace", "relaxed"), [(11_000, False), (36_000_000, True)])
def test_a_classic_ghost_link_is_under_600_characters(pace, relaxed):
    for seed in SEEDS:
        code = ghost_code(pace, slips=2, level="hard", seed=seed, relaxed=relaxed)
        assert len(SITE + code) < 600
        assert ninelives.replay(code)["status"] == "won"


ACTIONS = st.lists(
    st.tuples(
        st.sampled_from(["place", "place", "undo", "hint", "note", "coach", "fill_notes", "tick"]),
        st.integers(0, 15),
        st.integers(1, 4),
        st.sampled_from([0, 1, 2999, 50_000, 2**40]),
    ),
    max_size=25,
)


@settings(max_examples=40)
@given(st.sampled_from([("deal", 4), ("deal", 9), ("free", 9)]), ACTIONS)
def test_any_finished_game_replays_to_the_millisecond(kind, actions):
    game, now = ninelives.new_game(*kind, seed=7), 0
    for name, cell, value, wait in actions:
        now += wait
        game.act({"type": name, "cell": cell, "value": value}, now)
    while game.view().get("wrong"):
        game.act({"type": "undo"}, now)
    finish(game).act({"type": "tick"}, 2**50)
    ghost = run(ghosts.open_code(ninelives.share_code(game)))[1]
    assert ghosts.score(ghost.game) == ghosts.score(game._game)
    assert ghost.game.latest_ms == 2**50
    assert ghost.steps[-1][1:] == [ghosts.score(game._game)[key] for key in ("filled", "lives")]


def test_notes_are_left_out_and_only_a_finished_game_has_a_ghost():
    plain, noted = (ninelives.new_game("free", seed=1) for _ in range(2))
    bare = ninelives.share_code(plain)
    cell = noted.view()["cells"].index(0)
    noted.act({"type": "note", "cell": cell, "value": solution_of(noted)[cell]}, 0)
    assert ninelives.share_code(finish(noted)) == ninelives.share_code(finish(plain)) != bare
    assert ninelives.share_code(plain, ghost=False) == bare
    assert race(plain, bare) is None


def test_a_race_tells_progress_and_lives_and_nothing_of_the_board():
    told = race(ninelives.open_code(KIDS), KIDS)
    assert told["steps"][:3] == [[0, 0, 3], [1234, 0, 2], [2468, 1, 2]]
    assert sorted(told) == ["ghost", "outcome", "steps", "you"]
    assert not any(isinstance(it, list) for it in told["ghost"].values())
    assert told["outcome"] is None
    with pytest.raises(ValueError, match="damaged"):
        race(ninelives.new_game(size=4, level="hard", seed="another"), KIDS)


@pytest.mark.parametrize(
    ("pace", "slips", "outcome"),
    [(1233, 1, "ahead"), (1234, 1, "level"), (1235, 1, "behind"), (1, 3, "behind")],
)
def test_who_wins(pace, slips, outcome):
    assert race(finish(ninelives.open_code(KIDS), pace, slips), KIDS)["outcome"] == outcome


def test_what_mail_does_to_a_link_is_forgiven():
    quoted = "\r\n> ".join(textwrap.wrap(SITE + KIDS, 17))
    for text in (f"Race me!\n<{quoted}>.\nYours, Kim", f" {KIDS[:9]}%20\u200b{KIDS[9:]}\n"):
        assert ninelives.replay(text) == ninelives.replay(KIDS)


def test_every_cut_and_every_changed_character_is_refused():
    for place, symbol in enumerate(KIDS):
        head, tail = SITE + KIDS[:place], KIDS[place + 1 :]
        other = "b" if symbol == "a" else "a"
        for text in (head, head + tail, head + other + tail, head + symbol + "7" + tail):
            assert refusal(text) == "damaged"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda numbers: [*numbers[:-2], 0], "damaged"),  # The game does not end.
        (lambda numbers: [*numbers[:-1], 1, 0], "damaged"),  # A move after its end.
        (lambda numbers: [*numbers[:-1], 2**53], "damaged"),
        (lambda numbers: [*numbers[:6], 55296, *numbers[7:]], "damaged"),
        (lambda numbers: [99, *numbers[1:]], "newer"),
    ],
)
def test_a_good_checksum_is_not_enough(change, reason):
    assert refusal(forged(KIDS, change)) == reason


def test_limits_and_versions():
    assert refusal(envelope.seal([1], version=2)) == "newer"
    assert refusal(KIDS + " " * envelope.TEXT_LIMIT) == "too-long"
    assert {refusal(text) for text in ("", "hello", None, "\ud800")} == {"missing"}
    with pytest.raises(ValueError, match="too-long"):
        envelope.seal([0] * envelope.CODE_LIMIT)


@given(st.lists(st.integers(0, 17**256)))
def test_numbers_survive(numbers):
    assert envelope.unseal(envelope.seal(numbers))[1] == numbers


@settings(max_examples=300)
@given(
    st.sampled_from([KIDS, ninelives.share_code(finish(imported("free", size=4, seed=1)))]),
    st.integers(0, 24),
    st.integers(0, 3),
    st.lists(st.integers(0, 17) | st.integers(0, 2**70), max_size=3),
)
def test_a_forged_code_is_refused_or_is_a_true_game(code, place, dropped, added):
    code = forged(code, lambda numbers: numbers[:place] + added + numbers[place + dropped :])
    with suppress(ninelives.NineLivesError):
        row = ninelives.replay(code)
        assert (row["status"] == "playing") == (row["moves"] == row["elapsed_ms"] == 0)


@given(st.lists(st.sampled_from(["NL", "1", "shared", "{", "%", KIDS[:20]]) | st.text("a0 é%\n")))
def test_any_other_text_is_refused(parts):
    assert refusal("".join(parts))


SAVE = finish(ninelives.new_game("free", seed=1)).save()
SCRAPS = ["", "null", "true", "-1", "1e400", "NaN", "[", "]", "[[0,1]]", "{}", '"', ",", "\\ud800"]


@settings(max_examples=300)
@given(st.integers(0, len(SAVE)), st.integers(0, 9), st.sampled_from(SCRAPS))
def test_a_spliced_save_is_refused_or_is_the_same_game(place, dropped, scrap):
    with suppress(ninelives.NineLivesError):
        assert ninelives.load_game(SAVE[:place] + scrap + SAVE[place + dropped :]).save() == SAVE


@pytest.mark.parametrize(
    ("name", "status", "elapsed_ms"),
    [
        ("code-1.txt", "playing", 0),
        ("ghost-link-1.txt", "won", 229_013),
        ("imported-ghost-1.txt", "won", 7036),
    ],
)
def test_released_codes_still_open(name, status, elapsed_ms):
    row = ninelives.replay((SAMPLES / name).read_text())
    assert (row["status"], row["elapsed_ms"]) == (status, elapsed_ms)
