"""The Path as data for the catalogue, with what opens each stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.path.chapters import CARDS, CHAPTERS, VARIANTS
from ninelives.engine.path.stars import GOALS, TEST_PASS

if TYPE_CHECKING:
    from ninelives.engine.game.protocol import ChapterInfo, StageInfo, Teaching
    from ninelives.engine.path.chapters import Chapter

_BY_ID = {chapter.id: chapter for chapter in CHAPTERS}


def describe_path() -> list[ChapterInfo]:
    return [_chapter(chapter) for chapter in CHAPTERS]


def _chapter(chapter: Chapter) -> ChapterInfo:
    before = _BY_ID.get(chapter.after or "")
    first = [before.stages[-1], *_tests_past(before)] if before else []
    keys = [first] + [[it] for it in chapter.stages]
    return {
        "id": chapter.id,
        "children": chapter.is_for_children,
        "size": chapter.size,
        "goals": list(GOALS),
        "stages": [_stage(chapter, it, after) for it, after in zip(chapter.stages, keys)],
        "test": _stage(chapter, chapter.test, []),
        "opened_by": _tests_past(chapter),
    }


def _tests_past(chapter: Chapter) -> list[str]:
    return [it.test for it in CHAPTERS if _rests_on(it, chapter)]


def _rests_on(chapter: Chapter, other: Chapter) -> bool:
    return chapter is other or bool(chapter.after and _rests_on(_BY_ID[chapter.after], other))


def _stage(chapter: Chapter, stage: str, after: list[str]) -> StageInfo:
    is_test = stage == chapter.test
    return {
        "id": stage,
        "teaches": None if is_test else _teaching(stage),
        "variant": chapter.variant(stage),
        "opening": chapter.opening(stage),
        "pass_stars": TEST_PASS if is_test else 1,
        "after": after,
    }


def _teaching(stage: str) -> Teaching:
    if stage in CARDS:
        return {"kind": "card", "id": CARDS[stage]}
    if stage in VARIANTS:
        return {"kind": "variant", "id": VARIANTS[stage]}
    return {"kind": "technique", "id": "hidden-single" if stage.startswith("place-in") else stage}
