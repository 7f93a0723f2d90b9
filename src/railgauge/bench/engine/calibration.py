"""How well probabilities rank and match what happened."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import Any

BINS = 10
Pair = tuple[float, bool]


def calibration(pairs: Sequence[Pair]) -> dict[str, Any]:
    bins = defaultdict(list)
    for chance, truth in pairs:
        bins[min(BINS - 1, int(chance * BINS))].append((chance, truth))
    reliability = [
        {
            "n": len(some),
            "predicted": fmean(p for p, _ in some),
            "observed": fmean(t for _, t in some),
        }
        for _, some in sorted(bins.items())
    ]
    error = sum(one["n"] * abs(one["predicted"] - one["observed"]) for one in reliability)
    return {
        "n": len(pairs),
        "auroc": None if (area := auroc(pairs)) is None else round(area, 4),
        "brier": round(fmean((chance - truth) ** 2 for chance, truth in pairs), 4),
        "calibration_error": round(error / len(pairs), 4),
        "reliability": [
            {key: round(value, 4) for key, value in one.items()} for one in reliability
        ],
    }


def auroc(pairs: Sequence[Pair]) -> float | None:
    """The chance that a true one ranks above a false one. A tie counts half."""
    wins, below = 0.0, 0
    for _, tied in groupby(sorted(pairs), key=lambda pair: pair[0]):
        truths = [truth for _, truth in tied]
        wins += truths.count(True) * (below + truths.count(False) / 2)
        below += truths.count(False)
    contests = below * (len(pairs) - below)
    return wins / contests if contests else None
