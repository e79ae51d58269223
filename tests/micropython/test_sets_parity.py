"""Almost locked sets give the same steps on both interpreters."""

from benchmarks.support import ratings


def test_wings_and_exclusion_rate_alike(both, shared_puzzles):
    last_of = {rating: puzzle for puzzle, rating in ratings.rated()}
    for rating in (6.2, 6.4):
        assert both.result("grade", puzzle=last_of[rating])["rating"] == rating
