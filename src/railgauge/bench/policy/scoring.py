"""Scores predictions against cases, and gathers every figure into one result."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from railgauge.bench.engine.predictions import Predictions
from railgauge.bench.engine.scorecard import Cell, Scorecard
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.tables import percent
from railgauge.bench.grading import graded, sections_of
from railgauge.bench.policy import metrics
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.marks import MEASURES, marks_of
from railgauge.bench.policy.metrics import Judgment, Scored
from railgauge.bench.policy.records import Prediction
from railgauge.bench.policy.warnings import rule_warnings
from railgauge.policy.rules import RULE_TYPES


@dataclass(frozen=True)
class Scoring:
    per_rule: bool = False
    cap_aware: bool = False
    strict_replies: bool = False

    def scorecard(
        self,
        source: Source,
        cases: Sequence[Case],
        found: Predictions[Any],
        resolved: Sequence[Prediction] | None = None,
    ) -> Scorecard:
        """`resolved` stands for the lines' own predictions, where those are only answers."""
        by_case: dict[str, list[Prediction]] = defaultdict(list)
        for prediction in found.by_key.values() if resolved is None else resolved:
            if (prediction.rule is not None) == self.per_rule:
                by_case[prediction.case_id].append(self._with_exclusions(prediction))
        marks = marks_of([_scored(case, by_case.get(case.id, [])) for case in cases], source.cases)
        sections = sections_of(marks, MEASURES)
        levels, domains = (
            {name: [mark.scored for mark in some] for name, some in cells.items()}
            for cells in sections.values()
        )
        used = [one for case in cases for one in by_case.get(case.id, ())]
        result = {
            **found.heading(source, "per_rule" if self.per_rule else "per_policy"),
            "metrics": _each(levels, metrics.cell),
            "exclusions": _each(levels, metrics.exclusions),
            "domains": _each(domains, _domain_cell),
            "failure_modes": _each(levels, _failure_modes),
            "error_attribution": _each(levels, metrics.error_attribution),
            "outcomes": dict(Counter(one.failure or "answered" for one in used).most_common()),
            "recovered": sum(one.recovered and not one.failure for one in used),
            "warnings": [*found.warnings(source, cases), *rule_warnings(cases, by_case)],
        }
        result = _with_judgments(result, levels, by_case) if self.per_rule else result
        return graded(result, sections, MEASURES, source, found)

    def _with_exclusions(self, prediction: Prediction) -> Prediction:
        cause = prediction.failure
        if not cause and self.cap_aware and prediction.capped:
            cause = "capped"
        if not cause and self.strict_replies and prediction.recovered:
            cause = "parse_failed"
        return prediction._replace(failure=cause, flagged=frozenset()) if cause else prediction


def _scored(case: Case, predictions: list[Prediction]) -> Scored:
    """A case is excluded only when nothing about it was answered."""
    flagged = frozenset(rule for one in predictions for rule in one.flagged)
    if any(not one.failure for one in predictions):
        judged = {one.rule for one in predictions if not one.failure}
        has_gaps = None not in judged and any(one.rule not in judged for one in case.judged_rules)
        return Scored.of(case, flagged, has_gaps=has_gaps)
    causes = Counter(one.failure for one in predictions).most_common(1)
    return Scored.of(case, flagged, causes[0][0] if causes else "missing")


def _each(groups: dict[str, list[Scored]], figure: Callable[[list[Scored]], Any]) -> Cell:
    return {name: figure(rows) for name, rows in groups.items()}


def _domain_cell(rows: list[Scored]) -> Cell:
    key = "rmr_excluded_as_wrong"
    return metrics.cell(rows) | {key: metrics.exclusions(rows)[key]}


def _failure_modes(rows: list[Scored]) -> dict[str, int]:
    scored = (row for row in rows if row.errors and not row.excluded)
    seen = Counter(mode for row in scored for mode in metrics.failure_modes(*row[:2]))
    return {mode: seen[mode] for mode in metrics.FAILURE_MODES}


def _with_judgments(
    result: Cell, levels: dict[str, list[Scored]], by_case: dict[str, list[Prediction]]
) -> Cell:
    summary, whole = {}, Counter[Judgment]()
    for level, rows in levels.items():
        judged = whole  # ALL comes last.
        if level != "ALL":
            judged = Counter(one for row in rows for one in _judgments(row.case, by_case))
            whole += judged
        figures = metrics.judgment_figures(judged)
        refusals = percent(figures["n_refused"], judged.total())
        result["metrics"][level]["per_rule_refusal_rate"] = refusals
        by_type = {
            kind: metrics.judgment_figures(same)
            for kind in dict.fromkeys([*RULE_TYPES, *(one.rule_type for one in judged)])
            if (same := Counter({one: n for one, n in judged.items() if one.rule_type == kind}))
        }
        summary[level] = {**figures, "by_rule_type": by_type}
    overall = summary.pop("ALL")  # SafePyramid's callers expect levels alone in the summary.
    extra = {"judgment_summary": summary, "judgments_overall": overall}
    return {**result, "case_metrics": result["metrics"], **extra}


def _judgments(case: Case, by_case: dict[str, list[Prediction]]) -> Iterator[Judgment]:
    types = {rule.rule: rule.type for rule in case.rules}
    for one in by_case.get(case.id, ()):
        truth = one.rule in case.ground_truth_violations
        kind = types.get(one.rule or 0, "unknown")
        yield Judgment(kind, truth, bool(one.flagged), bool(one.failure))
