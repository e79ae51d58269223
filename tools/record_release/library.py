"""The library's puzzles, refusals and signatures."""

import inspect
import json
from collections.abc import Callable
from math import isqrt
from typing import Any

import ninelives
from tools.record_release.samples import Sample, digest

LEVELS = {
    ("deal", 4): ("easy", "hard"),
    ("deal", 9): ("easy", "medium", "hard"),
    ("deal", 16): ("easy", "medium", "hard"),
    ("free", 9): ("easy", "medium", "hard", "extreme"),
}
RECIPES = [(rules, size, level) for (rules, size), levels in LEVELS.items() for level in levels]
SEEDS = ("  Nine   LIVES ", 0, 2**64 - 1, "\uff3aażółć 九命 🐈")

SMALL = "1..4.41.2..3.32."
SEVERAL = "1..4............"
CLASH = "11.............."
HOPELESS = "12....3....4...."
HARD = "000007004000006003860200000509082000640000080000000700000000042010030000703000009"


def values_of(line: str) -> list[int]:
    return [0 if it == "." else int(it, 16) + (len(line) == 256) for it in line]


def line_of(values: list[int]) -> str:
    symbols = ".0123456789ABCDEF" if isqrt(len(values)) == 16 else ".123456789"
    return "".join(symbols[value] for value in values)


def solution_of(game: ninelives.Game) -> list[int]:
    return values_of(str(ninelives.solve(line_of(game.view()["clues"]))["solution"]))


def call(name: str, *arguments: object) -> Any:
    """Untyped on purpose: the samples hold wrong arguments, and outlive any release's types."""
    return getattr(ninelives, name)(*arguments)


def puzzle(recipe: list[object]) -> Sample:
    made: Sample = call("generate", *recipe)
    return made | {"solution": digest(made["solution"])}


def record_puzzles() -> dict[str, Sample]:
    recipes: list[list[object]] = [[*recipe, seed] for recipe in RECIPES for seed in SEEDS]
    return {" ".join(map(ascii, it)): {"recipe": it, "puzzle": puzzle(it)} for it in recipes}


def refusal(name: str, arguments: list[Any]) -> Sample:
    """Why a call is refused. `act` takes the rules, and plays in a game that is 1 s old."""
    try:
        if name == "act":
            game = ninelives.new_game(arguments[0], puzzle=SMALL)
            game.act({"type": "tick"}, 1000)
            game.act(*arguments[1:])
        else:
            call(name, *arguments)
    except ninelives.NineLivesError as error:
        return {"id": error.message_id, "arguments": error.arguments}
    raise AssertionError(f"{name}{arguments} was not refused")


def record_refusals() -> dict[str, Sample]:
    game = ninelives.new_game("deal", 4, "easy", "kitten")
    save, code = game.save(), ninelives.share_code(game)
    imports = {"several": SEVERAL, "no solution": HOPELESS, "full": "1234341221434321"}
    calls: dict[str, list[Any]] = {
        "rules": ["new_game", "chess"],
        "size": ["new_game", "deal", 3],
        "size as text": ["new_game", "deal", "9"],
        "level": ["generate", "deal", 9, "nightmare"],
        "seed": ["generate", "deal", 4, "easy", 1.5],
        "long seed": ["generate", "deal", 4, "easy", "x" * 201],
        "relaxed": ["new_game", "deal", 4, "easy", 1, "yes"],
        **{
            f"import, {name}": ["new_game", "free", 9, "easy", None, False, line]
            for name, line in imports.items()
        },
        "import, beyond singles": ["new_game", "deal", 9, "easy", None, False, HARD],
        "no line": ["solve", None],
        "short line": ["solve", SMALL[1:]],
        "symbol": ["grade", "?" + SMALL[1:]],
        "step limit": ["solve", SMALL, 0],
        "language": ["explain", SMALL, "tlh"],
        "no action": ["act", "deal", "place", 1000],
        "action type": ["act", "deal", {"type": "dance"}, 1000],
        "action field": ["act", "deal", {"type": "place"}, 1000],
        "cell": ["act", "deal", {"type": "place", "cell": 16}, 1000],
        "cell as text": ["act", "deal", {"type": "place", "cell": "1"}, 1000],
        "piece number": ["act", "deal", {"type": "place", "cell": 1, "piece_number": -1}, 1000],
        "value": ["act", "free", {"type": "place", "cell": 1, "value": 5}, 1000],
        "no value": ["act", "free", {"type": "place", "cell": 1}, 1000],
        "strikes": ["act", "free", {"type": "coach", "remove": "all"}, 1000],
        "time": ["act", "deal", {"type": "tick"}, 1000.5],
        "time backwards": ["act", "deal", {"type": "tick"}, 999],
        "save cut off": ["load_game", save[:-9]],
        "save edited": ["load_game", save.replace("kitten", "mitten")],
        "save newer": ["load_game", json.dumps(json.loads(save) | {"version": 99})],
        "no code": ["open_code", "hello"],
        "code cut off": ["open_code", code[:-3]],
        "code edited": ["replay", code[:-1] + code[-1].swapcase()],
    }
    return {
        label: {"call": name, "arguments": arguments, "error": refusal(name, arguments)}
        for label, (name, *arguments) in calls.items()
    }


def signatures() -> dict[str, list[str]]:
    """Each public name's parameters and defaults. Games come from functions, so no constructor."""
    found: dict[str, list[str]] = {}
    for name in ninelives.__all__:
        thing = getattr(ninelives, name)
        found[name] = _parameters(thing) if inspect.isfunction(thing) else []
        if inspect.isclass(thing):
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                if not method.startswith("_"):
                    found[f"{name}.{method}"] = _parameters(function)
    return found


def _parameters(function: Callable[..., object]) -> list[str]:
    return [
        ("*" if it.kind is it.KEYWORD_ONLY else "") + str(it.replace(annotation=it.empty))
        for it in inspect.signature(function).parameters.values()
    ]
