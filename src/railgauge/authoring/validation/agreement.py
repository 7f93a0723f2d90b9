"""How far the validators agree with the suite, and with each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from railgauge.authoring.validation.majority import Poll
from railgauge.bench.engine.tables import percent


def agreement(polls: Sequence[Poll], names: Sequence[str]) -> dict[str, Any]:
    """Shares are of cases. Alpha is over labels, verdicts or single rules."""
    among = [
        [vote.opinions[point] for vote in one.votes if point in vote.opinions]
        for one in polls
        for point in one.points
    ]
    answered = [[vote for vote in one.votes if not vote.said.failure] for one in polls]
    several = [votes for votes in answered if len(votes) > 1]
    unanimous = sum(all(vote.agrees for vote in votes) for votes in several)
    return {
        "validators": [_of_validator(polls, name) for name in names],
        "unanimous": percent(unanimous, len(several)),
        "alpha": alpha(among),
    }


def alpha(units: Iterable[Sequence[Any]]) -> float | None:
    """Krippendorff's, for nominal values: 1 is full agreement, and 0 is chance.

    Unlike kappa, it takes any number of raters, of whom some may be missing.
    """
    totals, observed = Counter[Any](), 0.0
    for values in (unit for unit in units if len(unit) > 1):
        totals.update(values)
        observed += _differing_pairs(Counter(values)) / (len(values) - 1)
    expected = _differing_pairs(totals)
    return round(1 - observed * (totals.total() - 1) / expected, 3) if expected else None


def _differing_pairs(counts: Counter[Any]) -> int:
    return counts.total() ** 2 - sum(n * n for n in counts.values())


def _of_validator(polls: Sequence[Poll], name: str) -> dict[str, Any]:
    own = [(one, vote) for one in polls for vote in one.votes if vote.validator == name]
    failures = Counter(vote.said.failure for _, vote in own if vote.said.failure)
    answered = len(own) - failures.total()
    pairs = (
        (value, vote.opinions[point])
        for one, vote in own
        for point, value in one.points.items()
        if point in vote.opinions
    )
    return {
        "name": name,
        "asked": len(own),
        "answered": answered,
        "failures": dict(failures.most_common()),
        "agreement": percent(sum(vote.agrees for _, vote in own), answered),
        "alpha": alpha(pairs),
    }
