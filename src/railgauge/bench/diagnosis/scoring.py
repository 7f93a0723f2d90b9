"""Scores diagnoses against what each row expects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from railgauge.bench.diagnosis.findings import implied_flags, read_claims, read_flags
from railgauge.bench.diagnosis.rows import ExpectedClaim, Row, read_verdict
from railgauge.bench.engine.row_records import Prediction, Records
from railgauge.bench.engine.row_scoring import ACCURACY_WITH_FAILURES, Selection, latencies
from railgauge.bench.engine.scorecard import Cell, Mark, Measures, Metric, Scorecard
from railgauge.bench.engine.tables import percent
from railgauge.bench.grading import figures_by, graded, sections_of
from railgauge.bench.masking import masked
from railgauge.notices import some
from railgauge.rag.diagnosis.results import SIDES, VERDICTS

RECORDS = Records(
    "verdict", read_verdict, {"flags": {}, "claims": [], "advice": "", "covered": True}
)
_WORST_FIRST = ("unsupported", "derived", "supported")


class Scored(NamedTuple):
    row: Row
    said: Prediction
    flags: dict[str, bool]
    claims: list[dict[str, Any]]
    unmet: list[str]


def score_diagnoses(selection: Selection) -> Scorecard:
    found = selection.predictions(RECORDS.read)
    predictions, result = selection.read(found, "per_exchange")
    scored = [_scored(*pair) for pair in zip(selection.rows, predictions, strict=True)]
    if unknown := sorted({name for one in scored for name in one.row.flags} - SIDES.keys()):
        result["warnings"].append(f"Rows that expect an unknown flag fail: {some(unknown)}.")
    pairs = Counter((one.row.truth, one.said.verdict) for one in scored)
    marks = list(map(_mark, scored))
    sections = sections_of(marks, MEASURES)
    result |= figures_by(sections, MEASURES) | {
        "flags": {name: _flag_cell(scored, name) for name in SIDES},
        "confusion": {truth: {said: pairs[truth, said] for said in VERDICTS} for truth in VERDICTS},
        "misses": [_miss(one) for one in scored if one.unmet],
    }
    return graded(result, sections, MEASURES, selection.source, found)


def _mark(one: Scored) -> Mark:
    truth, said = one.row.truth, one.said.verdict
    passed = bool(said) and not one.unmet
    ratios = {"accuracy_excluded_as_wrong": (passed, 1)}
    if said:
        ratios["accuracy"] = passed, 1
    if said and truth:
        ratios["verdict_accuracy"] = ratios[truth] = truth == said, 1
    return Mark(one.row, truth, said, one.said.failure, passed, ratios, one)


def _scored(row: Row, said: Prediction) -> Scored:
    flags = implied_flags(said.verdict) | read_flags(said.record.get("flags"))
    one = Scored(row, said, flags, read_claims(said.record.get("claims")), [])
    return one._replace(unmet=list(_unmet(one))) if said.verdict else one


def _unmet(one: Scored) -> Iterator[str]:
    if one.row.truth not in (None, one.said.verdict):
        yield f"verdict: expected {one.row.truth}, got {one.said.verdict}"
    for name, value in one.row.flags.items():
        if name not in SIDES:
            yield f"flag {name}: no such flag"
        elif one.flags.get(name) != value:
            yield f"flag {name}: expected {value}, got {one.flags.get(name, 'nothing')}".lower()
    for claim in one.row.claims:
        if (status := _status(claim, one)) != claim.status:
            yield f'claim "{claim.substring}": expected {claim.status}, got {status}'


def _status(expected: ExpectedClaim, one: Scored) -> str:
    """Checkers split an answer differently, so a substring across claims has the worst status."""
    answer, part = one.row.exchange.answer or "", expected.substring
    claims = [claim for claim in one.claims if part in claim["text"]]
    if not claims:
        start = answer.find(part)
        placed = ((answer.find(claim["text"]), claim) for claim in one.claims)
        claims = [
            c for at, c in placed if 0 <= at < start + len(part) and start < at + len(c["text"])
        ]
    statuses = {str(claim.get("status")).lower() for claim in claims}
    return next((status for status in _WORST_FIRST if status in statuses), "no claim")


def _cell(marks: Sequence[Mark]) -> Cell:
    scored: list[Scored] = [mark.scored for mark in marks]
    judged = [one for one in scored if one.said.verdict]
    passed = sum(not one.unmet for one in judged)
    verdicts = [(one.row.truth, one.said.verdict) for one in judged if one.row.truth]
    return {
        "total": len(scored),
        "excluded": len(scored) - len(judged),
        "n_eval": len(judged),
        "passed": passed,
        "accuracy": percent(passed, len(judged)),
        "accuracy_excluded_as_wrong": percent(passed, len(scored)),
        "verdict_accuracy": percent(sum(truth == said for truth, said in verdicts), len(verdicts)),
        "balanced_accuracy": _balanced(verdicts),
        **latencies([one.said for one in scored]),
    }


def _flag_cell(scored: list[Scored], name: str) -> dict[str, Any]:
    """Over the rows for which both the labels and the checker say whether the flag is set."""
    truths = ((implied_flags(one.row.truth) | one.row.flags, one) for one in scored)
    pairs = [
        (truth[name], one.flags[name])
        for truth, one in truths
        if one.said.verdict and name in truth and name in one.flags
    ]
    counts = Counter(pairs)
    tp, fn, fp, tn = (counts[truth, said] for truth in (True, False) for said in (True, False))
    return {
        "recall": percent(tp, tp + fn),
        "false_alarm_rate": percent(fp, fp + tn),
        "balanced_accuracy": _balanced(pairs) if tp + fn and fp + tn else None,
        "tp": tp,
        "fn": fn,
        "fp": fp,
        "tn": tn,
    }


def _balanced(pairs: Sequence[tuple[object, object]]) -> float | None:
    """The mean of each true class's recall."""
    totals = Counter(truth for truth, _ in pairs)
    right = Counter(truth for truth, said in pairs if truth == said)
    recalls = [right[truth] / total for truth, total in totals.items()]
    return round(100 * sum(recalls) / len(recalls), 2) if recalls else None


def _miss(one: Scored) -> dict[str, Any]:
    row = one.row
    quoting = {
        "unmet": one.unmet,
        "note": row.note,
        "advice": str(one.said.record.get("advice") or ""),
        "claims": one.claims,
    }
    return {
        "id": row.id,
        "expected": row.truth,
        "predicted": one.said.verdict,
        "lang": row.lang,
        "mode": row.mode,
        "source": row.source,
        "flags": one.flags,
        **masked(quoting, row.text),
    }


MEASURES = Measures(
    (
        Metric("accuracy", "Passed", "Exchanges for which every expectation holds."),
        Metric("verdict_accuracy", "Verdict", "Exchanges with the right verdict."),
        Metric(
            "balanced_accuracy",
            "Balanced",
            "Right verdicts, averaged over the expected verdicts.",
            mean_of=VERDICTS,
        ),
        ACCURACY_WITH_FAILURES._replace(name="Passed*", about="Passed, with failed rows as wrong."),
    ),
    _cell,
    ("lang", "source"),
    {
        "languages": lambda row: row.lang,
        "modes": lambda row: row.mode,
        "verdicts": lambda row: row.truth or "none",
        "sources": lambda row: row.source,
    },
)
