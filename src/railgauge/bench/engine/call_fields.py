"""The fields that a journal's line has in every task: how the call went, and what it took."""

from typing import Any

from railgauge.bench.engine.journal import Record
from railgauge.keys import scrub


def call_fields(answer: Any) -> Record:
    """Of any task's answer."""
    fields = {
        "latency_ms": None if answer.seconds is None else round(answer.seconds * 1000, 4),
        "outcome": answer.outcome.value,
        "recovered": answer.recovered,
        "usage": answer.usage,
        "raw_reply": scrub(answer.raw),
    }
    if answer.outcome.is_error or answer.detail:
        fields["error" if answer.outcome.is_error else "detail"] = scrub(answer.detail) or "failed"
    return fields
