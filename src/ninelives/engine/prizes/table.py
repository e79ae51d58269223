"""Every prize and its condition. Players hold prizes under these ids, so none may change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.game.presets import PRESETS
from ninelives.engine.path.chapters import CHAPTERS
from ninelives.engine.path.stars import GOALS, TEST_PASS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal, TypeAlias

    from ninelives.engine.game.protocol import Level, PrizeGroup, PrizeId, PrizeInfo
    from ninelives.engine.path.chapters import Chapter
    from ninelives.engine.prizes.protocol import Deeds, Prize, Win

    Measure: TypeAlias = Callable[[Deeds], int]

_PRESETS: dict[str, tuple[int, str, str]] = {
    it.id: (it.size, it.variant, it.rules) for it in PRESETS
}
_UNKNOWN = (0, "", "")
_SIZES = {it.size for it in PRESETS}
_VARIANTS = {it.variant for it in PRESETS} - {"classic"}
_LEVELS = ("easy", "medium", "hard", "expert", "extreme")
_NOTES = ("note", "corner", "candidates", "paint")
_ROUND = 5
# An import with fewer may be a finished grid with a few cells rubbed out.
_OWN_BLANKS = 40


def _board(win: Win) -> tuple[int, str, str]:
    return _PRESETS.get(win["game"], _UNKNOWN)


def _is_fair(win: Win, level: str) -> bool:
    """A first, unaided go with its clocks on, at 9×9 or more and from that level up."""
    size, _, rules = _board(win)
    # Under free rules a hint costs no best time, so a record does not tell of it.
    hints = win.get("hints", 1 if rules == "free" else 0)
    is_eased = hints or win["helped"] or win["relaxed"] or win["known"]
    return size >= 9 and not is_eased and win["level"] in _LEVELS[_LEVELS.index(level) :]


class _Feat:
    """One fair win that passes a test."""

    def __init__(self, level: Level, test: Callable[[Win], object]) -> None:
        self.level = level
        self._test = test

    def __call__(self, deeds: Deeds) -> int:
        return int(any(_is_fair(win, self.level) and self._test(win) for win in deeds["wins"]))


def _without(rules: str, kinds: tuple[str, ...]) -> Callable[[Win], bool]:
    return lambda win: (
        _board(win)[2] == rules and not any(it in kinds for it in win.get("moves", kinds))
    )


def _tried(place: int, wanted: set[int] | set[str]) -> Measure:
    return lambda deeds: len({_board(win)[place] for win in deeds["wins"]} & wanted)


def _own(deeds: Deeds) -> int:
    return int(
        any(it.get("own_blanks", 0) >= _OWN_BLANKS and not it["helped"] for it in deeds["wins"])
    )


def _best_round(deeds: Deeds) -> int:
    return max([0] + [_drill(deeds, it, "best") for family in deeds["families"] for it in family])


def _families(deeds: Deeds) -> int:
    return sum(
        [
            all(_drill(deeds, it, "done") >= _ROUND for it in family)
            for family in deeds["families"]
            if family
        ]
    )


def _drill(deeds: Deeds, technique: str, what: str) -> int:
    return deeds["earned"].get(f"drill/{technique}/{what}", 0)


def _run(key: Literal["boards", "score", "combo", "clean"]) -> Measure:
    return lambda deeds: max(
        [0] + [run.get(key, 0) for run in deeds["runs"] if not (run["relaxed"] or run["known"])]
    )


def _stars(deeds: Deeds, stage: str) -> int:
    return deeds["earned"].get(f"path/{stage}/stars", 0)


def _is_walked(deeds: Deeds, chapter: Chapter, stars: int = 1) -> bool:
    return all(_stars(deeds, stage) >= stars for stage in chapter.stages)


def _is_tested(deeds: Deeds, chapter: Chapter) -> bool:
    return _stars(deeds, chapter.test) >= TEST_PASS


def _chapters(test: Callable[[Deeds, Chapter], bool]) -> Measure:
    return lambda deeds: sum([test(deeds, chapter) for chapter in CHAPTERS])


TABLE: tuple[tuple[PrizeId, PrizeGroup, int, Measure], ...] = (
    ("first-win", "explore", 1, lambda deeds: len(deeds["wins"])),
    ("killer", "explore", 1, _tried(1, {"killer"})),
    ("jigsaw", "explore", 1, _tried(1, {"jigsaw"})),
    ("diagonal", "explore", 1, _tried(1, {"x"})),
    ("windoku", "explore", 1, _tried(1, {"windoku"})),
    ("all-variants", "explore", len(_VARIANTS), _tried(1, _VARIANTS)),
    ("all-sizes", "explore", len(_SIZES), _tried(0, _SIZES)),
    ("own-puzzle", "explore", 1, _own),
    ("flawless", "skill", 1, _Feat("hard", lambda win: win.get("slips") == 0)),
    ("last-life", "skill", 1, _Feat("medium", lambda win: win.get("lives") == 1)),
    ("hex", "skill", 1, _Feat("medium", lambda win: win["game"] == "hex")),
    ("no-undo", "skill", 1, _Feat("hard", _without("free", ("undo",)))),
    ("no-notes", "skill", 1, _Feat("hard", _without("paper", _NOTES))),
    ("unaided", "skill", 1, _Feat("expert", lambda win: _board(win)[2] == "paper")),
    ("extreme", "skill", 1, _Feat("extreme", lambda win: True)),
    ("ghost", "skill", 1, _Feat("easy", lambda win: win.get("beat_ghost"))),
    ("daily", "habit", 1, lambda deeds: deeds["days"]),
    ("daily-days", "habit", 7, lambda deeds: deeds["days"]),
    ("round", "habit", _ROUND, _best_round),
    ("family", "habit", 1, _families),
    ("run-stage", "run", 4, _run("boards")),
    ("run-far", "run", 10, _run("boards")),
    ("run-combo", "run", 50, _run("combo")),
    ("run-clean", "run", 6, _run("clean")),
    ("run-score", "run", 5_000, _run("score")),
    ("run-high", "run", 50_000, _run("score")),
    ("path-chapter", "path", 1, _chapters(_is_walked)),
    ("path-stars", "path", 1, _chapters(lambda deeds, it: _is_walked(deeds, it, len(GOALS)))),
    ("path-test", "path", 1, _chapters(_is_tested)),
    (
        "path-end",
        "path",
        len(CHAPTERS),
        _chapters(lambda deeds, it: _is_walked(deeds, it) or _is_tested(deeds, it)),
    ),
)


def describe_prizes() -> list[PrizeInfo]:
    return [
        {
            "id": name,
            "group": group,
            "need": need,
            "level": it.level if isinstance(it, _Feat) else None,
        }
        for name, group, need, it in TABLE
    ]


def judge(deeds: Deeds) -> list[Prize]:
    return [
        {"id": name, "have": min(need, measure(deeds)), "need": need}
        for name, _, need, measure in TABLE
    ]
