"""Scans files, folders, JSON Lines and standard input."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from railgauge.errors import RailgaugeError
from railgauge.rag.safety.findings import ScanResult
from railgauge.rag.safety.scanner import MAX_CHARACTERS, Scanner, mask_secrets
from railgauge.workers import in_batches

STDIN = "-"
_LINES_SUFFIXES = (".jsonl", ".ndjson")
_NOT_TEXT = "not UTF-8 or UTF-16 text"


@dataclass(frozen=True, slots=True, kw_only=True)
class Scanned:
    """A file, or one row of a JSON Lines file. Without a result, `error` says why."""

    path: str
    line: int | None = None
    id: str | None = None
    result: ScanResult | None = None
    positions: tuple[tuple[int, int], ...] = ()
    """Each finding's line and column in the file, from 1. In JSON Lines, the row's start."""
    error: str | None = None
    skipped: bool = False
    """A binary file, or a link to another folder, met in a folder."""


class _Piece(NamedTuple):
    place: Scanned
    text: str = ""


def scan_paths(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    scanner: Scanner | None = None,
    *,
    field: str = "text",
    jsonl: bool = False,
    workers: int = 1,
) -> Iterator[Scanned]:
    """Each file as one text, and each row's `field` in JSON Lines; "-" is standard input.

    `jsonl` reads every input as JSON Lines, whatever its name. What cannot be scanned comes back
    as an error in its place, and the rest goes on.
    """
    names = [paths] if isinstance(paths, str | os.PathLike) else paths
    pieces = (piece for name in names for piece in _pieces(os.fspath(name), jsonl))
    work = partial(_scan_piece, scanner or Scanner(), field)
    return in_batches(work, pieces, lambda piece: len(piece.text), workers)


def _pieces(name: str, jsonl: bool) -> Iterator[_Piece]:
    if name == STDIN or not Path(name).is_dir():
        yield from _read(name, jsonl, walked=False)
        return
    unreadable: list[OSError] = []
    for folder, inner, files in os.walk(name, onerror=unreadable.append):
        inner[:] = sorted(set(inner) - {".git"})
        for path in (Path(folder, file) for file in sorted(files)):
            if path.is_file() or not path.exists():  # Opening a pipe would wait for ever.
                yield from _read(str(path), jsonl, walked=True)
        for link in filter(Path.is_symlink, (Path(folder, one) for one in inner)):
            yield _Piece(Scanned(path=str(link), error="a link to a folder", skipped=True))
    for error in unreadable:
        yield _Piece(Scanned(path=error.filename, error=error.strerror))


def _read(name: str, jsonl: bool, walked: bool) -> Iterator[_Piece]:
    place = Scanned(path=name)
    try:
        with nullcontext(sys.stdin.buffer) if name == STDIN else Path(name).open("rb") as binary:
            head = binary.peek(4096) if isinstance(binary, io.BufferedReader) else b""
            encoding = json.detect_encoding(head[:4])
            # Undecodable bytes are kept, so that one bad line does not cost the others.
            file = io.TextIOWrapper(binary, encoding, "surrogateescape")
            if jsonl or name.lower().endswith(_LINES_SUFFIXES):
                for number, line in enumerate(file, 1):
                    if line.strip():
                        yield _Piece(Scanned(path=name, line=number), line)
            else:
                text = file.read(MAX_CHARACTERS + 1)
                if walked and _is_binary(text[:4096]):
                    place, text = replace(place, error="a binary file", skipped=True), ""
                yield _Piece(place, text)
            file.detach()
    except UnicodeError:
        yield _Piece(replace(place, error="a binary file" if walked else _NOT_TEXT, skipped=walked))
    except OSError as error:
        yield _Piece(replace(place, error=error.strerror))


def _is_binary(head: str) -> bool:
    """A stray control byte does not excuse a text from being scanned."""
    return head.startswith("%PDF") or 20 * len(re.findall("[\0-\x08\x0e-\x1a]", head)) > len(head)


def _scan_piece(scanner: Scanner, field: str, piece: _Piece) -> Scanned:
    place, text = piece
    if place.error:
        return place
    try:
        text.encode()
    except UnicodeEncodeError:
        return replace(place, error=_NOT_TEXT)
    try:
        if place.line:
            place, text = _row(place, text, field)
        result = scanner.scan(text)
    except RailgaugeError as error:
        return replace(place, error=str(error))
    return replace(place, result=result, positions=_positions(place, text, result))


def _row(place: Scanned, line: str, field: str) -> tuple[Scanned, str]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        raise RailgaugeError("not JSON on one line") from None
    if isinstance(row, str):
        return place, row
    if not isinstance(row, dict) or not isinstance(row.get(field), str):
        raise RailgaugeError(f'no text under "{field}"; name the field with --field')
    name = row.get("id", row.get("chunk_id"))
    return replace(place, id=None if name is None else mask_secrets(str(name))), row[field]


def _positions(place: Scanned, text: str, result: ScanResult) -> tuple[tuple[int, int], ...]:
    if place.line:
        return ((place.line, 1),) * len(result.findings)
    positions, line, line_start, read = [], 1, 0, 0
    for finding in result.findings:
        line += text.count("\n", read, finding.start)
        line_start = text.rfind("\n", read, finding.start) + 1 or line_start
        read = finding.start
        positions.append((line, finding.start - line_start + 1))
    return tuple(positions)
