"""One row of a file, whatever the file's form."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from railgauge.files import faults
from railgauge.files.decoding import first_surrogate
from railgauge.files.json_stream import json_cause


class Row(NamedTuple):
    """A line of JSON Lines stays unparsed in `text`, so that a worker can parse it."""

    line: int
    """In a JSON list or Parquet, the entry's number."""
    text: str | None = None
    parsed: Any = None
    error: str | None = None

    def value(self) -> Any:
        """Raises ValueError, whose message says what is wrong with the row."""
        if self.error:
            raise ValueError(self.error)
        return self.parsed if self.text is None else parse_line(self.text)

    def as_json(self) -> "Row":
        """With the value as text, which has a size and can be sent anywhere."""
        if self.error or self.text is not None:
            return self
        try:
            return Row(self.line, json.dumps(self.parsed, default=_plain))
        except RecursionError:
            return Row(self.line, error=faults.TOO_DEEP)


def _plain(value: object) -> str | None:
    """Parquet may hold text as bytes, and has dates and decimals."""
    with suppress(UnicodeError):
        return value.decode() if isinstance(value, bytes) else str(value)
    return None


def parse_line(text: str) -> Any:
    """Raises ValueError."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        pass  # The standard parser is slower, but reads NaN and half characters, as Python writes.
    if first_surrogate(text) is not None:
        raise ValueError(faults.NOT_TEXT)
    try:
        return json.loads(text.removeprefix("\ufeff"))  # Files were joined, each with its mark.
    except (ValueError, RecursionError) as error:
        column = f", column {error.pos + 1}" if isinstance(error, json.JSONDecodeError) else ""
        raise ValueError(f"not JSON on one line ({json_cause(error)}{column})") from None
