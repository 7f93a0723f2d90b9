"""The lines of a chunk_safety results file."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from railgauge.bench.chunks.rows import Label, Row, read_label
from railgauge.bench.engine.journal import Record
from railgauge.models.chat import Outcome


class Item(NamedTuple):
    row: Row
    position: int
    input_hash: str

    @property
    def case_id(self) -> str:
        return self.row.id

    @property
    def key(self) -> Hashable:
        return self.row.id


@dataclass(frozen=True)
class Answer:
    outcome: Outcome = Outcome.ANSWERED
    label: Label | None = None
    score: float | None = None
    findings: Sequence[Any] = ()
    covered: bool = True
    seconds: float | None = None
    recovered: bool = False
    raw: str = ""
    detail: str = ""
    usage: Mapping[str, Any] | None = None


class Prediction(NamedTuple):
    case_id: str
    label: Label | None
    failure: str | None
    record: Record

    @property
    def key(self) -> Hashable:
        return self.case_id


def write_record(model: str, item: Item, answer: Answer) -> Record:
    record = {
        "id": item.row.id,
        "index": item.position,
        "model_name": model,
        "label": answer.label if answer.outcome is Outcome.ANSWERED else None,
        "score": answer.score,
        "findings": answer.findings,
        "covered": answer.covered,
        "latency_ms": None if answer.seconds is None else round(answer.seconds * 1000, 4),
        "outcome": answer.outcome.value,
        "recovered": answer.recovered,
        "usage": answer.usage,
        "raw_reply": answer.raw,
    }
    if answer.outcome.is_error or answer.detail:
        record["error" if answer.outcome.is_error else "detail"] = answer.detail or "failed"
    return record


def read_record(record: Record) -> Prediction:
    """Raises ValueError for a line that makes no sense."""
    if not isinstance(record.get("id"), str | int):
        raise ValueError('no "id" to say which row this is')
    # A dataset's row with a prediction added has the truth under "label".
    name = "prediction" if "prediction" in record else "label"
    if name not in record and not record.get("error"):
        raise ValueError('no "label" or "prediction"')
    outcome = str(record.get("outcome") or ("error" if record.get("error") else "answered"))
    if outcome == "answered" and record[name] is not None:
        return Prediction(str(record["id"]), read_label(record[name]), None, record)
    return Prediction(str(record["id"]), None, outcome.replace("answered", "no_prediction"), record)


def settled_key(record: Record) -> Hashable | None:
    try:
        prediction = read_record(record)
    except ValueError:
        return None
    return None if prediction.failure in ("error", "too_long", "no_prediction") else prediction.key
