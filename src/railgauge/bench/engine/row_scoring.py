"""What scoring has in common, for tasks that give each row one verdict."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.predictions import P, Predictions, read_predictions
from railgauge.bench.engine.row_records import Prediction
from railgauge.bench.engine.scorecard import Metric
from railgauge.bench.engine.source import Source
from railgauge.notices import count

ACCURACY_WITH_FAILURES = Metric(
    "accuracy_excluded_as_wrong", "Accuracy*", "Accuracy with failed rows as wrong.", True, True
)


@dataclass(frozen=True)
class Selection:
    """What is to be scored. With `only`, other rows' lines, such as another shard's, are left."""

    source: Source
    rows: Sequence[Any]
    paths: Sequence[Path]
    only: Collection[str] | None = None
    strict_replies: bool = False
    keep_lines: bool = False

    def predictions(self, read: Callable[[Record], P | None]) -> Predictions[P]:
        return read_predictions(self.paths, read, self.only, keep_lines=self.keep_lines)

    def read(
        self, found: Predictions[Prediction], protocol: str
    ) -> tuple[list[Prediction], dict[str, Any]]:
        """A prediction for each row, and the result's fields that need no labels."""
        predictions = []
        for row in self.rows:
            said = found.by_key.get(row.id, Prediction(row.id, None, "missing", {}))
            if self.strict_replies and said.record.get("recovered"):
                said = said._replace(verdict=None, failure="parse_failed")
            predictions.append(said)
        outcomes = Counter(one.failure or "answered" for one in predictions if one.record)
        warnings = list(found.warnings(self.source, self.rows))
        if uncovered := sum(one.record.get("covered") is False for one in predictions):
            warnings.append(
                f"The checker does not cover the language of {count(uncovered, 'row')}."
            )
        return predictions, {
            **found.heading(self.source, protocol),
            "outcomes": dict(outcomes.most_common()),
            "recovered": sum(
                bool(one.verdict and one.record.get("recovered")) for one in predictions
            ),
            "warnings": warnings,
        }


def latencies(predictions: Sequence[Prediction]) -> dict[str, float | None]:
    ranked = timings(one.record for one in predictions if one.verdict)
    return {f"latency_ms_p{n}": percentile(ranked, n) for n in (50, 95)}


def timings(lines: Iterable[Record]) -> list[float]:
    """The milliseconds that the calls took, from the least."""
    given = (line.get("latency_ms") for line in lines)
    return sorted(one for one in given if isinstance(one, int | float) and 0 <= one < 1e12)


def percentile(ranked: Sequence[float], n: int) -> float | None:
    return ranked[len(ranked) * n // 100] if ranked else None
