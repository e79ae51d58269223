"""Finished runs to share."""

import random

import ninelives


def next_move(run, draw, slip=False):
    """A right move unless it is to `slip`. Gifts in hand are used now and then."""
    view, solution = run.view(), run._game.puzzle.solution
    if view["offers"]:
        return {"type": "choose", "index": draw.randrange(len(view["offers"]))}
    if draw.random() < 0.1:
        return {"type": draw.choice(["keep", "joker", "spy"])}
    value = view["piece"].get("value")
    empty = [cell for cell, held in enumerate(view["cells"]) if not held]
    right = [cell for cell in empty if value in (None, solution[cell])]
    wrong = [cell for cell in empty if cell not in right] if slip else []
    return {"type": "place", "cell": (wrong or right)[0]}


def finished_run(seed="kitten", boards=2, relaxed=False, pace=2500):
    """Clears so many boards with a few slips. Then it retires if relaxed, or else lets time run."""
    run, draw, now = ninelives.new_run(seed, relaxed), random.Random(boards), 0
    while (view := run.view())["status"] == "playing" and view["stage"] <= boards:
        now += draw.randrange(pace // 2, pace * 3 // 2)
        run.act({"type": "tick"}, now)
        if run.view()["status"] == "playing":
            run.act(next_move(run, draw, view["lives"] > 7 and draw.random() < 0.05), now)
    run.act({"type": "retire" if relaxed else "tick"}, now + 1_000_000)
    return run
