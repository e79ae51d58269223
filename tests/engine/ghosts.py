"""Finished games to share."""

import ninelives
from ninelives.engine.formats.envelope import seal, unseal


def solution_of(game):
    return game._game.puzzle.solution


def finish(game, pace=1234, slips=0):
    """Plays to the end, a move every `pace` ms. With `slips`, that many go wrong first."""
    now, solution = game.view()["elapsed_ms"], solution_of(game)
    while (view := game.view())["status"] == "playing":
        now += pace
        game.act({"type": "tick"}, now)
        view = game.view()
        empty = [cell for cell, value in enumerate(view["cells"]) if not value]
        if view["rules"] == "free":
            game.act({"type": "place", "cell": empty[0], "value": solution[empty[0]]}, now)
        elif view["piece"] and not view["piece_waits"]:
            value = view["piece"].get("value")
            right = [cell for cell in empty if value in (None, solution[cell])]
            wrong = [cell for cell in empty if cell not in right] if slips else []
            slips -= bool(wrong)
            game.act({"type": "place", "cell": (wrong or right)[0]}, now)
    return game


def ghost_code(pace=1234, slips=0, **recipe):
    return ninelives.share_code(finish(ninelives.new_game(**recipe), pace, slips))


def forged(code, change):
    """The code with other numbers, under a checksum that fits them."""
    return seal(change(unseal(code)[1]))
