"""What an open game proves beyond its record."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.game.presets import find_preset

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.protocol import RunView
    from ninelives.engine.prizes.protocol import PrizeArgs, RunFeat, Win


def add_game(deeds: PrizeArgs, game: Game) -> Work[None]:
    view = game.view(lent=True)
    if "boards_cleared" in view:
        deeds["runs"].append(_run_feat(cast("RunView", view), deeds.get("known", False)))
    elif view["status"] == "won":
        win = _win(game, deeds)
        if "code" in deeds:
            from ninelives.engine.help.ghosts import race

            raced = yield from race(game, deeds["code"])
            # A ghost that never finished is no match.
            win["beat_ghost"] = bool(
                raced and raced["outcome"] == "ahead" and raced["ghost"]["status"] == "won"
            )
        deeds["wins"].append(win)


def _run_feat(view: RunView, known: bool) -> RunFeat:
    return {
        "relaxed": view["relaxed"],
        "known": known,
        "boards": view["boards_cleared"],
        "score": view["score"],
        "combo": view["best_combo"],
        "clean": view["clean_boards"],
    }


def _win(game: Game, deeds: PrizeArgs) -> Win:
    view, rules = game.view(lent=True), game.rules
    win: Win = {
        "game": "",
        "level": view["level"],
        "relaxed": view["relaxed"],
        "helped": rules.coached or bool(rules.hints_used),
        "known": deeds.get("known", False),
        "hints": rules.hints_used or 0,
        "slips": rules.mistakes + (view["timeouts"] if view["rules"] == "deal" else 0),
        "moves": list({entry[1] for entry in game.log.entries()}),
    }
    if rules.lives is not None:
        win["lives"] = rules.lives
    if not view["imported"]:
        win["game"] = find_preset(view["rules"], view["size"], game.puzzle.recipe.spec.variant).id
    elif deeds.get("own"):
        win["own_blanks"] = rules.total
    return win
