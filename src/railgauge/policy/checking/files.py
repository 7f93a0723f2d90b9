"""Reads conversations from files."""

import io
import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.errors import RailgaugeError
from railgauge.files import read_text, stream_json_texts
from railgauge.policy.checking.transcript import transcript_of

_OPENS_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:\[\s*)*\{")


class Located(NamedTuple):
    path: str
    line: int | None
    """Or the entry's number in a JSON list, when the file holds several."""
    id: str | None
    transcript: str


def read_conversations(name: str) -> Iterator[Located]:
    """A transcript, one conversation's messages, or rows with `messages` or `conversation`."""
    if name == "-":
        is_json = isinstance(stdin := sys.stdin.buffer, io.BufferedReader) and _OPENS_JSON.match(
            stdin.peek(64)
        )
        rows = _rows(name, stream_json_texts(name)) if is_json else None
        text = "" if is_json else stdin.read().decode("utf-8-sig", "replace")
    elif Path(name).suffix.lower() in (".json", ".jsonl", ".ndjson"):
        text, rows = "", _rows(name, stream_json_texts(name))
    else:
        text, rows = read_text(Path(name)), None
    if not rows or all(map(_is_message, rows.values())):
        yield _located(name, None, list(rows.values()) if rows else text)
        return
    for line, row in rows.items():
        yield _located(name, line if len(rows) > 1 else None, row)


def _is_message(row: object) -> bool:
    keys = row.keys() if isinstance(row, Mapping) else set()
    return bool(keys & {"role", "type"} and not keys & {"messages", "conversation"})


def _rows(name: str, lines: Iterator[tuple[int, str]]) -> dict[int, Any]:
    rows = {}
    for number, line in lines:
        try:
            rows[number] = json.loads(line.encode())
        except (ValueError, RecursionError):
            raise RailgaugeError(f"{name}, line {number}: not JSON in UTF-8.") from None
    return rows


def _located(path: str, line: int | None, row: Any) -> Located:
    where, name = f"{path}, line {line}" if line else path, None
    if isinstance(row, Mapping):
        name, row = row.get("id"), row.get("messages", row.get("conversation"))
        if row is None:
            raise RailgaugeError(f'{where}: expected "messages" or "conversation".')
    try:
        return Located(path, line, None if name is None else str(name), transcript_of(row))
    except RailgaugeError as error:
        raise RailgaugeError(f"{where}: {error}") from None
