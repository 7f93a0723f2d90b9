"""Resolves a compiled run's stored answers, at any threshold and number of votes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from railgauge.bench.compiled.calibration import Pair, calibration
from railgauge.bench.compiled.policies import rubric_graph
from railgauge.bench.compiled.records import Call, read_call
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.predictions import Predictions, read_predictions
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.tables import percent
from railgauge.bench.policy import metrics
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.records import Prediction
from railgauge.bench.policy.scoring import Scoring
from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome
from railgauge.policy.checking import resolver
from railgauge.policy.checking.answers import check_voting, pooled

THRESHOLDS = tuple(tenths / 10 for tenths in range(1, 10))


class Voting(NamedTuple):
    """By default every vote in the files, at the threshold that the run had."""

    votes: int | None = None
    threshold: float | None = None
    sweep: bool = False


class Asked(NamedTuple):
    """A case with its calls, and their answers pooled."""

    case: Case
    calls: list[Call]
    yes: dict[str, float]

    def flagged(self, threshold: float) -> list[int] | None:
        graph = self.calls[0].graph
        return resolver.violated(graph, resolver.resolve(graph, self.yes, threshold))

    @property
    def failure(self) -> str:
        failed = (call.outcome.value for call in self.calls if call.outcome is not Outcome.ANSWERED)
        return next(failed, "undecided")


def score_compiled(selection: Selection, voting: Voting) -> Result:
    found = read_predictions(selection.paths, read_call, selection.only)
    run = found.runs[-1] if found.runs else {}
    _check_alike(found, has_threshold=voting.threshold is not None)
    is_strict = selection.strict_replies or (run.get("settings") or {}).get("strict_replies")
    calls = list(found.by_key.values())
    if is_strict:
        calls = [_unread(call) if call.recovered else call for call in calls]
    most = max((call.vote + 1 for call in calls), default=1)
    votes = most if voting.votes is None else voting.votes
    threshold = run.get("threshold", 0.5) if voting.threshold is None else voting.threshold
    check_voting(votes, threshold)
    if votes > most and selection.only is None:
        raise RailgaugeError(f"--votes is {votes}, and the results have {most}.")
    asked = _asked(selection.rows, calls, votes)
    per_rule = run.get("protocol") == "per_rule"
    predictions = [one for case in asked for one in _predictions(case, threshold, per_rule)]
    resolved: Predictions[Any] = replace(found)
    resolved.by_key = {one.key: one for one in predictions}
    result = Scoring(per_rule).result(selection.source, selection.rows, resolved)
    used = [call for case in asked for call in case.calls]
    pairs = [pair for case in asked for pair in _pairs(case, threshold)]
    is_graded = any(0 < value < 1 for case in asked for value in case.yes.values())
    return result | {
        "protocol": "per_rule" if per_rule else "compiled",
        "outcomes": dict(Counter(call.outcome.value for call in used).most_common()),
        "recovered": sum(call.recovered and bool(call.answers) for call in used),
        "votes": votes,
        "threshold": threshold,
        "graph_agreement": None if per_rule else _agreement(asked),
        "calibration": calibration(pairs) if pairs and is_graded else None,
        "sweep": list(_sweep(selection.rows, calls, votes)) if voting.sweep else None,
    }


def _check_alike(found: Predictions[Call], *, has_threshold: bool) -> None:
    traits = {
        "protocols": {str(run.get("protocol")) for run in found.runs},
        "group sizes": {str((run.get("settings") or {}).get("group_size")) for run in found.runs},
    }
    if not has_threshold and len(found.paths) > 1:
        traits["thresholds (give --threshold)"] = {str(run.get("threshold")) for run in found.runs}
    for name, values in traits.items():
        if len(values) > 1:
            raise RailgaugeError(f"These results cannot be scored as one: their {name} differ.")


def _unread(call: Call) -> Call:
    return Call(call.case_id, call.vote, call.part, call.graph, {}, Outcome.PARSE_FAILED)


def _asked(cases: Sequence[Case], calls: list[Call], votes: int) -> list[Asked]:
    by_case = defaultdict(list)
    for call in calls:
        if call.vote < votes:
            by_case[call.case_id].append(call)
    return [
        Asked(case, own, pooled((call.answers for call in own), votes))
        for case in cases
        if (own := by_case[case.id])
    ]


def _predictions(asked: Asked, threshold: float, per_rule: bool) -> Iterator[Prediction]:
    """An undecided rule excludes its case. In the per-rule protocol, it is one failed judgment."""
    name = asked.case.id
    if not per_rule:
        flagged = asked.flagged(threshold)
        failure = asked.failure if flagged is None else None
        yield Prediction(name, None, frozenset(flagged or ()), failure, False, False)
        return
    failing = resolver.resolve(asked.calls[0].graph, asked.yes, threshold).failing
    for number in (rule.rule for rule in asked.case.judged_rules if rule.rule in failing):
        failure = asked.failure if failing[number] == resolver.UNKNOWN else None
        yield Prediction(
            name, number, frozenset([number] * (failing[number] == 1)), failure, False, False
        )


def _pairs(asked: Asked, threshold: float) -> list[Pair]:
    if asked.flagged(threshold) is None:
        return []
    graph, truth = asked.calls[0].graph, asked.case.ground_truth_violations
    chances = resolver.chances(graph, asked.yes)
    return [(chances[n.number], n.number in truth) for n in graph if n.kind != "conditional"]


def _agreement(asked: list[Asked]) -> dict[str, Any] | None:
    """A rule agrees when the parser and the rubric give it the same kind and targets."""
    rules, differing = Counter[bool](), []
    with_rubric = [one for one in asked if one.case.rules]
    for one in with_rubric:
        ours, theirs = (
            {node.number: (node.kind, set(node.targets)) for node in graph}
            for graph in (one.calls[0].graph, rubric_graph(one.case))
        )
        rules.update(ours.get(number) == theirs.get(number) for number in ours | theirs)
        differing += [one.case.id] * (ours != theirs)
    cases = percent(len(with_rubric) - len(differing), len(with_rubric))
    figures = {"cases": cases, "rules": percent(rules[True], rules.total()), "differing": differing}
    return figures if with_rubric else None


def _sweep(cases: Sequence[Case], calls: list[Call], most: int) -> Iterator[dict[str, Any]]:
    for votes in range(1, most + 1):
        asked = _asked(cases, calls, votes)
        for threshold in THRESHOLDS:
            flagged = ((one.case, one.flagged(threshold)) for one in asked)
            rows = [
                metrics.Scored(case, frozenset(rules), None)
                for case, rules in flagged
                if rules is not None
            ]
            cell = metrics.cell(rows)
            figures = {key: cell[key] for key in ("n_eval", "rmr_avg", "rmr_exact", "rdr")}
            yield {"votes": votes, "threshold": threshold, **figures}
