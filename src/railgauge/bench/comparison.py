"""Compares runs with a baseline, on the cases that both scored."""

from collections.abc import Iterator, Sequence
from typing import Any

from railgauge.bench.datasets import Location
from railgauge.bench.engine.intervals import describe_method, paired
from railgauge.bench.engine.scorecard import Mark, Measures, Metric, Scorecard
from railgauge.bench.engine.tables import percent
from railgauge.bench.engine.tables import split as grouped
from railgauge.bench.masking import masked
from railgauge.bench.scorecards import Choice, Files, each_as_a_run
from railgauge.errors import RailgaugeError
from railgauge.notices import count

FORMAT = 1
BETTER, WORSE, UNCLEAR = "better", "worse", "unclear"
Pair = tuple[Mark, Mark]


def compare(
    files: Files,
    dataset: Location | None = None,
    *,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
    split: str | None = None,
    task: str | None = None,
    cap_aware: bool = False,
    strict_replies: bool = False,
) -> dict[str, Any]:
    """Compare each later results file with the first: paired differences, and flipped cases.

    The other arguments are as for `score`. docs/statistics.md describes what is returned.
    """
    choice = Choice(dataset, level, limit, start_idx, split, task, cap_aware, strict_replies)
    baseline, *others = each_as_a_run(files, choice)
    if not others:
        raise RailgaugeError("Give at least two results files. The first is the baseline.")
    return {
        "format": FORMAT,
        "task": baseline.source.task,
        "baseline": _identity(baseline) | {"warnings": baseline.result["warnings"]},
        "comparisons": [compared(baseline, other) for other in others],
    }


def unlike(one: Scorecard, other: Scorecard) -> Iterator[str]:
    """Reasons why a difference between two runs may not be due to the checkers."""
    for what, (ours, theirs) in {
        "datasets": [_recorded(card, "dataset") for card in (one, other)],
        "protocols": [card.result["protocol"].replace("_", "-") for card in (one, other)],
        "prompts": [_recorded(card, "prompt_hash") for card in (one, other)],
    }.items():
        if ours and theirs and ours != theirs:
            yield f"The {what} differ: {ours} against {theirs}."


def _recorded(card: Scorecard, key: str) -> str | None:
    """The start of a hash. Loose cases, which have no dataset's name, hash as a part of one."""
    value = card.runs[-1].get(key) if card.runs else None
    if isinstance(value, dict):
        value = value.get("name") and value.get("hash")
    return f"hash {str(value)[:12]}" if value else None


def _identity(card: Scorecard) -> dict[str, Any]:
    keys = ("model_name", "protocol", "dataset", "results_file", "standing")
    return {key: card.result[key] for key in keys}


def compared(baseline: Scorecard, other: Scorecard) -> dict[str, Any]:
    """Cases are paired by id, unless the two datasets give them different content."""
    files = f"{baseline.result['results_file']} and {other.result['results_file']}"
    if baseline.source.task != other.source.task:
        tasks = f"{baseline.source.task} and {other.source.task}"
        raise RailgaugeError(f"{files} are for different tasks: {tasks}.")
    old, new = (
        {mark.case.id: mark for mark in card.marks if mark.excluded != "missing"}
        for card in (baseline, other)
    )
    shared = [(mark, new[name]) for name, mark in old.items() if name in new]
    asked = [(before, after) for before, after in shared if before.case == after.case]
    if not asked:
        raise RailgaugeError(f"{files} have no case in common.")
    scored = _scored(asked)
    warnings = [*unlike(baseline, other), *other.result["warnings"]]
    if changed := len(shared) - len(asked):
        warnings.append(f"Left out, as the datasets differ in them: {count(changed, 'case')}.")
    if not (baseline.runs and other.runs):
        warnings.append("A file does not record its dataset or prompts, so those may differ.")
    facet = baseline.measures.facets[0]
    groups = grouped(asked, lambda pair: str(getattr(pair[0].case, facet))) | {"ALL": asked}
    return _identity(other) | {
        "cases": {
            "both_scored": len(scored),
            "both_asked": len(asked),
            "only_baseline_asked": len(old) - len(asked),
            "only_this_asked": len(new) - len(asked),
        },
        "method": describe_method([before for before, _ in asked]),
        "differences": {key: _differences(some, baseline.measures) for key, some in groups.items()},
        "failures": _failures(asked),
        "fixed": [_flip(old, new) for old, new in scored if new.is_right and not old.is_right],
        "broken": [_flip(old, new) for old, new in scored if old.is_right and not new.is_right],
        "newly_excluded": [
            _flip(old, new) for old, new in asked if new.excluded and not old.excluded
        ],
        "warnings": warnings,
    }


def _scored(pairs: Sequence[Pair]) -> list[Pair]:
    return [(before, after) for before, after in pairs if not (before.excluded or after.excluded)]


def _differences(asked: Sequence[Pair], measures: Measures) -> dict[str, Any]:
    """Figures that count failures are over all that both were asked, so that failing on the hard
    cases cannot hide."""
    found = {}
    for metric in measures.metrics:
        pairs = asked if metric.counts_failures else _scored(asked)
        before, after = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        old, new = (measures.figures(marks)[metric.key] for marks in (before, after))
        found[metric.key] = _change(old, new, paired(before, after, metric), metric)
    return found


def _failures(asked: Sequence[Pair]) -> dict[str, Any]:
    """The share of cases for which any call failed."""
    metric, sides = Metric("failed", "Failures", "", higher_is_better=False), []
    for marks in zip(*asked, strict=True):
        failed = [bool(mark.excluded or mark.has_gaps) for mark in marks]
        counted = zip(marks, failed, strict=True)
        sides.append([mark._replace(ratios={"failed": (one, 1)}) for mark, one in counted])
    old, new = (percent(sum(m.ratios["failed"][0] for m in side), len(asked)) for side in sides)
    return _change(old, new, paired(sides[0], sides[1], metric), metric)


def _change(
    old: float | None, new: float | None, interval: list[float] | None, metric: Metric
) -> dict[str, Any]:
    verdict = UNCLEAR
    if interval and (interval[0] > 0 or interval[1] < 0):
        verdict = BETTER if (interval[0] > 0) == metric.higher_is_better else WORSE
    return {
        "baseline": old,
        "value": new,
        "difference": None if old is None or new is None else round(new - old, 2),
        "interval": interval,
        "verdict": verdict,
    }


def _flip(before: Mark, after: Mark) -> dict[str, Any]:
    flip = {"id": before.case.id, "expected": before.expected, "baseline": before.said}
    flip |= {"predicted": after.said, "excluded": after.excluded}
    if unmet := getattr(before.scored, "unmet", None) or getattr(after.scored, "unmet", None):
        flip["unmet"] = masked(unmet, before.case.text)
    return flip
