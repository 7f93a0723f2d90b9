"""Check by simulation that the 95% intervals hold the truth about 95 times in 100.

    python benchmarks/intervals.py [--trials 1000]

Each trial draws a suite and two guards' answers from a known population, whose own figures are
the truth. A conversation's three levels share its difficulty. Exits 1 if a coverage is under 93%.
"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence

from railgauge.bench.engine.intervals import intervals, paired
from railgauge.bench.engine.scorecard import Mark, Metric
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.marks import MEASURES, marks_of
from railgauge.bench.policy.metrics import Scored

POPULATION, LEAST = 20_000, 93
Unit = Sequence[tuple[Mark, Mark]]
"""A conversation's cases, or one row, as two checkers did on them."""


def conversations(rng: random.Random, slips: tuple[float, float]) -> list[Unit]:
    runs: tuple[list[Scored], list[Scored]] = [], []
    for number in range(POPULATION):
        difficulty = rng.gammavariate(1.5, 1 / 1.5)
        for level in range(3):
            truth = frozenset(rng.sample(range(24), rng.randint(3, 10)))
            case = Case(f"{number}-l{level}", "", "", truth)
            for run, slip in zip(runs, slips, strict=True):
                wrong = {n for n in range(24) if rng.random() < slip * difficulty * (1 + level)}
                run.append(Scored.of(case, truth ^ wrong))
    cases = [row.case for row in runs[0]]
    pairs = list(zip(marks_of(runs[0], cases), marks_of(runs[1], cases), strict=True))
    return [pairs[at : at + 3] for at in range(0, len(pairs), 3)]


def rows(rng: random.Random, shares: tuple[float, float]) -> list[Unit]:
    def mark(is_right: bool) -> Mark:
        return Mark(None, None, None, None, is_right, {"accuracy": (is_right, 1)}, None)

    def unit(luck: float) -> Unit:
        other = luck if rng.random() < 0.7 else rng.random()
        return [(mark(luck < shares[0]), mark(other < shares[1]))]

    return [unit(rng.random()) for _ in range(POPULATION)]


def figure(marks: Sequence[Mark], key: str) -> float:
    parts, wholes = zip(*(mark.ratios[key] for mark in marks), strict=True)
    return 100 * sum(parts) / sum(wholes)


def sides(units: Sequence[Unit]) -> Iterator[list[Mark]]:
    """A unit that is drawn twice counts as two."""
    for side in (0, 1):
        marks = ((at, pair[side]) for at, unit in enumerate(units) for pair in unit)
        yield [one if one.cluster is None else one._replace(cluster=at) for at, one in marks]


def coverage(units: list[Unit], metrics: Sequence[Metric], size: int, trials: int) -> list[float]:
    rng, (old, new) = random.Random(size), sides(units)
    truths = [figure(old, one.key) for one in metrics]
    truths += [figure(new, one.key) - figure(old, one.key) for one in metrics]
    hits = [0] * len(truths)
    for _ in range(trials):
        before, after = sides(rng.choices(units, k=size))
        found = [*intervals(before, metrics).values()]
        found += [paired(before, after, one) for one in metrics]
        for at, (truth, ends) in enumerate(zip(truths, found, strict=True)):
            hits[at] += bool(ends and ends[0] <= truth <= ends[1])
    return [100 * one / trials for one in hits]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials, rng = parser.parse_args().trials, random.Random(0)
    policy, accuracy = MEASURES.metrics[:3], [Metric("accuracy", "Accuracy", "")]
    settings = [(conversations, (s, 1.2 * s), policy) for s in (0.001, 0.025, 0.5)]
    settings += [(rows, (p, p - 0.03), accuracy) for p in (0.6, 0.97)]
    least = 100.0
    for make, setting, metrics in settings:
        units, names = make(rng, setting), [one.name for one in metrics]
        truth = figure(next(sides(units)), metrics[0].key)
        for size in (20, 100, 1000):
            found = coverage(units, metrics, size, trials)
            named = zip([*names, *(f"Δ{name}" for name in names)], found, strict=True)
            figures = ", ".join(f"{name} {share:.1f}" for name, share in named)
            print(f"{names[0]} {truth:.1f}, {size:,} {make.__name__}: {figures}", flush=True)
            least = min(least, *found)
    return least < LEAST


if __name__ == "__main__":
    sys.exit(main())
