"""What each address opens."""

from collections.abc import Mapping

from playwright.sync_api import Page

import ninelives
from tools.record_release.library import HARD, SMALL, line_of
from tools.record_release.player import arrive
from tools.record_release.samples import Sample
from tools.record_release.storage import GAMES, address, ghost_code

_FAMILIES = (
    *("singles", "locked-candidates", "subsets", "fish", "single-value", "wings", "uniqueness"),
    *("colouring", "chains", "forcing-chains"),
)


def opened(page: Page, url: str) -> Sample:
    """A game is known by its board, and any other screen by its heading."""
    shown = arrive(page, url)
    return {"board": line_of(shown["cells"])} if shown["cells"] else {"heading": shown["heading"]}


def fill_storage(page: Page, url: str, storage: Mapping[str, str]) -> None:
    """Before the page's first script, as for a player who returns after an update."""
    page.route(url, lambda route: route.fulfill(content_type="text/html", body=""), times=1)
    page.goto(url)
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", dict(storage))


def for_a_newcomer() -> list[str]:
    hexa = ninelives.generate("deal", 16, "easy", 1)["puzzle"]
    imported = ninelives.share_code(ninelives.new_game("free", puzzle=HARD))
    return [
        *("", "#/", "#/daily", "#/daily?date=2026-03-01", "#/import", "#/learn"),
        *(f"#/{game}" for game in GAMES),
        *(f"#/learn/{family}" for family in _FAMILIES),
        *(address(game, "easy", seed="kitten") for game in GAMES),
        address("kids", "hard", seed=2**64 - 1, v=1),
        address("classic", "medium", seed="  Zażółć 九命 🐈", v=1),
        address("colours", "extreme", seed=7, v=1),
        *(address(game, "easy", daily="2026-03-14") for game in GAMES),
        address("classic", "hard", seed="overruled", v=1, daily="2000-01-01"),
        f"#/play?puzzle={HARD}",
        f"#/play?rules=free&size=4&level=medium&puzzle={SMALL}&v=1",
        f"#/play?rules=deal&puzzle={hexa.lower()}",
        f"#/shared/{ghost_code('classic', 'hard', 'kitten')}",
        f"#/shared/{ghost_code('colours', 'medium', '九命')}",
        f"#/shared/{imported}",
        "#/shared/NL1cutoff",
        "#/nowhere",
        address("kids", "easy", seed="kitten", v=99),
        address("kids", "easy", daily="2026-03-20"),
    ]


def for_the_owner(games: list[Sample]) -> list[str]:
    """Of the stored games in their slots, the finished have a review and the others continue."""
    return [
        game["address"] if game["status"] == "playing" else f"#/review/{slot}"
        for game in games
        if (slot := game["key"].partition("ninelives:1:game:")[2])
    ]
