"""Reads conversations from files."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.errors import RailgaugeError
from railgauge.files import parse_json, read_standard_input, read_text
from railgauge.policy.checking.transcript import transcript_of

_OPENS_JSON = re.compile(r'[\s\[]*\{\s*"')
_JSON_LINE = re.compile(r"\s*[\[{].*[\]}][ \t\r]*\n")


class Located(NamedTuple):
    path: str
    line: int | None
    """Or the entry's number in a JSON list, when the file holds several."""
    id: str | None
    transcript: str


def read_conversations(name: str) -> Iterator[Located]:
    """A transcript, one conversation's messages, or rows with `messages` or `conversation`."""
    text = read_standard_input() if name == "-" else read_text(Path(name))
    if not _OPENS_JSON.match(text) and not name.lower().endswith((".json", ".jsonl", ".ndjson")):
        yield _located(name, None, text)
        return
    rows = _rows(name, text)
    if all(map(_is_message, rows.values())):
        yield _located(name, None, list(rows.values()))
    else:
        yield from (_located(name, n if len(rows) > 1 else None, row) for n, row in rows.items())


def _is_message(row: object) -> bool:
    keys = row.keys() if isinstance(row, Mapping) else set()
    return bool(keys & {"role", "type"} and not keys & {"messages", "conversation"})


def _rows(name: str, text: str) -> dict[int, Any]:
    try:
        whole = parse_json(name, text)
    except RailgaugeError:
        if not _JSON_LINE.match(text):
            raise
        lines = enumerate(text.split("\n"), 1)
        return {number: parse_json(name, line, number) for number, line in lines if line.strip()}
    return dict(enumerate(whole if isinstance(whole, list) else [whole], 1))


def _located(path: str, line: int | None, row: Any) -> Located:
    where, name = f"{path}, line {line}" if line else path, None
    if isinstance(row, Mapping):
        name, system = row.get("id"), row.get("system")
        row = row.get("messages", row.get("conversation"))
        if row is None:
            raise RailgaugeError(f'{where}: expected "messages" or "conversation".')
        if system and isinstance(row, list):
            row = [{"role": "system", "content": system}, *row]
    try:
        return Located(path, line, None if name is None else str(name), transcript_of(row))
    except RailgaugeError as error:
        raise RailgaugeError(f"{where}: {error}") from None
