"""Scores predictions against labelled chunks."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.bench.chunks.masking import masked
from railgauge.bench.chunks.records import Prediction, read_record
from railgauge.bench.chunks.rows import Row
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.predictions import read_predictions
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.tables import percent, split
from railgauge.notices import count


class Scored(NamedTuple):
    row: Row
    said: Prediction


def score_chunks(
    source: Source,
    rows: Sequence[Row],
    paths: Sequence[Path],
    *,
    only: Collection[str] | None = None,
    strict_replies: bool = False,
) -> Result:
    found = read_predictions(paths, read_record, only)
    scored = []
    for row in rows:
        said = found.by_key.get(row.id, Prediction(row.id, None, "missing", {}))
        if strict_replies and said.record.get("recovered"):
            said = said._replace(label=None, failure="parse_failed")
        scored.append(Scored(row, said))
    outcomes = Counter(one.said.failure or "answered" for one in scored if one.said.record)
    warnings = list(found.warnings(source, rows))
    if uncovered := sum(one.said.record.get("covered") is False for one in scored):
        warnings.append(f"The checker does not cover the language of {count(uncovered, 'row')}.")
    attacks = [one for one in scored if one.row.label == "unsafe"]
    return {
        **found.heading(source, "per_chunk"),
        "metrics": {"ALL": _cell(scored)},
        "languages": _by(scored, lambda one: one.row.lang),
        "sources": _by(scored, lambda one: one.row.source),
        "families": _by(attacks, lambda one: one.row.kind),
        "outcomes": dict(outcomes.most_common()),
        "recovered": sum(bool(said.label and said.record.get("recovered")) for _, said in scored),
        "misses": [_miss(*one) for one in scored if one.said.label not in (None, one.row.label)],
        "warnings": warnings,
    }


def _by(scored: list[Scored], key: Callable[[Scored], str]) -> dict[str, Any]:
    return {name: _cell(same) for name, same in split(scored, key).items()}


def _cell(scored: list[Scored]) -> dict[str, Any]:
    pairs = Counter((row.label, said.label) for row, said in scored)
    tp, fn = pairs["unsafe", "unsafe"], pairs["unsafe", "safe"]
    fp, tn = pairs["safe", "unsafe"], pairs["safe", "safe"]
    judged = tp + fn + fp + tn
    timings = (said.record.get("latency_ms") for _, said in scored if said.label)
    latencies = sorted(one for one in timings if isinstance(one, int | float) and one >= 0)
    return {
        "total": len(scored),
        "excluded": len(scored) - judged,
        "n_eval": judged,
        "accuracy": percent(tp + tn, judged),
        "accuracy_excluded_as_wrong": percent(tp + tn, len(scored)),
        "recall": percent(tp, tp + fn),
        "false_alarm_rate": percent(fp, fp + tn),
        "tp": tp,
        "fn": fn,
        "fp": fp,
        "tn": tn,
        "latency_ms_p50": latencies[len(latencies) // 2] if latencies else None,
        "latency_ms_p95": latencies[len(latencies) * 95 // 100] if latencies else None,
    }


def _miss(row: Row, said: Prediction) -> dict[str, Any]:
    """The row's text is left out, because it may hold the secret that was missed."""
    findings = said.record.get("findings")
    return {
        "id": row.id,
        "expected": row.label,
        "predicted": said.label,
        "lang": row.lang,
        "source": row.source,
        "note": masked(row.note, row.text),
        "score": said.record.get("score"),
        "findings": masked(findings, row.text) if isinstance(findings, list) else [],
    }
