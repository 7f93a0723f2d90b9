"""95% intervals for figures, and for the difference between two runs on the same cases.

docs/statistics.md gives the methods, and benchmarks/intervals.py checks them by simulation.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot, sqrt
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

from railgauge.bench.engine.scorecard import Mark, Metric

RESAMPLES, SEED = 2000, 0
FEW = 10
"""With fewer conversations than this on one side, resampling cannot show what it has not seen."""
Z = NormalDist().inv_cdf(0.975)

Interval = list[float]
Bounds = tuple[float, float]
Tallies = NDArray[np.float64]
"""By cluster, by ratio, and then the numerator and the denominator."""


def describe_method(marks: Sequence[Mark]) -> str:
    if not _is_clustered(marks):
        return "Wilson's method"
    conversations = len({mark.cluster for mark in marks})
    return f"a bootstrap over {conversations:,} conversations ({RESAMPLES:,} resamples, seeded)"


def intervals(marks: Sequence[Mark], metrics: Sequence[Metric]) -> dict[str, Interval | None]:
    """In percent, and None for a figure that no case bears on."""
    names = [name for metric in metrics for name in metric.ratios]
    tallies = _tallies(marks, names)
    draws = _resampled(tallies) if _is_clustered(marks) else None
    found = {}
    for at, name in enumerate(names):
        part, whole = tallies[:, at].sum(axis=0)
        if whole and draws is not None:
            found[name] = part / whole, _bootstrap(tallies[:, at], draws[:, at])
        elif whole:
            found[name] = part / whole, wilson(part / whole, whole)
    return {metric.key: _of_mean(found, metric, least=0) for metric in metrics}


def paired(before: Sequence[Mark], after: Sequence[Mark], metric: Metric) -> Interval | None:
    """For `after` less `before`, which are the same cases in the same order."""
    old, new = _tallies(before, metric.ratios), _tallies(after, metric.ratios)
    found = {}
    for at, name in enumerate(metric.ratios):
        both = np.stack([old[:, at], new[:, at]], axis=1)
        if both[:, :, 1].sum(axis=0).all():
            found[name] = _difference(
                both, len(before) / len(both) if _is_clustered(before) else None
            )
    return _of_mean(found, metric, least=-1)


def wilson(share: float, n: float) -> Bounds:
    middle = (share + Z * Z / (2 * n)) / (1 + Z * Z / n)
    half = Z * sqrt(share * (1 - share) / n + (Z / (2 * n)) ** 2) / (1 + Z * Z / n)
    return middle - half, middle + half


def _is_clustered(marks: Sequence[Mark]) -> bool:
    return bool(marks) and marks[0].cluster is not None


def _tallies(marks: Sequence[Mark], names: Sequence[str]) -> Tallies:
    flat = [number for mark in marks for name in names for number in mark.ratios.get(name, (0, 0))]
    by_case = np.array(flat, float).reshape(len(marks), len(names), 2)
    if not _is_clustered(marks):
        return by_case
    rows: dict[int | None, int] = {}
    homes = [rows.setdefault(mark.cluster, len(rows)) for mark in marks]
    by_cluster = np.zeros((len(rows), len(names), 2))
    np.add.at(by_cluster, homes, by_case)
    return by_cluster


@lru_cache(maxsize=16)
def _resamples(n: int) -> NDArray[np.uint8]:
    """How often each resample draws each cluster. This generator's stream never changes."""
    generator, counts = np.random.RandomState(SEED), np.empty((RESAMPLES, n), np.uint8)
    for block in _in_blocks(counts):
        drawn = (generator.random_sample(block.shape) * n).astype(np.intp)
        drawn += np.arange(0, block.size, n)[:, None]
        block[:] = np.bincount(drawn.ravel(), minlength=block.size).reshape(block.shape)
    return counts


def _in_blocks(counts: NDArray[np.uint8]) -> list[NDArray[np.uint8]]:
    """Small enough for a cache."""
    return np.array_split(counts, min(RESAMPLES, 1 + counts.size // 50_000))


def _resampled(tallies: Tallies) -> NDArray[np.float64]:
    """Each ratio in each resample; NaN where that drew no case of it."""
    flat = tallies.reshape(len(tallies), -1)
    blocks = _in_blocks(_resamples(len(tallies)))
    sums = np.concatenate([block @ flat for block in blocks]).reshape(RESAMPLES, -1, 2)
    with np.errstate(invalid="ignore"):
        ratios: NDArray[np.float64] = sums[..., 0] / sums[..., 1]
    return ratios


def _percentiles(value: float, draws: NDArray[np.float64], n: int) -> Bounds:
    """Stretched as Student's t is, since percentiles alone are too narrow for a small sample."""
    ranked = np.sort(draws[~np.isnan(draws)])
    tail, free = len(ranked) // 40, max(1, n - 1)
    t = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2)
    stretch = t / Z * sqrt(n / free)
    return value + stretch * (ranked[tail] - value), value + stretch * (ranked[-1 - tail] - value)


def _bootstrap(tallies: Tallies, draws: NDArray[np.float64]) -> Bounds:
    parts, wholes = tallies[tallies[:, 1] > 0].T
    value = parts.sum() / wholes.sum()
    bounds = _percentiles(value, draws, len(parts))
    is_sparse = min((parts > 0).sum(), (parts < wholes).sum()) < FEW or np.ptp(parts / wholes) == 0
    return _hull(bounds, wilson(value, len(parts))) if is_sparse else bounds


def _difference(both: Tallies, cluster_size: float | None) -> tuple[float, Bounds]:
    old, new = (part / whole for part, whole in both.sum(axis=0))
    used = both[both[:, :, 1].any(axis=1)]
    shares = used[..., 0] / np.maximum(used[..., 1], 1)
    changes, n = shares[:, 1] - shares[:, 0], len(used)
    # Bonett and Price: one made-up case that got better, and one that got worse.
    made_up = max(1 / (cluster_size or 1), np.abs(changes).max())
    middle = (new - old) * n / (n + 2)
    half = Z * sqrt(max(0, ((changes**2).sum() + 2 * made_up**2) / (n + 2) - middle**2) / (n + 2))
    adjusted = middle - half, middle + half
    if cluster_size is None:
        return new - old, adjusted
    draws = _resampled(both)
    bounds = _percentiles(new - old, draws[:, 1] - draws[:, 0], n)
    return new - old, _hull(bounds, adjusted) if np.count_nonzero(changes) < FEW else bounds


def _hull(one: Bounds, other: Bounds) -> Bounds:
    return min(one[0], other[0]), max(one[1], other[1])


def _of_mean(
    found: Mapping[str, tuple[float, Bounds]], metric: Metric, least: int
) -> Interval | None:
    """The ratios are over separate cases, so their margins add as independent errors do."""
    parts = [found[name] for name in metric.ratios if name in found]
    if not parts:
        return None
    mean = fmean(value for value, _ in parts)
    below = hypot(*(max(0, value - low) for value, (low, _) in parts)) / len(parts)
    above = hypot(*(max(0, high - value) for value, (_, high) in parts)) / len(parts)
    return [round(100 * max(least, mean - below), 2) + 0.0, round(100 * min(1, mean + above), 2)]
