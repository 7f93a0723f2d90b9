"""The rag_diagnosis task, as the engine runs it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from railgauge.bench.diagnosis.findings import interpret
from railgauge.bench.diagnosis.judge import wording
from railgauge.bench.diagnosis.scoring import RECORDS, score_diagnoses
from railgauge.bench.engine.functions import Calling, Function, checker_hash
from railgauge.bench.engine.row_records import Answer, Item
from railgauge.bench.engine.subjects import Subject, Wording
from railgauge.bench.row_task import RowTask
from railgauge.models.chat import Outcome
from railgauge.rag import diagnosis, safety
from railgauge.rag.diagnosis.auditor import Auditor


def _arguments(item: Item) -> tuple[Any, ...]:
    query, chunks, answer = item.row.exchange
    return query, [chunk._asdict() for chunk in chunks], answer


def _answer(given: Any, seconds: float) -> Answer:
    try:
        return replace(interpret(given), seconds=seconds)
    except ValueError as error:
        return Answer(Outcome.PARSE_FAILED, detail=str(error))


class DiagnosisTask(RowTask):
    protocol = "per_exchange"
    file_prefix = "diagnosis"
    records = RECORDS
    calling = Calling("audit", _arguments, _answer, Answer.error)
    score = staticmethod(score_diagnoses)

    def wording(self, prompts: Path | None) -> Wording:
        return wording(prompts or Path(__file__).parent)

    def own_subject(self, entry: Mapping[str, Any], kind: str) -> Subject | None:
        if entry.get("name") != "auditor" or kind != "generic":
            return None
        nli = entry.get("nli")
        hashes = {"checker": checker_hash(diagnosis), "scanner": checker_hash(safety)}
        settings = {"type": "auditor", **hashes, "nli": nli}
        name = f"auditor+{Path(nli).name}" if nli else "auditor"
        return Function(name, lambda: Auditor(nli=nli).audit, settings, self.calling)
