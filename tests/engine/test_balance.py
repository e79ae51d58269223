"""A small sample of the `balance` benchmark."""

from benchmarks.balance import MINUTES, figures_of, trials_of


def test_runs_end_in_good_time_and_the_score_ranks_the_skills():
    by_seed = [trials_of(seed) for seed in range(4)]
    for trials in by_seed:
        beginner, regular, expert = (trial.outcome for trial in trials)
        assert beginner.score < regular.score < expert.score
        assert all(it.outcome.has_ended and len(it.scores) == 3 for it in trials)
    trials = [trial for trials in by_seed for trial in trials]
    assert sum(max(it.scores.values()) > it.without for it in trials) > len(trials) / 2
    figures = {figure.what: figure.value for figure in figures_of(by_seed)}
    for name, (least, most) in MINUTES.items():
        # The median of so few runs strays further than that of 300.
        assert least / 1.3 < figures[f"{name}: median run"] < most * 1.3
