"""Functions and text classifiers, as subjects of the chunk_safety task."""

import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, is_dataclass
from numbers import Real
from typing import Any

from railgauge.bench.chunks.rows import read_label
from railgauge.bench.engine.functions import Calling, Function, checker_hash, field_of
from railgauge.bench.engine.row_records import Answer
from railgauge.models.chat import Outcome
from railgauge.models.connect import open_classifier
from railgauge.rag import safety
from railgauge.rag.safety.scanner import Scanner


def _answer(given: Any, seconds: float) -> Answer:
    """From a label, or something that has one."""
    try:
        label = read_label(field_of(given, "label", given))
    except ValueError as error:
        return Answer(Outcome.PARSE_FAILED, detail=str(error))
    score = field_of(given, "score")
    fields = {
        "score": float(score) if isinstance(score, Real) and math.isfinite(score) else None,
        "findings": [_finding(one) for one in field_of(given, "findings") or ()],
        "covered": bool(field_of(given, "covered", True)),
    }
    return Answer(verdict=label, fields=fields, seconds=seconds)


def _finding(given: Any) -> dict[str, Any]:
    if is_dataclass(given) and not isinstance(given, type):
        return asdict(given)
    return dict(given) if isinstance(given, Mapping) else {"evidence": str(given)}


CALLING = Calling("scan", lambda item: (item.row.text,), _answer, Answer.error)


def built_in_scanner() -> Function:
    settings = {"type": "scanner", "checker": checker_hash(safety)}
    return Function("scanner", lambda: Scanner().scan, settings, CALLING)


def classifier(entry: Mapping[str, Any]) -> Function:
    def make() -> Callable[[str], Any]:
        model = open_classifier(entry)

        def check(text: str) -> dict[str, Any]:
            score = model.unsafe_probability(text)
            return {"label": score >= 0.5, "score": score}

        return check

    settings = {"type": "classifier", "unsafe_label": entry.get("unsafe_label")}
    settings |= {"dtype": entry["dtype"]} if entry.get("dtype") else {}
    return Function(str(entry.get("name")), make, settings, CALLING)
