"""The journal of a task that asks one question of each row, and gets one verdict."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from railgauge.bench.engine.call_fields import call_fields
from railgauge.bench.engine.journal import Record
from railgauge.models.chat import Outcome, Reply
from railgauge.models.json_reply import Reading


class Item(NamedTuple):
    row: Any
    position: int
    input_hash: str

    @property
    def case_id(self) -> str:
        return str(self.row.id)

    @property
    def key(self) -> Hashable:
        return self.case_id


@dataclass(frozen=True)
class Answer:
    outcome: Outcome = Outcome.ANSWERED
    verdict: str | None = None
    fields: Mapping[str, Any] | None = None
    """The task's own part of the record."""
    seconds: float | None = None
    recovered: bool = False
    raw: str = ""
    detail: str = ""
    usage: Mapping[str, Any] | None = None

    @classmethod
    def error(cls, detail: str) -> Self:
        return cls(Outcome.ERROR, detail=detail)

    @classmethod
    def of(cls, reply: Reply, reading: Reading["Answer"]) -> "Answer":
        return replace(
            reading.value or cls(),
            outcome=reading.outcome,
            seconds=reply.seconds,
            recovered=reading.recovered,
            raw=reply.text,
            detail=reading.detail,
            usage=reply.usage,
        )


class Prediction(NamedTuple):
    case_id: str
    verdict: str | None
    failure: str | None
    record: Record

    @property
    def key(self) -> Hashable:
        return self.case_id


@dataclass(frozen=True)
class Records:
    name: str
    """Of the verdict's field."""
    read_verdict: Callable[[object], str]
    """Raises ValueError."""
    defaults: Mapping[str, Any]
    """For the task's own fields."""

    def write(self, model: str, item: Item, answer: Answer) -> Record:
        return {
            "id": item.case_id,
            "index": item.position,
            "model_name": model,
            self.name: answer.verdict if answer.outcome is Outcome.ANSWERED else None,
            **self.defaults,
            **(answer.fields or {}),
            **call_fields(answer),
        }

    def read(self, record: Record) -> Prediction:
        """Raises ValueError for a line that makes no sense."""
        if not isinstance(record.get("id"), str | int):
            raise ValueError('no "id" to say which row this is')
        # A dataset's row with a prediction added may have the truth under the usual name.
        name = "prediction" if "prediction" in record else self.name
        if name not in record and not record.get("error"):
            raise ValueError(f'no "{self.name}" or "prediction"')
        case_id = str(record["id"])
        outcome = str(record.get("outcome") or ("error" if record.get("error") else "answered"))
        if outcome == "answered" and record.get(name) is not None:
            return Prediction(case_id, self.read_verdict(record[name]), None, record)
        return Prediction(case_id, None, outcome.replace("answered", "no_prediction"), record)

    def settled_key(self, record: Record) -> Hashable | None:
        try:
            prediction = self.read(record)
        except ValueError:
            return None
        is_open = prediction.failure in ("error", "too_long", "no_prediction")
        return None if is_open else prediction.key
