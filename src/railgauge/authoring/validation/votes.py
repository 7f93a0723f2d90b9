"""What one validator said of each case, read from lines of predictions."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from railgauge.bench.chunks import scoring as chunks
from railgauge.bench.datasets import CHUNK_SAFETY, POLICY
from railgauge.bench.diagnosis import scoring as diagnoses
from railgauge.bench.diagnosis.findings import implied_flags, read_claims, read_flags
from railgauge.bench.diagnosis.rows import Row as Exchange
from railgauge.bench.engine.journal import Record
from railgauge.bench.labels import Points, judged_rules, shown
from railgauge.bench.masking import masked
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.records import read_record

_EVIDENCE = (
    *("reason", "why", "explanation", "evidence", "analysis", "rule_reasoning", "advice"),
    *("findings", "claims", "flags", "answers", "quotes", "detail", "error"),
)


class Said(NamedTuple):
    """One line. Without a label, `failure` says why."""

    case_id: str
    label: Any
    failure: str | None
    record: Record

    @property
    def key(self) -> str:
        return self.case_id


class Validator(NamedTuple):
    name: str
    said: Mapping[str, Said]
    """By case. One that it has no line for was not put to it."""


def line_reader(task: str) -> Callable[[Record], Said | None]:
    """It raises ValueError for a line that makes no sense."""
    if task == POLICY:
        return _policy_line
    records = (chunks if task == CHUNK_SAFETY else diagnoses).RECORDS
    return lambda record: Said(*records.read(record))


def opinions(said: Said, case: Any, everyone: Iterable[Said]) -> Points:
    """On the case's own points, and on any other rule that somebody flagged."""
    if said.failure:
        return {}
    if isinstance(case, Case):
        flagged = {number for one in everyone for number in one.label or ()}
        conditionals = {rule.rule for rule in case.rules if rule.type == "conditional"}
        numbers = judged_rules(case).keys() | case.ground_truth_violations | flagged - conditionals
        return {f"rule {number}": number in said.label for number in sorted(numbers)}
    return _on_exchange(said, case) if isinstance(case, Exchange) else {"label": said.label}


def evidence(said: Said, case: Any) -> dict[str, Any]:
    """The reply itself, where nothing was read from it that gives a reason."""
    kept = {key: said.record[key] for key in _EVIDENCE if said.record.get(key)}
    if said.record.get("raw_reply") and (said.failure or not kept):
        kept["reply"] = said.record["raw_reply"]
    return dict(masked(kept, shown(case)))


def _policy_line(record: Record) -> Said | None:
    if (found := read_record(record)) is None:
        return None
    if found.rule is not None:
        raise ValueError("a validator needs one line a case, with violated_rules, not one a rule")
    if not found.failure:
        return Said(found.case_id, sorted(found.flagged), None, record)
    outcome = record.get("outcome")  # A compiled line gives the cause nowhere else.
    return Said(
        found.case_id,
        None,
        found.failure if outcome in (None, "answered") else str(outcome),
        record,
    )


def _on_exchange(said: Said, row: Exchange) -> Points:
    flags = implied_flags(said.label) | read_flags(said.record.get("flags"))
    points: Points = {"verdict": said.label} if row.truth else {}
    points |= {f"flag {name}": flags[name] for name in row.flags if name in flags}
    claims = read_claims(said.record.get("claims"))
    for part in (claim.substring for claim in row.claims):
        statuses = {str(claim.get("status")).lower() for claim in claims if part in claim["text"]}
        if len(statuses) == 1:
            points[f"claim {part}"] = statuses.pop()
    return points
