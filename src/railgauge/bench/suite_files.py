"""Reads a suite's rows from a file in any form. They are checked elsewhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.files import BadFile, cells, form_of, open_input, values_of
from railgauge.rag.diagnosis.fields import ANSWER, CHUNKS, QUERY

COLUMNS: cells.Columns = {
    **dict.fromkeys(("conversation", "policy", "text", "framework", "note"), cells.text),
    **dict.fromkeys(("id", "level", "domain", "source", "family"), cells.word),
    **dict.fromkeys(("label", "lang", "mode", "expected_verdict"), cells.keyword),
    "ground_truth_violations": cells.numbers,
    **dict.fromkeys((*QUERY, *ANSWER), cells.optional),
    **dict.fromkeys(("rubric", "failure_mode_metadata", *CHUNKS), cells.nested),
    **dict.fromkeys(("expected_flags", "expected_claims", "provenance"), cells.nested),
}


class Contents(NamedTuple):
    metadata: dict[str, Any]
    rows: list[Any]
    lines: Sequence[int] = ()
    """Of the rows, in a form that has lines."""


def read_suite(path: Path) -> Contents:
    with open_input(path) as opened:
        form = form_of(opened, COLUMNS)
        found = list(values_of(opened, COLUMNS))
    lines, rows = [line for line, _ in found], [row for _, row in found]
    if form == "csv":  # An empty cell is a field that the row does not have.
        rows = [_without_empty(row) for row in rows]
    elif len(rows) == 1 and isinstance(whole := rows[0], dict):
        if isinstance(whole.get("data"), list):
            return Contents(whole.get("metadata") or {}, whole["data"])
        if form == "json" and whole.keys().isdisjoint(COLUMNS.keys() - {"id", "source", "note"}):
            raise BadFile(path, 'expected a list of cases, or {"data": [cases]}.')
    return Contents({}, rows, lines if form in ("lines", "csv") else ())


def _without_empty(row: dict[str, Any]) -> dict[str, Any]:
    """A summary has no question and a miss no chunks, but both still need the field."""
    return {name: v for name, v in row.items() if v is not None} | {
        name: "" if name in QUERY else [] for name in (*QUERY, *CHUNKS) if row.get(name, 0) is None
    }
