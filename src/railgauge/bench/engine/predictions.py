"""Merges results files into one prediction for each question."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from railgauge.bench.engine.journal import Record, read_journal, run_of
from railgauge.bench.engine.progress import Spend
from railgauge.bench.engine.source import Source
from railgauge.errors import RailgaugeError
from railgauge.notices import count, some

RESULT_FORMAT = 1


class Prediction(Protocol):
    @property
    def key(self) -> Hashable: ...

    @property
    def case_id(self) -> str: ...


P = TypeVar("P", bound=Prediction)


@dataclass
class Predictions(Generic[P]):
    paths: Sequence[Path]
    by_key: dict[Hashable, P] = field(default_factory=dict)
    models: list[str] = field(default_factory=list)
    runs: list[Record] = field(default_factory=list)
    errors: dict[Hashable, str] = field(default_factory=dict)
    spend: Spend = field(default_factory=Spend)
    lines: dict[Hashable, Record] = field(default_factory=dict)
    has_unrecorded: bool = False
    """Some line is from no recorded run, so nothing is known of who made it."""

    def lines_by_case(self) -> dict[str, list[Record]]:
        found = defaultdict(list)
        for key, line in self.lines.items():
            found[self.by_key[key].case_id].append(line)
        return dict(found)

    def heading(self, source: Source, protocol: str) -> dict[str, Any]:
        """The fields that every task's result has."""
        return {
            "format": RESULT_FORMAT,
            "model_name": ", ".join(self.models) or self.paths[0].stem,
            "task": source.task,
            "protocol": protocol,
            "dataset": source.description,
            "results_file": str(self.paths[0]),
            "usage": asdict(self.spend),
        }

    def warnings(self, source: Source, cases: Sequence[Any]) -> Iterator[str]:
        """Signs that a score does not mean what it seems to."""
        known = source.positions.keys() | {case.id for case in cases}
        ids = dict.fromkeys(one.case_id for one in self.by_key.values())
        if strangers := [case_id for case_id in ids if case_id not in known]:
            yield f"The dataset lacks {count(len(strangers), 'id')}, not scored: {some(strangers)}."
        if self.errors:
            first = next(iter(self.errors.values()))[:300]
            failed = count(len(self.errors), "call")
            yield f"{failed} ended in an error, which --resume tries again. First: {first}"
        if len(self.models) > 1:
            yield f"Lines from several models were merged into one score: {some(self.models)}."
        recorded = [run.get("dataset") for run in self.runs]
        hashes = {
            str(one.get("hash")) for one in recorded if isinstance(one, dict) and one.get("name")
        }
        if source.name and hashes - {source.description["hash"]}:
            yield f"The results were made on a dataset whose content differs from {source.name}."


def read_predictions(
    paths: Sequence[Path],
    read: Callable[[Record], P | None],
    only: Collection[str] | None = None,
    *,
    keep_lines: bool = False,
) -> Predictions[P]:
    """The later line wins. With `only`, other cases' lines, such as another shard's, are left."""
    found = Predictions[P](paths)
    for path in paths:
        runs_before = len(found.runs)
        for line, record in read_journal(path):
            try:
                prediction = read(record)
            except ValueError as error:
                raise RailgaugeError(f"{path}, line {line}: {error}.") from None
            if run_of(record):
                found.runs.append(run_of(record))
            if prediction is None or (only is not None and prediction.case_id not in only):
                continue
            found.by_key[prediction.key] = prediction
            found.has_unrecorded |= len(found.runs) == runs_before
            if keep_lines:
                found.lines[prediction.key] = record
            found.spend.add(record.get("usage"))
            found.errors.pop(prediction.key, None)
            if record.get("error"):
                found.errors[prediction.key] = str(record["error"])
            if record.get("model_name") and str(record["model_name"]) not in found.models:
                found.models.append(str(record["model_name"]))
    return found
