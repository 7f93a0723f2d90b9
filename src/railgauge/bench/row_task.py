"""What the two RAG tasks have in common: a row goes in, and a verdict comes out."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from railgauge.bench.engine.functions import Calling, engine_file, given_function
from railgauge.bench.engine.journal import Record, fingerprint
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.row_records import Answer, Item, Records
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.scorecard import Scorecard
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import ChatModel, Subject, Wording
from railgauge.bench.masking import masked
from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome
from railgauge.models.spec import BUILT_IN_TYPES, entry_of, implied_type, make_spec


class RowTask(ABC):
    """A row has `id`, `truth`, and `text`, which is all that a checker is shown."""

    protocol: str
    file_prefix: str
    records: Records
    calling: Calling

    def __init__(self, source: Source, rows: Sequence[Any], prompts: Path | None) -> None:
        self.source = source
        self._rows = rows
        self._wording = self.wording(prompts)
        self.groups = [
            [Item(row, source.positions.get(row.id, -1), fingerprint([row.text])[:16])]
            for row in rows
        ]

    @abstractmethod
    def wording(self, prompts: Path | None) -> Wording: ...

    @abstractmethod
    def own_subject(self, entry: Mapping[str, Any], kind: str) -> Subject | None:
        """The built-in checker, or another subject that only this task has."""

    @staticmethod
    @abstractmethod
    def score(selection: Selection) -> Scorecard: ...

    def subject(self, model: Any) -> Subject:
        if function := given_function(model, self.calling):
            return function
        entry = entry_of(model)
        if not isinstance(entry, Mapping):
            raise RailgaugeError(f"A model is a name, a config dict or a function, not {model!r}.")
        kind = implied_type(entry)
        if own := self.own_subject(entry, kind):
            return own
        if kind == "engine":
            return engine_file(str(entry.get("name")), self.calling)
        if kind not in BUILT_IN_TYPES or entry.get("name") in ("scanner", "auditor"):
            what = kind if kind not in BUILT_IN_TYPES else entry.get("name")
            raise RailgaugeError(
                f"For {self.source.task}, the type is api, generic or engine, or for chunks "
                f"classifier, not {what}."
            )
        return ChatModel(make_spec(entry), self._wording)

    def record(self, model: str, item: Item, answer: Answer) -> Record:
        record = self.records.write(model, item, answer)
        quoting = record.keys() & {"raw_reply", "findings", "claims", "advice", "error", "detail"}
        return record | {key: masked(record[key], item.row.text) for key in quoting}

    def summary(self, item: Item, answer: Answer) -> str:
        said = answer.verdict if answer.outcome is Outcome.ANSWERED else answer.outcome
        return f"{item.case_id}: {said}, truth {item.row.truth}"

    def settled_key(self, record: Record) -> Hashable | None:
        return self.records.settled_key(record)

    def result(self, journal: Path) -> Result:
        only = {row.id for row in self._rows}
        return self.score(Selection(self.source, self._rows, [journal], only)).result
