"""Writes rows in each form that people save them in."""

import csv
import gzip
import io
import json
from pathlib import Path

import pyarrow
import pyarrow.parquet


def lines(rows, **options):
    return "".join(json.dumps(row, ensure_ascii=False, **options) + "\n" for row in rows)


def table(rows, delimiter=",", write=json.dumps, header=str, above=""):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(map(header, rows[0]))
    for row in rows:
        cells = (row[name] for name in rows[0])
        writer.writerow(write(one) if isinstance(one, list | dict) else one for one in cells)
    return above + out.getvalue()


def typed(value):
    """As a person types a list of numbers."""
    is_numbers = isinstance(value, list) and all(isinstance(one, int) for one in value)
    return ", ".join(map(str, value)) if is_numbers else json.dumps(value)


def parquet(rows):
    out = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), out)
    return out.getvalue()


def spreadsheet(rows):
    text = table(
        rows,
        ";",
        typed,
        lambda name: name.replace("_", " ").title() + " ",
        "Export, May;;\r\n;;\r\n",
    )
    return (text + ";;\r\n\r\n").encode("utf-8-sig")


FORMS = {
    "mark.jsonl": lambda rows: lines(rows).encode("utf-8-sig"),
    "joined.jsonl": lambda rows: b"".join(lines([row]).encode("utf-8-sig") for row in rows),
    "utf16.jsonl": lambda rows: lines(rows).encode("utf-16"),
    "utf16be.jsonl": lambda rows: lines(rows).encode("utf-16-be"),
    "sjis.jsonl": lambda rows: lines(rows).encode("cp932"),
    "crlf.JSONL": lambda rows: ("\n" + lines(rows)).replace("\n", "\r\n \r\n").encode(),
    "cr.ndjson": lambda rows: lines(rows).replace("\n", "\r").encode(),
    "list.jsonl": lambda rows: json.dumps(rows).encode(),
    "list.json": lambda rows: json.dumps(rows, indent="\t", ensure_ascii=False).encode("utf-16"),
    "lines.json": lambda rows: lines(rows).encode(),
    "jq.jsonl": lambda rows: lines(rows, indent=2).encode(),
    "rows.jsonl.gz": lambda rows: gzip.compress(lines(rows).encode()),
    "packed.jsonl": lambda rows: b"".join(gzip.compress(lines([row]).encode()) for row in rows),
    "list.json.gz": lambda rows: gzip.compress(json.dumps(rows).encode()),
    "rows.parquet": parquet,
    "rows.parquet.gz": lambda rows: gzip.compress(parquet(rows)),
    "rows.csv": lambda rows: table(rows).encode(),
    "pandas.csv.gz": lambda rows: gzip.compress(table(rows, write=repr).encode()),
    "excel.csv": spreadsheet,
    "sjis.csv": lambda rows: table(rows, above="sep=,\r\n").encode("cp932"),
    "unicode.tsv": lambda rows: table(rows, "\t").encode("utf-16"),
}


def save(form, rows):
    Path(form).write_bytes(FORMS[form](rows))
    return form
