import copy

from tests.release.recorded import assert_kept, each, load
from tools.record_release import library, readers
from tools.record_release.samples import differences


def test_only_new_keys_are_no_difference():
    recorded = {"events": [{"on": True}]}
    assert not list(differences(recorded, {"events": [{"on": True, "new": 1}], "new": 1}))
    for events in ([], [{}], [{"on": 1}], [{"on": True}] * 2, None):
        assert list(differences(recorded, {"events": events}))


@each("puzzles")
def test_a_seed_gives_the_same_puzzle(sample):
    assert_kept(sample["puzzle"], library.puzzle(sample["recipe"]))


@each("refusals")
def test_a_refusal_keeps_its_id_and_arguments(sample):
    recorded = copy.deepcopy(sample["error"])
    today = library.refusal(sample["call"], sample["arguments"])
    # There may be more to choose from.
    if choices := recorded["arguments"].pop("choices", None):
        assert set(choices.split(", ")) <= set(today["arguments"]["choices"].split(", "))
    assert_kept(recorded, today)


def test_every_call_can_be_written_as_before():
    today = library.signatures()
    for name, parameters in load("signatures").items():
        assert today[name][: len(parameters)] == parameters, name
        assert all("=" in added for added in today[name][len(parameters) :]), name


@each("readers")
def test_a_text_is_read_as_before(sample):
    assert_kept(sample["found"], readers.read(sample))
    if damaged := sample.get("damaged"):
        today = readers.read_damaged(sample["text"], damaged["edit"])
        assert_kept(damaged["found"], today, "damaged")


def test_outside_files_are_read_as_before(shared_puzzles):
    recorded = load("readers-outside")
    today = {name: readers.digests(shared_puzzles / "formats" / name) for name in recorded}
    assert_kept(recorded, today)
