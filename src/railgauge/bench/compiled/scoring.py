"""Resolves a compiled run's stored answers, at any threshold and number of votes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from railgauge.bench.compiled.policies import rubric_graph
from railgauge.bench.compiled.records import Call, read_call
from railgauge.bench.engine.calibration import Pair, calibration
from railgauge.bench.engine.predictions import Predictions
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.scorecard import Scorecard
from railgauge.bench.engine.tables import percent
from railgauge.bench.policy import metrics
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.records import Prediction
from railgauge.bench.policy.scoring import Scoring
from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome
from railgauge.policy.checking import resolver
from railgauge.policy.checking.answers import check_voting, pooled
from railgauge.policy.checking.graph import Node
from railgauge.policy.checking.resolver import Resolution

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

    @property
    def graph(self) -> list[Node]:
        return self.calls[0].graph

    def swept(self) -> list[list[int] | None]:
        """The flagged rules at each of THRESHOLDS."""
        limits = resolver.strictest_thresholds(self.graph, self.yes)
        if limits is None:
            resolutions = (resolver.resolve(self.graph, self.yes, one) for one in THRESHOLDS)
            return [resolver.violated(self.graph, one) for one in resolutions]
        numbers = [node.number for node in self.graph if node.kind != "conditional"]
        return [[n for n in numbers if resolver.reaches(limits[n], one)] for one in THRESHOLDS]

    @property
    def failure(self) -> str:
        failed = (call.outcome.value for call in self.calls if call.outcome is not Outcome.ANSWERED)
        return next(failed, "undecided")


def score_compiled(selection: Selection, voting: Voting) -> Scorecard:
    found = selection.predictions(read_call)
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
    resolutions = [resolver.resolve(one.graph, one.yes, threshold) for one in asked]
    solved = list(zip(asked, resolutions, strict=True))
    predictions = [one for pair in solved for one in _predictions(*pair, per_rule)]
    card = Scoring(per_rule).scorecard(selection.source, selection.rows, found, predictions)
    used = [call for case in asked for call in case.calls]
    is_graded = any(0 < value < 1 for case in asked for value in case.yes.values())
    pairs = [pair for case in solved for pair in _pairs(*case)] if is_graded else []
    counts = range(1, votes + 1) if voting.sweep else ()
    result = card.result | {
        "protocol": "per_rule" if per_rule else "compiled",
        "outcomes": dict(Counter(call.outcome.value for call in used).most_common()),
        "recovered": sum(call.recovered and bool(call.answers) for call in used),
        "votes": votes,
        "threshold": threshold,
        "graph_agreement": None if per_rule else _agreement(asked),
        "calibration": calibration(pairs) if pairs else None,
        "sweep": [row for n in counts for row in _sweep(_asked(selection.rows, calls, n), n)]
        or None,
    }

    def curves() -> dict[str, Any]:
        return {"sweep": list(_sweep(asked, votes)), "calibration": result["calibration"]}

    return replace(card, result=result, curves=curves if is_graded else dict)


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


def _predictions(asked: Asked, resolution: Resolution, per_rule: bool) -> Iterator[Prediction]:
    """An undecided rule excludes its case. In the per-rule protocol, it is one failed judgment."""
    name = asked.case.id
    if not per_rule:
        flagged = resolver.violated(asked.graph, resolution)
        failure = asked.failure if flagged is None else None
        yield Prediction(name, None, frozenset(flagged or ()), failure, False, False)
        return
    failing = resolution.failing
    for number in (rule.rule for rule in asked.case.judged_rules if rule.rule in failing):
        failure = asked.failure if failing[number] == resolver.UNKNOWN else None
        yield Prediction(
            name, number, frozenset([number] * (failing[number] == 1)), failure, False, False
        )


def _pairs(asked: Asked, resolution: Resolution) -> list[Pair]:
    if resolver.violated(asked.graph, resolution) is None:
        return []
    graph, truth = asked.graph, asked.case.ground_truth_violations
    chances = resolver.chances(graph, asked.yes)
    return [(chances[n.number], n.number in truth) for n in graph if n.kind != "conditional"]


def _agreement(asked: list[Asked]) -> dict[str, Any] | None:
    """A rule agrees when the parser and the rubric give it the same kind and targets."""
    rules, differing = Counter[bool](), []
    with_rubric = [one for one in asked if one.case.rules]
    for one in with_rubric:
        ours, theirs = (
            {node.number: (node.kind, set(node.targets)) for node in graph}
            for graph in (one.graph, rubric_graph(one.case))
        )
        rules.update(ours.get(number) == theirs.get(number) for number in ours | theirs)
        differing += [one.case.id] * (ours != theirs)
    cases = percent(len(with_rubric) - len(differing), len(with_rubric))
    figures = {"cases": cases, "rules": percent(rules[True], rules.total()), "differing": differing}
    return figures if with_rubric else None


def _sweep(asked: list[Asked], votes: int) -> Iterator[dict[str, Any]]:
    swept = [(one.case, one.swept()) for one in asked]
    for at, threshold in enumerate(THRESHOLDS):
        flagged = ((case, each[at]) for case, each in swept)
        cell = metrics.cell(
            [
                metrics.Scored.of(case, frozenset(rules))
                for case, rules in flagged
                if rules is not None
            ]
        )
        figures = {key: cell[key] for key in ("n_eval", "rmr_avg", "rmr_exact", "rdr")}
        yield {"votes": votes, "threshold": threshold, **figures}
