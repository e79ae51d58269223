"""Find the puzzles of the Path's stages: `python -m tools.path [STAGE ...]`."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ninelives.engine.board.board import Board
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.help.lessons.symmetry import Symmetry
from ninelives.engine.path import kept
from ninelives.engine.path.chapters import CHAPTERS, VARIANTS, find_stage
from ninelives.engine.path.puzzles import read_row
from tools.path_bank.needs import SLOW, needs_of
from tools.path_bank.shaping import Draft, starts

STAGES = [stage for chapter in CHAPTERS for stage in [*chapter.stages, chapter.test]]
# How many drafts are tried, and among how many that meet the need the best is chosen.
TRIES_OF_LESSONS, TRIES_OF_BOARDS = (150, 8), (6000, 12)
TRIES_OF_TESTS = 6
# A draft from a lesson that costs no more than this ends the search.
GOOD_ENOUGH = 12
_HEAD = '''"""Written by tools/path.py: each stage's puzzle, and a variant's board code."""

# ruff: noqa: E501
# fmt: off
KEPT = {
'''


def search(stage: str, rows: dict[str, str]) -> Draft | None:
    chapter, _ = find_stage(stage)
    stream = Stream(fnv1a(stage))
    for need in needs_of(stage):
        is_early = CHAPTERS.index(chapter) < 4 or stage in VARIANTS
        tries, choices = TRIES_OF_BOARDS if is_early else TRIES_OF_LESSONS
        idea = "" if is_early else need.enough[-1]
        sources = starts(chapter.size, chapter.variant(stage), idea, stream)
        if stage == chapter.test and idea in rows and idea not in SLOW:
            # Digging into the last stage's puzzle cannot lose the need for its idea.
            sources, tries = _disguises(rows[idea], stream), TRIES_OF_TESTS
        elif stage == chapter.test and idea:
            # The first makes the stage's own puzzle.
            sources = islice(sources, 1, None)
        drafts = (Draft(board, clues, need, stream) for board, clues in islice(sources, tries))
        met = []
        for draft in islice(filter(Draft.shape, drafts), choices):
            met.append(draft)
            if idea and sum(draft.cost()) <= GOOD_ENOUGH:
                break
        if met:
            return min(met, key=lambda it: sum(it.cost()))
    return None


def _disguises(row: str, stream: Stream) -> Iterator[tuple[Board, list[int]]]:
    board, clues = read_row(row)
    while True:
        symmetry = Symmetry(board, stream)
        yield symmetry.board, symmetry.cells(clues)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", help="all, unless some are named")
    stages = parser.parse_args().stages or STAGES
    if unknown := [stage for stage in stages if stage not in STAGES]:
        parser.error(f"no stage is called {', '.join(unknown)}")
    rows, missing = dict(kept.KEPT), []
    for stage in stages:
        if not (draft := search(stage, rows)):
            missing.append(stage)
            continue
        code = "" if draft.board.is_classic else " " + write_board_code(draft.board)
        rows[stage] = write_line(draft.board.size, draft.clues) + code
        print(f"{stage}: {draft.clues.count(0)} blanks, {draft.cost()[1]} early", flush=True)
        text = "".join(f'    "{it}": "{rows[it]}",\n' for it in STAGES if it in rows)
        Path(kept.__file__).write_text(_HEAD + text + "}\n", encoding="utf-8")
    if missing:
        raise SystemExit(f"No puzzle was found for {', '.join(missing)}.")


if __name__ == "__main__":
    main()
