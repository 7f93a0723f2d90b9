"""What is read from a file and sent to be checked, here or in another process."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from railgauge.files import Opened, cells, rows_of
from railgauge.rag.safety.scanner import mask_secrets


class Piece(NamedTuple):
    """A whole document, one row as JSON, or why there is neither. Its fields are plain values."""

    path: str
    line: int | None = None
    """None for a document."""
    text: str = ""
    error: str | None = None
    skipped: bool = False


def size_of(piece: Piece) -> int:
    return len(piece.text)


def row_pieces(opened: Opened, columns: cells.Columns) -> Iterator[Piece]:
    for row in rows_of(opened, columns):
        line, text, _, error = row.as_json()
        yield Piece(opened.name, line, text or "", error)


def row_id(name: Any) -> str | None:
    return None if name is None else mask_secrets(str(name))
