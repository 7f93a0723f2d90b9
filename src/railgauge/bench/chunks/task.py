"""The chunk_safety task, as the engine runs it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from railgauge.bench.chunks import subjects
from railgauge.bench.chunks.judge import Judge
from railgauge.bench.chunks.masking import masked
from railgauge.bench.chunks.records import Answer, Item, settled_key, write_record
from railgauge.bench.chunks.rows import Row
from railgauge.bench.chunks.scoring import score_chunks
from railgauge.bench.engine.journal import Record, fingerprint
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import ChatModel, Subject, Wording
from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome
from railgauge.models.spec import BUILT_IN_TYPES, implied_type, make_spec


class ChunkTask:
    protocol = "per_chunk"
    file_prefix = "chunks"
    settled_key = staticmethod(settled_key)

    def __init__(self, source: Source, rows: list[Row], prompts: Path | None) -> None:
        self.source = source
        self._rows = rows
        self._judge = Judge(prompts)
        self.groups = [
            [Item(row, source.positions.get(row.id, -1), fingerprint([row.text])[:16])]
            for row in rows
        ]

    def subject(self, model: Any) -> Subject:
        if callable(function := getattr(model, "scan", model)):
            name = getattr(model, "__name__", type(model).__name__)
            return subjects.Function(name, lambda: function, {"type": "function"})
        entry = {"name": os.fspath(model)} if isinstance(model, str | os.PathLike) else model
        if not isinstance(entry, Mapping):
            raise RailgaugeError(f"A model is a name, a config dict or a function, not {model!r}.")
        kind, name = implied_type(entry), str(entry.get("name"))
        if name == "scanner" and kind == "generic":
            return subjects.built_in_scanner()
        if kind == "engine":
            return subjects.engine_file(name)
        if kind == "classifier":
            return subjects.classifier(entry)
        if kind not in BUILT_IN_TYPES:
            raise RailgaugeError(
                f"For chunks, the type is api, generic, classifier or engine, not {kind}."
            )
        judge = self._judge
        wording = Wording(judge.prompt, judge.read, fingerprint([judge.system]), 60)
        return ChatModel(make_spec(entry), wording)

    def record(self, model: str, item: Item, answer: Answer) -> Record:
        record = write_record(model, item, answer)
        quoting = record.keys() & {"raw_reply", "findings", "error", "detail"}
        return record | {key: masked(record[key], item.row.text) for key in quoting}

    def summary(self, item: Item, answer: Answer) -> str:
        said = answer.label if answer.outcome is Outcome.ANSWERED else answer.outcome
        return f"{item.row.id}: {said}, truth {item.row.label}"

    def result(self, journal: Path) -> Result:
        return score_chunks(self.source, self._rows, [journal], only={row.id for row in self._rows})
