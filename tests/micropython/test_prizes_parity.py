"""Both interpreters award the same prizes."""

from tests.engine.ghosts import ghost_code
from tests.engine.test_prizes import BY_FACTS, deserved, won_by


def test_by_facts(both):
    for prize, (deed, _) in BY_FACTS.items():
        assert prize in deserved(both, **deed)


def test_by_play(both):
    code = ghost_code(5000, rules="deal", size=9, level="easy", seed="kitten")
    assert won_by("deal", "easy", engine=both, code=code) == {"ghost"}
