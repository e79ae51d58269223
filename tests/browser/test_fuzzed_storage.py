"""Whatever has become of a backup or a stored entry, the page names the damage and carries on."""

import copy
import json
import os
import random

import pytest

import ninelives
from tests.browser.stored import PREFIX

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "4"))
DEEP = "<deeply nested>"
ODDITIES = [
    *(None, True, 0, -1, 1.5, 2**53 - 1, 1e308, "", "easy", "won", "\ud83d", "\0", "x" * 5000),
    *("#/", "#/play?rules=deal&size=16&level=easy", "__proto__", "<b>", DEEP),
    *([], ["easy"], [[0]], {}, {"toString": 1}, {"__proto__": {"length": 1}}),
]
NAMES = ["game:", "game:constructor", "game:hex", "previous:kids", "played:", "aside:", "draft"]

_DRIVER = """(prefix) => {
  const find = (selector) => document.querySelector(selector);
  const until = async (selector) => {
    for (let polls = 0; !find(selector); polls++) {
      if (polls > 1000) throw new Error(`No ${selector}: ${document.body.innerText}`);
      await scheduler.postTask(() => {}, { delay: Math.min(polls, 20) });
    }
    return find(selector);
  };
  const go = async (hash, selector) => {
    history.pushState(null, "", hash);
    dispatchEvent(new PopStateEvent("popstate"));
    await scheduler.postTask(() => {});
    return until(`${selector}, main.interlude`);
  };
  // Spare puzzles are made in the background, at any moment.
  const isKept = ([name]) => !name.startsWith(`${prefix}spare:`);
  const stored = () => JSON.stringify(Object.entries(localStorage).filter(isKept).sort());
  window.store = (texts) => {
    localStorage.clear();
    for (const [name, text] of texts) localStorage[prefix + name] = text;
    dispatchEvent(new StorageEvent("storage"));
  };
  window.restore = async (text) => {
    await go("#/", ".home");
    while (find("[data-action=dismiss]")) {
      find("[data-action=dismiss]").click();
      await scheduler.postTask(() => {});
    }
    find("[data-action=settings]").click();
    const [input, data, before] = [await until("[type=file]"), new DataTransfer(), stored()];
    data.items.add(new File([text], "backup.json"));
    input.files = data.files;
    input.dispatchEvent(new Event("change"));
    const answer = await until(".field-problem, .notice");
    return [answer.textContent, stored() === before];
  };
  window.wander = async () => {
    const troubles = [];
    const look = () => troubles.push(find("main.interlude p")?.textContent);
    for (const [hash, selector] of [["#/import", ".import"], ["#/", ".home"]]) {
      await go(hash, selector);
      look();
      if (!find("[data-action=continue]")) continue;
      find("[data-action=continue]").click();
      await scheduler.postTask(() => {});
      await until("[data-cell], main.interlude, .home, .picker, .import");
      look();
      if (!find("[data-cell], main.interlude")) troubles.push("Continue led to no game");
    }
    await go("#/", ".home");
    find("[data-action=stats]")?.click();
    await until(".drawer, main.interlude");
    look();
    await go("#/kids", ".picker");
    look();
    return troubles.filter(Boolean);
  };
}"""


def stored_game(game, address):
    game.act({"type": "hint"}, 100)
    game.act({"type": "place", "cell": game.view()["cells"].index(0), "value": 2}, 500)
    view = game.view()
    fields = {key: view[key] for key in ("level", "seed", "generator", "status", "moves")}
    return fields | {"id": "a", "address": address, "ms": 500, "save": json.loads(game.save())}


@pytest.fixture(scope="module")
def entries():
    """Saves are data here, so that damage reaches inside them."""
    line = "1..4.41.2..3.32."
    kids = ninelives.new_game(size=4, seed="kitten")
    imported = ninelives.new_game("free", puzzle=line)
    return {
        "settings": {"theme": "contrast", "language": "en"},
        "played:a": {"game": "kids", "level": "easy", "status": "won", "ms": 500},
        "game:kids": stored_game(kids, "#/play?rules=deal&size=4&level=easy&seed=kitten&v=1"),
        "game:imported:kids": stored_game(imported, f"#/play?rules=free&puzzle={line}&v=1"),
    }


def damaged(data, chance):
    """A copy with one part, at any depth, replaced, dropped or renamed."""
    data = holder = copy.deepcopy(data)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.9):
            break
        holder = holder[key]
    if chance.random() < 0.85:
        holder[key] = chance.choice(ODDITIES)
    elif isinstance(holder, dict):
        holder[chance.choice(NAMES)] = holder.pop(key)
    else:
        del holder[key]
    return data


def text_of(data):
    return json.dumps(data).replace(f'"{DEEP}"', "[" * 20_000 + "]" * 20_000)


def as_stored(entry):
    has_save = isinstance(entry, dict) and isinstance(entry.get("save"), dict)
    return entry | {"save": text_of(entry["save"])} if has_save else entry


def test_damage_is_named_and_breaks_no_screen(tab, entries):
    page = tab.visit("#/").page
    page.evaluate(_DRIVER, PREFIX)
    chance, faults, answers = random.Random(6), [], set()
    kids = entries["game:kids"]
    known = [
        {"game:kids": kids | {"level": {"toString": 1}}, "draft": {"puzzles": [5]}},
        {"game:kids": kids | {"address": "#/"}},
        {"game:kids": kids | {"save": kids["save"] | {"log": DEEP}}},
    ]
    for case in known + [damaged(entries, chance) for _ in range(ROUNDS)]:
        broken = {name: as_stored(entry) for name, entry in case.items()}
        news = {name: it for name, it in broken.items() if it != as_stored(entries.get(name))}

        page.evaluate("store([])")
        backup = text_of({"format": "ninelives-backup", "version": 1, "entries": broken})
        answer, is_untouched = page.evaluate("restore", backup)
        is_restored = "has been restored" in answer
        answers.add(is_restored)
        if not (is_restored or ("Nothing was changed" in answer and is_untouched)):
            faults.append((answer[:200], str(news)[:700]))

        page.evaluate("store", [[name, text_of(entry)] for name, entry in broken.items()])
        faults += [(trouble[:200], str(news)[:700]) for trouble in page.evaluate("wander()")]
    assert not faults, "\n".join(map(str, faults))
    assert answers == {True, False}
