"""Finds predictions that do not fit a case's rules."""

from collections.abc import Iterator, Mapping, Sequence

from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.records import Prediction
from railgauge.notices import count, some
from railgauge.policy.rules import numbered_rules


def rule_warnings(cases: Sequence[Case], by_case: Mapping[str, list[Prediction]]) -> Iterator[str]:
    invented, unjudged = [], 0
    for case in cases:
        predictions = by_case.get(case.id, [])
        flagged = {rule for one in predictions for rule in one.flagged}
        alarms = flagged - case.ground_truth_violations
        if doubtful := alarms and alarms - {rule.rule for rule in case.rules}:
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
