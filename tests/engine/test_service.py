"""The page's door to the engine, and the walls around the engine."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ninelives
from ninelives.engine import catalogue, service
from ninelives.messages import say
from tests.engine.reference import LEVELS, TICK

PACKAGE = Path(ninelives.__file__).parent
HEX = {"rules": "deal", "size": 16, "level": "hard", "seed": "kitten", "generator": 1}


def call(method, **args):
    return json.loads(service.call(method, json.dumps(args)))


def test_a_whole_conversation_matches_the_python_api():
    answer, progress = call("generate", **HEX), []
    while "job" in answer:
        progress.append(answer["progress"])
        answer = json.loads(service.resume(answer["job"]))
    assert len(progress) > 10
    assert [0, *progress, 1] == sorted([0, *progress, 1])
    game = ninelives.new_game("deal", 16, "hard", "kitten")
    started = call("start", puzzle=answer["result"], relaxed=False)["result"]
    assert started["events"] == [{"type": "dealt", "at_ms": 0, "piece": game.view()["piece"]}]
    handle, events = started["game"], game.act(TICK, 61_000)
    acted = call("act", game=handle, action=TICK, at_ms=61_000)["result"]
    assert (acted["game"], acted["view"], acted["events"]) == (handle, game.view(), events)
    assert started["head"] + acted["end"] == game.save()
    loaded = call("load", save=json.loads(game.save()))["result"]
    assert (loaded["view"], loaded["events"]) == (game.view(), [])
    for closing in (handle, loaded["game"], handle):
        assert call("close", game=closing) == {"result": None}
    assert call("act", game=handle, action=TICK, at_ms=10**6)["error"]["id"] == "error-game-closed"


def test_a_cancelled_job_is_gone():
    job = call("generate", **HEX)["job"]
    service.cancel(job)
    assert json.loads(service.resume(job))["error"]["id"] == "error-request"


@pytest.mark.parametrize(
    ("method", "args", "message_id"),
    [
        ("fly", {}, "error-request"),
        ("generate", HEX | {"generator": 2}, "error-generator"),
        ("generate", HEX | {"size": "16"}, "error-number-as-text"),
        ("generate", HEX | {"seed": ""}, "error-seed"),
        ("generate", HEX | {"seed": "a" * 201}, "error-seed-too-long"),
        ("start", {}, "error-puzzle"),
        ("start", {"puzzle": HEX}, "error-puzzle"),
        ("load", {"save": []}, "error-save-damaged"),
        ("act", {"game": []}, "error-game-closed"),
    ],
)
def test_refusals_are_ids_whose_arguments_make_a_sentence(method, args, message_id):
    error = call(method, **args)["error"]
    assert error["id"] == message_id
    assert re.fullmatch(r"[A-Z“][^{}$]+\.", say(message_id, **error["args"]))


def test_the_catalogue_describes_the_levels():
    *games, colours = catalogue.describe()["games"][:4]
    assert (colours["id"], colours["rules"], colours["size"]) == ("colours", "free", 9)
    assert colours["levels"] == [
        {"level": "easy", "clues": 41, "undos": None, "hints": 3},
        {"level": "medium", "clues": 35, "undos": 15, "hints": 3},
        {"level": "hard", "clues": 29, "undos": 10, "hints": 3},
        {"level": "extreme", "clues": 23, "undos": 5, "hints": 3},
    ]
    levels = {(game["size"], it["level"]): it for game in games for it in game["levels"]}
    assert {key: level["clues"] for key, level in levels.items()} == LEVELS
    assert levels[16, "medium"] == {
        "level": "medium",
        "clues": 141,
        "lives": 3,
        "piece_ms": 90_000,
        "cat_chance": 0.075,
        "cat_within": 20,
        "hint": False,
    }


def test_every_error_has_words():
    sources = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    worded = re.findall(r"^(\S+) =", (PACKAGE / "locales" / "en.ftl").read_text("utf-8"), re.M)
    assert set() < set(re.findall(r'"(error-[a-z-]+)"', sources)) <= set(worded)


def imports_at_run_time(node):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield "." * node.level + (node.module or "")
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_at_run_time(child)


def test_the_engine_imports_nothing_from_outside_itself():
    trees = [ast.parse(path.read_bytes()) for path in (PACKAGE / "engine").rglob("*.py")]
    names = {name for tree in trees for name in imports_at_run_time(tree)}
    outside = {name for name in names if not name.startswith("ninelives.engine.")}
    assert outside == {"__future__", "typing", "json", "binascii", "hashlib"}
    nodes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)]
    used = {node.id for node in nodes if isinstance(node.ctx, ast.Load)}
    assert not used & {"open", "print", "input", "hash", "id", "__import__"}


def test_importing_the_library_loads_no_other_package():
    script = "import ninelives, sys; print({'fluent', 'rich', 'typer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
