"""Drills, their verdicts and their whole puzzles are the same on both interpreters."""

from ninelives.engine.help.lessons.kept import KEPT


def test_drills_and_verdicts_from_all_over_the_ladder(both):
    for number, technique in enumerate(list(KEPT)[::4], 2**40):
        drill = both.result("drill", technique=technique, number=number)
        step, cells = drill["step"], drill["position"]["cells"]
        answer = (step["place"] + step["remove"])[0][0]
        verdict = both.result("judge", technique=technique, number=number, cell=answer)
        assert verdict == {"step": step, "miss": None}
        for cell in [cell for cell, value in enumerate(cells) if not value][number % 7 :: 7][:4]:
            both.result("judge", technique=technique, number=number, cell=cell)


def test_a_whole_puzzle_opens_as_a_game(both):
    for technique, is_fresh in (("hidden-single", True), ("swordfish", False), ("innies", False)):
        made = both.result("drill_puzzle", technique=technique, number=0)
        assert made.pop("fresh") == is_fresh
        both.result("import", rules="paper", generator=1, **made)
