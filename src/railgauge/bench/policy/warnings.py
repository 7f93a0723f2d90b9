"""Finds the signs that a score does not mean what it seems to."""

from collections.abc import Iterator, Mapping, Sequence

from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.dataset import Source
from railgauge.bench.policy.predictions import Predictions
from railgauge.bench.policy.records import Prediction
from railgauge.notices import count, some
from railgauge.policy.rules import numbered_rules


def find_warnings(
    source: Source,
    cases: Sequence[Case],
    by_case: Mapping[str, list[Prediction]],
    found: Predictions,
) -> Iterator[str]:
    known = {case.id for case in (*source.cases, *cases)}
    if strangers := [case_id for case_id in by_case if case_id not in known]:
        yield f"The dataset lacks {count(len(strangers), 'id')}, not scored: {some(strangers)}."
    invented, unjudged = [], 0
    for case in cases:
        predictions = by_case.get(case.id, [])
        flagged = {rule for one in predictions for rule in one.flagged}
        if doubtful := flagged - case.ground_truth_violations - {r.rule for r in case.rules}:
            doubtful -= numbered_rules(case.policy).keys()
            invented += [f"rule {rule} in {case.id}" for rule in sorted(doubtful)]
        if asked := {one.rule for one in predictions} - {None}:
            unjudged += sum(rule.rule not in asked for rule in case.judged_rules)
    if invented:
        yield (
            f"The policies lack {count(len(invented), 'flagged rule number')}, counted as false "
            f"positives: {some(invented)}."
        )
    if unjudged:
        yield f"Partly judged cases lack {count(unjudged, 'judgment')}, counted as not flagged."
    if found.errors:
        first = next(iter(found.errors.values()))[:300]
        failed = count(len(found.errors), "call")
        yield f"{failed} ended in an error, which --resume tries again. First: {first}"
    if len(found.models) > 1:
        yield f"Lines from several models were merged into one score: {some(found.models)}."
    recorded = [run.get("dataset") for run in found.runs]
    hashes = {str(one.get("hash")) for one in recorded if isinstance(one, dict) and one.get("name")}
    if source.name and hashes - {source.description["hash"]}:
        yield f"The results were made on a dataset whose content differs from {source.name}."
