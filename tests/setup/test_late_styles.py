"""On the site, no screen of the first script relies on a style that comes with the second."""

import json
import re

from ninelives.cli.built_page import read_site

# Home draws a kept game's row unseen, and a game is `in-run` only on the run's own screen.
DRAWN_LATE = re.compile(r"kept-[\w-]+|in-run")
CLASS_PROP = re.compile(r"class:(`[^`]*`|\w+\((?:[^()]|\([^()]*\))*\))")
NAME = r"[a-z][\w-]*"


def script(stem):
    return next(it.decode() for name, it in read_site().items() if name.startswith(f"{stem}."))


def classes_in(code):
    texts = re.findall("`([^`]*)`", " ".join(CLASS_PROP.findall(code)))
    return set(re.findall(NAME, re.sub(r"\$\{[^}]*\}", " ", " ".join(texts))))


def test_every_late_rule_needs_a_class_that_only_late_screens_have(page_file):
    rest = script("view-rest")
    sheets, _ = json.JSONDecoder().raw_decode(rest.partition("textContent=")[2])
    lists = re.findall(r"([^{}@]+)\{", "".join(sheets))
    selectors = {it for names in lists for it in re.split(r",(?![^(]*\))", names)}
    needs = {it: set(re.findall(rf"\.({NAME})", it)) for it in selectors}
    early = {name for name in classes_in(script("view")) if not DRAWN_LATE.fullmatch(name)}
    assert "today-puzzle" in early
    assert ".calendar" in selectors
    assert sorted(it for it, names in needs.items() if names and names <= early) == []
