"""What the `ninelives` command prints, and its exit status."""

import json
import os
import re
import subprocess
import sys

import ninelives
from tools.record_release.games import Script
from tools.record_release.library import CLASH, HARD, HOPELESS, LEVELS, SEVERAL, SMALL
from tools.record_release.samples import Sample, digest

NAMES = ("play", "export", "generate", "solve", "grade", "explain", "print", "replay")
_LINES_KEPT_WHOLE = 40


def run(*args: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-P", "-m", "ninelives", *args],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "200", "FORCE_COLOR": ""},
        timeout=300,
    )


def outcome(command: str, stdin: str) -> Sample:
    """Rows of JSON are parsed, so that they may gain keys. Long text becomes a digest a line."""
    done = run(*command.split(), stdin=stdin)
    lines = done.stdout.split("\n")
    if command.endswith("--format json"):
        return {"status": done.returncode, "rows": [json.loads(it) for it in lines[:-1]]}
    if len(lines) > _LINES_KEPT_WHOLE:
        return {"status": done.returncode, "digests": [digest(it) for it in lines]}
    return {"status": done.returncode, "lines": lines}


def flags(name: str) -> list[str]:
    plain = re.sub(r"\x1b\[[\d;]*m", "", run(name, "--help").stdout)
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", plain)))


def record() -> dict[str, Sample]:
    colours, hexa = (
        ninelives.generate("free", 9, "extreme", 1)["puzzle"],
        ninelives.generate("deal", 16, "easy", 1)["puzzle"],
    )
    script = Script(ninelives.new_game("deal", 4, "hard", "kitten"), "replay")
    script.play("right wrong")
    save = script.game.save()
    script.win()
    inputs = {
        "": "",
        "proper": f"{SMALL}\n{colours}\n{HARD}\n{hexa}\n",
        "improper": f"{SEVERAL}\n{CLASH}\n{HOPELESS}\n{SMALL}\n",
        "damaged": f"{SMALL}\n{SMALL[1:]}\n{SEVERAL}\n",
        "extreme": colours,
        "hard": HARD,
        "save": save,
        "link": f"Race me: https://game.test/#/shared/{ninelives.share_code(script.game)}\n",
    }
    calls = [
        "generate --seed kitten",
        "generate --size 4 --level hard --seed 7 --count 3 --format grid",
        "generate --size 16 --seed 7 --format grid",
        "generate --rules free --level medium --seed 九命 --count 3 --format json",
        "generate --size 3",
        "generate --count 0",
        "generate --daily 2026-02-30",
        f"solve {SMALL}",
        "solve - < proper",
        "solve - --format grid < proper",
        "solve - < improper",
        "solve - --format json < improper",
        "solve - --format json < damaged",
        "solve - --step-limit 1 --format json < hard",
        "solve no-such-file.txt",
        "grade - < proper",
        "grade - --format json < proper",
        f"grade {SMALL} --format grid",
        "grade - --format json < improper",
        "grade - < damaged",
        f"explain {SMALL}",
        f"explain {SMALL} --lang de_AT.UTF-8",
        f"explain {SMALL} --lang zh --format json",
        f"explain {SMALL} --lang tlh",
        "explain - --format json < extreme",
        "explain - --boards < hard",
        "explain - --lang ru --boards < extreme",
        "explain - --lang pl < extreme",
        "explain - < improper",
        "explain - --step-limit 1 < hard",
        "replay - < save",
        "replay - --format json < save",
        "replay - < link",
        "replay - --format json < link",
        "replay NL1cutoff",
    ]
    calls += [
        f"generate --rules {rules} --size {size} --daily 2026-03-{day:02} --format json"
        for rules, size in LEVELS
        for day in range(9, 16)
    ]
    samples = {}
    for it in calls:
        command, _, name = it.partition(" < ")
        stdin = inputs[name]
        samples[it] = {"command": command, "stdin": stdin, "outcome": outcome(command, stdin)}
    return samples
