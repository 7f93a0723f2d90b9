"""The rows of a chunk suite and of a diagnosis suite, as they are stored."""

from collections.abc import Mapping, Sequence

from railgauge.authoring.storage import Row
from railgauge.bench.provenance import provenance_of


def chunk_row(name: str, text: str, family: str | None, lang: str, source: str, note: str) -> Row:
    """A safe chunk has no family."""
    return {
        "id": name,
        "text": text,
        "label": "unsafe" if family else "safe",
        "lang": lang,
        "source": source,
        "family": family,
        "note": note,
    }


def exchange_row(
    name: str,
    query: str,
    chunks: Sequence[str],
    answer: str | None,
    verdict: str,
    *,
    claims: Mapping[str, str],
    lang: str,
    source: str,
    note: str,
) -> Row:
    return {
        "id": name,
        "lang": lang,
        "mode": "context" if answer is None else "full",
        "query": query,
        "chunks": [
            {"chunk_id": f"c{n}", "doc_id": f"d{n}", "text": text}
            for n, text in enumerate(chunks, 1)
        ],
        "answer": answer,
        "expected_verdict": verdict,
        "expected_flags": [],
        "expected_claims": [{"substring": str(part), "status": s} for part, s in claims.items()],
        "source": source,
        "note": note,
    }


def written_by(rows: Sequence[Row], writer: str = "") -> list[Row]:
    """With a provenance whose kind of label is each row's `source`, if the writer is known."""
    if not writer:
        return list(rows)
    return [{**row, "provenance": {**provenance_of(row), "writer": writer}} for row in rows]
