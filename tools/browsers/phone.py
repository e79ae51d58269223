"""What goes wrong on a phone first: double taps, and an argument too long for the screen."""

import time
from collections.abc import Callable
from urllib.parse import urlencode

import ninelives
from tools.browsers.drivers import BrowserError, Json, until
from tools.browsers.player import DOUBLE_TAP_S, WATCH_ERRORS, Player

# Each opens Easy with a plain piece. On the first, the Coach's argument has several links.
SEEDS = ("2", "3", "4", "5", "6", "7", "9", "10")
BLANK_PATH = "blank"
SMALL_SCREEN = (375, 553)
UNSEEN_S = 0.7
SECOND_TAP_MS = 10
SECOND_TRY_MS = 500

_SPOT_OVER_A_CELL = """
const box = document.querySelector(arguments[0]).getBoundingClientRect();
const spots = arguments[1].flatMap(([x, y]) => [-12, 0, 12].map((down) => [x, y + down]));
return spots.find(([x, y]) =>
  box.left + 8 < x && x < box.right - 8 && box.top + 2 < y && y < box.bottom - 2) ?? null;"""

_CENTRES = """
return arguments[0].map((cell) => {
  const box = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
});"""

_ARGUMENT = """
const panel = document.querySelector("[data-coach]");
const isCut = (part) => {
  const { top, bottom } = part.getBoundingClientRect();
  if (top === bottom || top < 0 || bottom > innerHeight) return true;
  for (let frame = part; (frame = frame.parentElement); ) {
    const box = frame.getBoundingClientRect();
    const clips = getComputedStyle(frame).overflowY !== "visible" && box.height > 0;
    if (clips && (top < box.top - 2 || bottom > box.bottom + 2)) return true;
  }
  return false;
};
const links = [...panel.querySelectorAll("li")];
const parts = [...panel.querySelectorAll(".conclusion, .current")];
return {
  links: links.length, at: links.findIndex((link) => link.matches(".current")),
  cut: parts.length < 2 ? ["the argument"] : parts.filter(isCut).map((part) => part.textContent),
  isLit: Boolean(document.querySelector(
    panel.querySelector(".current .cell-name") ? ".evidence .lit" : ".evidence .unit")),
};"""


_FRAME = """
const [src, width, height] = arguments;
const frame = Object.assign(document.createElement("iframe"), { src, width, height });
frame.style = "position: fixed; left: 0; top: 0; border: 0";
frame.onload = () => { window.isLoaded = true; };
document.body.append(frame);"""


class PhonePlayer(Player):
    """Plays in a frame, since neither browser makes its window as narrow as a phone."""

    def open(self, fragment: str = "") -> None:
        self.browser.visit(self.url + BLANK_PATH)
        self.browser.run(_FRAME, self.url + fragment, *SMALL_SCREEN)
        until("the frame", lambda: self.browser.run("return window.isLoaded"))
        self.browser.enter_frame()
        self.browser.run(WATCH_ERRORS)


def _action(name: str) -> str:
    return f'[data-action="{name}"]'


def _start(player: Player, rules: str, level: str, seed: str) -> Json:
    player.open("#/play?" + urlencode({"rules": rules, "size": 9, "level": level, "seed": seed}))
    return player.state("the game to start", lambda now: now["status"] == "playing")


def double_taps(player: Player) -> None:
    """Resume and Continue cost no life when tapped twice, and a wrong cell costs one."""
    if not any(_double_taps(player, seed) for seed in SEEDS):
        raise BrowserError("No double click fell on a wrong cell. The machine may be too busy.")


def _double_taps(player: Player, seed: str) -> bool:
    """False if nothing was proved: no wrong cell lies under a button, or a second click came late.

    A driver sends it once the page has answered the first.
    """
    browser = player.browser
    solution = ninelives.generate(rules="deal", size=9, level="easy", seed=seed)["solution"]
    state = _start(player, "deal", "easy", seed)
    lives, piece = int(state["lives"]), state["piece"]
    wrong = [at for at, held in enumerate(state["cells"]) if not held and solution[at] != piece]

    def has_lives(wanted: int, what: str) -> None:
        time.sleep(UNSEEN_S)
        now = player.state(f"the game after {what}", lambda now: now["status"] == "playing")
        if (int(now["lives"]), now["cells"]) != (wanted, state["cells"]):
            raise BrowserError(f"After {what} there are {now['lives']} lives, not {wanted}.")

    time.sleep(UNSEEN_S)
    browser.click(*player.centre(f'[data-cell="{wrong[0]}"]'), again_after_ms=SECOND_TRY_MS)
    has_lives(lives - 1, "two taps on a wrong cell")
    spots = browser.run(_CENTRES, wrong[1:])
    leaving: dict[str, Callable[[], object]] = {
        "resume": lambda: player.click(_action("pause")),
        "continue": lambda: browser.run("location.hash = '#/'"),
    }
    for name, leave in leaving.items():
        leave()
        player.centre(_action(name))
        time.sleep(DOUBLE_TAP_S)
        if not (spot := browser.run(_SPOT_OVER_A_CELL, _action(name), spots)):
            return False
        browser.run("onmousedown = ({ detail }) => { window.clicks = detail; }")
        browser.click(spot[0], spot[1], again_after_ms=SECOND_TAP_MS)
        if browser.run("return window.clicks") != 2:
            return False
        has_lives(lives - 1, f"a double tap on {name}")
    return True


def read_the_coach(player: Player) -> int:
    """Reads an argument to its end and back. Returns the number of its links."""
    browser = player.browser
    _start(player, "free", "hard", SEEDS[0])
    for stage, action in (
        ("look", "coach"),
        ("technique", "coach-more"),
        ("reasons", "coach-more"),
    ):
        player.click(_action(action))
        player.centre(f'[data-coach="{stage}"] button')
        time.sleep(DOUBLE_TAP_S)
    links: int = browser.run(_ARGUMENT)["links"]
    if links < 2:
        raise BrowserError("The Coach's argument has no links to turn.")

    def reach(at: int) -> None:
        until(f"link {at + 1}", lambda: browser.run(_ARGUMENT)["at"] == at)
        time.sleep(DOUBLE_TAP_S)
        shown = browser.run(_ARGUMENT)
        if shown["cut"]:
            raise BrowserError(f"At link {at + 1} this is cut off: {shown['cut'][0]}")
        if not shown["isLit"]:
            raise BrowserError(f"Link {at + 1} lights nothing on the board.")

    reach(0)
    player.photograph("coach")
    for way, places in (("next", range(1, links)), ("previous", range(links - 2, -1, -1))):
        for at in places:
            player.click(_action(f"{way}-link"))
            reach(at)
    return links
