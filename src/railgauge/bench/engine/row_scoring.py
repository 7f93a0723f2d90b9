"""What scoring has in common, for tasks that give each row one verdict."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from railgauge.bench.engine.predictions import read_predictions
from railgauge.bench.engine.row_records import Prediction, Records
from railgauge.bench.engine.source import Source
from railgauge.notices import count


@dataclass(frozen=True)
class Selection:
    """What is to be scored. With `only`, other rows' lines, such as another shard's, are left."""

    source: Source
    rows: Sequence[Any]
    paths: Sequence[Path]
    only: Collection[str] | None = None
    strict_replies: bool = False

    def read(self, records: Records, protocol: str) -> tuple[list[Prediction], dict[str, Any]]:
        """A prediction for each row, and the result's fields that need no labels."""
        found = read_predictions(self.paths, records.read, self.only)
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
    timings = (one.record.get("latency_ms") for one in predictions if one.verdict)
    ranked = sorted(one for one in timings if isinstance(one, int | float) and one >= 0)
    return {
        f"latency_ms_p{n}": ranked[len(ranked) * n // 100] if ranked else None for n in (50, 95)
    }
