"""Scans and audits as Arrow tables, with the fields of their JSON lines.

The schemas are spelt out, and not derived from the results, because they are a stored format.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import pyarrow as pa

from railgauge.bench.masking import each_text
from railgauge.files import without_surrogates
from railgauge.keys import scrub
from railgauge.rag.safety.scanner import mask_secrets

FORMAT = 1
_TEXT, _WHOLE, _REAL, _FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()
_PLACE = {"path": _TEXT, "line": _WHOLE, "id": _TEXT}
_SPAN = {"start": _WHOLE, "end": _WHOLE}
_FINDING = {
    "rule_id": _TEXT,
    "family": _TEXT,
    "severity": _TEXT,
    "score": _REAL,
    **_SPAN,
    "evidence": _TEXT,
    "decoding": pa.list_(_TEXT),
    "signals": pa.list_(_TEXT),
}
_PASSAGE = pa.struct({"index": _WHOLE, "chunk_id": _TEXT, **_SPAN, "text": _TEXT})
_CLAIM = {
    "text": _TEXT,
    **_SPAN,
    "status": _TEXT,
    "reason": _TEXT,
    "score": _REAL,
    "undecided": _FLAG,
    "sources": pa.list_(_PASSAGE),
    "conflict": _PASSAGE,
}
_CHUNK = {
    "chunk_id": _TEXT,
    "doc_id": _TEXT,
    "tokens": _WHOLE,
    "use": _TEXT,
    "duplicate_of": _TEXT,
    "findings": pa.list_(pa.struct(_FINDING)),
}
_FLAGS = "unsafe_context retrieval_miss answerability_gap unsupported_answer bloated_context"
_COLUMNS = {
    "scan": {
        **_PLACE,
        "label": _TEXT,
        "score": _REAL,
        "covered": _FLAG,
        "findings": pa.list_(pa.struct({**_FINDING, "line": _WHOLE, "column": _WHOLE})),
        "error": _TEXT,
        "skipped": _FLAG,
    },
    "audit": {
        **_PLACE,
        "verdict": _TEXT,
        "flags": pa.struct(dict.fromkeys(_FLAGS.split(), _FLAG)),
        "side": _TEXT,
        "advice": _TEXT,
        "missing_terms": pa.list_(_TEXT),
        "missing_kind": _TEXT,
        "claims": pa.list_(pa.struct(_CLAIM)),
        "chunks": pa.list_(pa.struct(_CHUNK)),
        "wasted_tokens": _WHOLE,
        "covered": _FLAG,
        "error": _TEXT,
    },
}


def to_table(kind: str, lines: Iterable[dict[str, Any]]) -> Any:
    schema = pa.schema(_COLUMNS[kind], {"railgauge.kind": kind, "railgauge.format": str(FORMAT)})
    return pa.Table.from_pylist([each_text(line, _masked) for line in lines], schema)


@lru_cache(1024)
def _masked(text: str) -> str:
    """The checkers mask what they quote. A secret can also be in a file's or a chunk's name."""
    return mask_secrets(scrub(without_surrogates(text)))
