"""The chunk_safety task, as the engine runs it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from railgauge.bench.chunks import subjects
from railgauge.bench.chunks.judge import wording
from railgauge.bench.chunks.scoring import RECORDS, score_chunks
from railgauge.bench.engine.subjects import Subject, Wording
from railgauge.bench.row_task import RowTask


class ChunkTask(RowTask):
    protocol = "per_chunk"
    file_prefix = "chunks"
    records = RECORDS
    calling = subjects.CALLING
    score = staticmethod(score_chunks)

    def wording(self, prompts: Path | None) -> Wording:
        return wording(prompts or Path(__file__).parent)

    def own_subject(self, entry: Mapping[str, Any], kind: str) -> Subject | None:
        if entry.get("name") == "scanner" and kind == "generic":
            return subjects.built_in_scanner()
        return subjects.classifier(entry) if kind == "classifier" else None
