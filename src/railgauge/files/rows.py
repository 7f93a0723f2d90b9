"""The rows of JSON Lines, a JSON list, CSV or Parquet. The content tells which, before the name."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from railgauge.files import faults, tables
from railgauge.files.cells import Columns
from railgauge.files.faults import BadFile
from railgauge.files.json_stream import JsonStream, held_entries
from railgauge.files.opening import Opened
from railgauge.files.row import Row

Form = Literal["lines", "json", "csv", "parquet"]
LINES_SUFFIXES = (".jsonl", ".ndjson")
CSV_SUFFIXES = (".csv", ".tsv")
SUFFIXES = (".json", *LINES_SUFFIXES, *CSV_SUFFIXES)
_OPENS_JSON = re.compile(r'\s*+(?:\[\s*+)*+(?:\{\s*+["}]|\]\s*+\Z)|\s*+\[\s*+"')
_JSON_ROW = re.compile(r'\s*+(?:[\[{]|"[^"]*+"\n)')


def form_of(opened: Opened, columns: Columns) -> Form:
    if opened.is_parquet:
        return "parquet"
    head = opened.head
    if not _OPENS_JSON.match(head):
        is_unnamed = opened.suffix not in SUFFIXES and not _JSON_ROW.match(head)
        if opened.suffix in CSV_SUFFIXES or (is_unnamed and tables.find_header(opened, columns)):
            return "csv"
        return "json" if opened.suffix == ".json" else "lines"
    return "json" if _is_one_document(head, opened.suffix) else "lines"


def _is_one_document(head: str, suffix: str) -> bool:
    """Told by the first two lines, either of which may be corrupt."""
    first, _, rest = head.lstrip().partition("\n")
    first, second = first.rstrip(), rest.lstrip().partition("\n")[0].rstrip()
    runs_on = first.endswith(("[", "{", ",", ":"))
    if first.startswith("["):
        return not (first.endswith("]") and second.startswith(("[", "{")))
    if not runs_on and second.startswith("{") and "}" in (first[-1], second[-1]):
        return False
    if suffix in LINES_SUFFIXES:
        return first == "{" and bool(second)
    return suffix == ".json" or runs_on


def rows_of(opened: Opened, columns: Columns, *, held: bool = False) -> Iterator[Row]:
    """A bad row comes with its error, and the rest follow. Raises BadFile where they cannot.

    `columns` are those that the caller reads. With `held`, it keeps every row, and all its fields.
    """
    if held:
        opened.hold()
    form = form_of(opened, columns)
    rows: Iterator[Row]
    if form == "parquet":
        rows = tables.parquet_rows(opened, columns, narrow=not held)
    elif form == "csv":
        rows = tables.csv_rows(opened, columns)
    elif form == "json":
        entries = (
            held_entries(opened) if held else JsonStream(opened, faults.LONGEST_TEXT).entries()
        )
        rows = (Row(number, parsed=entry) for number, entry in enumerate(entries, 1))
    else:
        rows = (Row(number, line) for number, line in opened.lines() if not line.isspace())
    return rows


def values_of(opened: Opened, columns: Columns) -> Iterator[tuple[int, Any]]:
    """Each row's line and value, for callers that need them all: the first bad one is raised."""
    for row in rows_of(opened, columns, held=True):
        try:
            value = row.value()
        except ValueError as error:
            raise BadFile(opened.name, str(error), row.line) from None
        yield row.line, value
