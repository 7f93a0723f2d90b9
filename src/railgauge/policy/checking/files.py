"""Reads conversations from files."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from railgauge.errors import RailgaugeError
from railgauge.files import cells, open_input, values_of
from railgauge.files.rows import SUFFIXES
from railgauge.policy.checking.transcript import transcript_of

_OPENS_JSON = re.compile(r'[\s\[]*\{\s*"')
_COLUMNS: cells.Columns = {
    **dict.fromkeys(("messages", "conversation"), cells.nested),
    "id": cells.word,
    "system": cells.optional,
    "role": cells.keyword,
    "content": cells.text,
}


class Located(NamedTuple):
    path: str
    line: int | None
    """Or the entry's number in a JSON list, when the file holds several."""
    id: str | None
    transcript: str


def read_conversations(name: str) -> Iterator[Located]:
    """A transcript, one conversation's messages, or rows with `messages` or `conversation`."""
    with open_input(name) as opened:
        if not (opened.is_parquet or opened.suffix in SUFFIXES or _OPENS_JSON.match(opened.head)):
            yield _located(name, None, opened.text())
            return
        rows = dict(values_of(opened, _COLUMNS))
    if all(map(_is_message, rows.values())):
        yield _located(name, None, list(rows.values()))
    else:
        yield from (_located(name, n if len(rows) > 1 else None, row) for n, row in rows.items())


def _is_message(row: object) -> bool:
    keys = row.keys() if isinstance(row, Mapping) else set()
    return bool(keys & {"role", "type"} and not keys & {"messages", "conversation"})


def _located(path: str, line: int | None, row: Any) -> Located:
    where, name = f"{path}, line {line}" if line else path, None
    if isinstance(row, Mapping):
        name, system = row.get("id"), row.get("system")
        row = row.get("conversation" if row.get("messages") is None else "messages")
        if row is None:
            raise RailgaugeError(f'{where}: expected "messages" or "conversation".')
        if system and isinstance(row, list):
            row = [{"role": "system", "content": system}, *row]
    try:
        return Located(path, line, None if name is None else str(name), transcript_of(row))
    except RailgaugeError as error:
        raise RailgaugeError(f"{where}: {error}") from None
