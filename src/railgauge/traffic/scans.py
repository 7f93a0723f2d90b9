"""Scans files, folders, rows and standard input."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import IO, Any

from railgauge.errors import RailgaugeError
from railgauge.files import STDIN, BadFile, NotText, Opened, cells, open_input, parse_line
from railgauge.files.folders import is_folder, walk_folder
from railgauge.files.rows import CSV_SUFFIXES, LINES_SUFFIXES, form_of
from railgauge.files.tables import find_header
from railgauge.rag.safety.findings import ScanResult
from railgauge.rag.safety.scanner import MAX_CHARACTERS, Scanner
from railgauge.traffic.pieces import Piece, row_id, row_pieces, size_of
from railgauge.workers import in_batches

_BINARY = "a binary file"


@dataclass(frozen=True, slots=True, kw_only=True)
class Scanned:
    """A file, or one row of one. Without a result, `error` says why."""

    path: str
    line: int | None = None
    id: str | None = None
    result: ScanResult | None = None
    positions: tuple[tuple[int, int], ...] = ()
    """Each finding's line and column in the file, from 1. For a row, the row's start."""
    error: str | None = None
    skipped: bool = False
    """A binary file, or a link to another folder, met in a folder."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled as dataclasses are, a result would cost a tenth of what its scan does."""
        result = self.result and _VERDICT(self.result)
        return _unpickled, (result, *_PLACE(self))


_VERDICT = attrgetter("label", "score", "findings", "covered")
_PLACE = attrgetter("path", "line", "id", "positions", "error", "skipped")


def _unpickled(result: Any, *place: Any) -> Scanned:
    if result:
        label, score, findings, covered = result
        result = ScanResult(label=label, score=score, findings=findings, covered=covered)
    path, line, name, at, error, skipped = place
    return Scanned(
        path=path, line=line, id=name, result=result, positions=at, error=error, skipped=skipped
    )


def scan_files(
    names: Iterable[str], scanner: Scanner | None, *, field: str, jsonl: bool, workers: int
) -> Iterator[Scanned]:
    """`railgauge.scan_paths`, on this machine."""
    pieces = (piece for name in names for piece in walk(name, field, jsonl))
    return in_batches(partial(scan_piece, scanner or Scanner(), field), pieces, size_of, workers)


def read_pieces(
    name: str,
    file: IO[bytes] | None = None,
    *,
    field: str = "text",
    jsonl: bool = False,
    walked: bool = False,
) -> Iterator[Piece]:
    """One file's texts. `file` is read in the name's place. A fault is a piece, never raised.

    `walked` says that the file was met in a folder, and not named by the user.
    """
    try:
        with open_input(name, file) as opened:
            if jsonl or _has_rows(opened, field, walked):
                columns = dict.fromkeys(("id", "chunk_id"), cells.word)
                yield from row_pieces(opened, {**columns, field: cells.text})
            elif walked and _is_binary(opened.head[:4096]):
                yield Piece(name, error=_BINARY, skipped=True)
            else:
                yield Piece(name, text=opened.text(MAX_CHARACTERS))
    except BadFile as fault:
        skipped = walked and isinstance(fault, NotText)
        yield Piece(name, fault.line, error=_BINARY if skipped else fault.cause, skipped=skipped)


def scan_piece(scanner: Scanner, field: str, piece: Piece) -> Scanned:
    path, line, text, error, skipped = piece
    if error:
        return Scanned(path=path, line=line, error=error, skipped=skipped)
    name = None
    try:
        if line:
            name, text = _row(text, field)
        result = scanner.scan(text)
    except (ValueError, RecursionError, RailgaugeError) as fault:
        error = str(fault).removeprefix("Not scanned: ")
        return Scanned(path=path, line=line, id=name, error=error)
    positions = ((line, 1),) * len(result.findings) if line else _positions(text, result)
    return Scanned(path=path, line=line, id=name, result=result, positions=positions)


def walk(name: str, field: str, jsonl: bool) -> Iterator[Piece]:
    """The texts of a file, or of every file in a folder."""
    if not is_folder(name):
        yield from read_pieces(name, field=field, jsonl=jsonl)
        return
    for met in walk_folder(name, lambda inner: inner != ".git"):
        path = Path(met.path)
        if met.error:
            yield Piece(met.path, error=met.error)
        elif met.is_link:
            yield Piece(met.path, error="a link to a folder", skipped=True)
        elif path.is_file() or not path.exists():  # Opening a pipe would wait for ever.
            shown = f"./{STDIN}" if str(path) == STDIN else str(path)
            yield from read_pieces(shown, field=field, jsonl=jsonl, walked=True)


def _has_rows(opened: Opened, field: str, walked: bool) -> bool:
    """In a folder, CSV and JSON are documents: a retriever would deliver all their fields."""
    if opened.is_parquet or opened.suffix in LINES_SUFFIXES:
        return True
    if not walked and opened.suffix in CSV_SUFFIXES:
        return not opened.head.strip() or find_header(opened, {field: cells.text}) is not None
    if not walked and opened.suffix == ".json":
        head = opened.head.lstrip()
        if head.startswith("[") or form_of(opened, {}) == "lines":
            with suppress(ValueError, RecursionError):
                first, _ = json.JSONDecoder().raw_decode(head.removeprefix("[").lstrip())
                return isinstance(first, dict) and field in first
    return False


def _is_binary(head: str) -> bool:
    """A stray control byte does not excuse a text from being scanned."""
    return head.startswith("%PDF") or 20 * len(re.findall("[\0-\x08\x0e-\x1a]", head)) > len(head)


def _row(line: str, field: str) -> tuple[str | None, str]:
    row = parse_line(line)
    if isinstance(row, str):
        return None, row
    if not isinstance(row, dict) or not isinstance(row.get(field), str):
        raise ValueError(f'no text under "{field}"; name the field with --field')
    return row_id(row.get("chunk_id" if row.get("id") is None else "id")), row[field]


def _positions(text: str, result: ScanResult) -> tuple[tuple[int, int], ...]:
    positions, line, line_start, read = [], 1, 0, 0
    for finding in result.findings:
        line += text.count("\n", read, finding.start)
        line_start = text.rfind("\n", read, finding.start) + 1 or line_start
        read = finding.start
        positions.append((line, finding.start - line_start + 1))
    return tuple(positions)
