"""Merges results files into one prediction for each question."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from railgauge.bench.engine.journal import Record, read_journal, run_of
from railgauge.bench.engine.progress import Spend
from railgauge.bench.policy.records import Prediction, read_record
from railgauge.errors import RailgaugeError


@dataclass
class Predictions:
    paths: Sequence[Path]
    by_key: dict[tuple[str, int | None], Prediction] = field(default_factory=dict)
    models: list[str] = field(default_factory=list)
    runs: list[Record] = field(default_factory=list)
    errors: dict[tuple[str, int | None], str] = field(default_factory=dict)
    spend: Spend = field(default_factory=Spend)


def read_predictions(paths: Sequence[Path], only: Collection[str] | None = None) -> Predictions:
    """The later line wins. With `only`, other cases' lines, such as another shard's, are left."""
    found = Predictions(paths)
    for path in paths:
        for line, record in read_journal(path):
            try:
                prediction = read_record(record)
            except ValueError as error:
                raise RailgaugeError(f"{path}, line {line}: {error}.") from None
            if run_of(record):
                found.runs.append(run_of(record))
            if prediction is None or (only is not None and prediction.case_id not in only):
                continue
            key = prediction.case_id, prediction.rule
            found.by_key[key] = prediction
            found.spend.add(record.get("usage"))
            found.errors.pop(key, None)
            if record.get("error"):
                found.errors[key] = str(record["error"])
            if record.get("model_name") and str(record["model_name"]) not in found.models:
                found.models.append(str(record["model_name"]))
    return found
