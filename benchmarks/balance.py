"""Simulated players of three skills play 300 runs each, and try every offer of one choice."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles
from unittest.mock import patch

from benchmarks.support.figures import Figure
from benchmarks.support.runner import Outcome, Runner
from benchmarks.support.searching import SKILLS, Skill
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Puzzle
from ninelives.engine.run import stages
from ninelives.engine.run.gifts import GIFTS
from ninelives.engine.run.rules import RunRules

SEEDS = 300
MINUTES = {"beginner": (5, 10), "expert": (20, 40)}
# Of three equal offers, each would be the best a third of the time.
_BEST_PERCENT = (10, 75)


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    scores: dict[str, int]
    """The final score after each offer of one of its choices."""
    without: int
    """The final score if that choice had given nothing."""


def measure() -> list[Figure]:
    with ProcessPoolExecutor() as pool:
        return figures_of(list(pool.map(trials_of, range(SEEDS))))


def trials_of(seed: int) -> list[Trial]:
    """A trial for each skill. They share the seed's boards, which are made only once."""
    make = stages.make
    board = cache(lambda text, number: finish(make(text, number)))

    def recall(text: str, number: int) -> Generator[float, None, Puzzle]:
        yield 0.0
        return board(text, number)

    with patch.object(stages, "make", recall):
        return [_trial(seed, skill) for skill in SKILLS]


def _trial(seed: int, skill: Skill) -> Trial:
    outcome = Runner(seed, skill).play()
    if not outcome.choices:
        return Trial(outcome, {}, outcome.score)
    stage = Random(seed).randint(1, len(outcome.choices))
    offers, taken = outcome.choices[stage - 1]
    scores = {
        gift: (outcome if index == taken else Runner(seed, skill).play((stage, index))).score
        for index, gift in enumerate(offers)
    }
    return Trial(outcome, scores, _score_without_gift(seed, skill, stage))


def _score_without_gift(seed: int, skill: Skill, stage: int) -> int:
    accept = RunRules.accept

    def accept_others(rules: RunRules, index: int) -> None:
        if rules.stage.number != stage:
            accept(rules, index)

    with patch.object(RunRules, "accept", accept_others):
        return Runner(seed, skill).play().score


def figures_of(by_seed: list[list[Trial]]) -> list[Figure]:
    by_skill = dict(zip([it.name for it in SKILLS], zip(*by_seed, strict=True), strict=True))
    figures = []
    for name, trials in by_skill.items():
        figures += _lengths(name, [trial.outcome for trial in trials])
    for lower, higher in pairwise(by_skill):
        pairs = zip(by_skill[lower], by_skill[higher], strict=True)
        share = 100 * fmean(low.outcome.score < high.outcome.score for low, high in pairs)
        figures.append(Figure(f"{higher} outscores {lower} on a seed", share, "%", least=90))
    for name, trials in by_skill.items():
        figures += _gifts(name, trials)
    return figures


def _lengths(name: str, outcomes: list[Outcome]) -> list[Figure]:
    minutes = [it.minutes for it in outcomes]
    least, most = MINUTES.get(name, (None, None))
    tenths = quantiles(minutes, n=10)
    return [
        Figure(f"{name}: median run", median(minutes), "min", most, 1, least),
        Figure(f"{name}: a tenth are shorter than", tenths[0], "min", decimals=1),
        Figure(f"{name}: a tenth are longer than", tenths[-1], "min", decimals=1),
        Figure(f"{name}: median last stage", median(it.stage for it in outcomes), ""),
        Figure(f"{name}: median score", median(it.score for it in outcomes), "points"),
        Figure(f"{name}: never ended", sum(not it.has_ended for it in outcomes), "runs", 0),
    ]


def _gifts(name: str, trials: Sequence[Trial]) -> list[Figure]:
    """Offers that tie share the credit. A gain is over the same run without the gift."""
    best, gains = defaultdict(list), defaultdict(list)
    for trial in trials:
        scores = trial.scores
        winners = [gift for gift in scores if scores[gift] == max(scores.values())]
        for gift, score in scores.items():
            best[gift].append(100 * (gift in winners) / len(winners))
            gains[gift].append(100 * (score / trial.without - 1))
    least, most = _BEST_PERCENT
    figures = []
    for gift, *_ in GIFTS:
        offered = f"{name}: {gift}, in {len(best[gift])} choices"
        figures += [
            Figure(f"{offered}, is best", fmean(best[gift] or [0]), "%", most, least=least),
            Figure(f"{offered}, gains", fmean(gains[gift] or [0]), "%", decimals=1, least=0),
        ]
    return figures
