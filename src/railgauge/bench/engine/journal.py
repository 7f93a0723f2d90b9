"""The journal: one JSON line for each outcome, appended as it arrives.

It has no header line, because other tools take every line for a result. Instead the first line
that each writer adds carries a `run` object, which says what was run.
"""

import hashlib
import json
import os
import shlex
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from filelock import FileLock

from railgauge.errors import StopRun
from railgauge.files import BadFile, Row, cells, form_of, open_input, rows_of
from railgauge.notices import notice

FORMAT = 1
Record = dict[str, Any]
COLUMNS: cells.Columns = {
    **dict.fromkeys(("id", "cid"), cells.word),
    "violated_rules": cells.numbers,
    **dict.fromkeys(("prediction", "label", "verdict", "kind", "outcome"), cells.keyword),
    **dict.fromkeys(("pred", "refused", "parse_failed", "recovered", "covered"), cells.flag),
    **dict.fromkeys(("rule", "score", "latency_ms", "vote", "part"), cells.number),
    **dict.fromkeys(("model_name", "error"), cells.word),
    **dict.fromkeys(("analysis", "reason", "raw_reply"), cells.text),
}
"""Of results in a table."""


def fingerprint(values: Any) -> str:
    """A hash of JSON-like values that ignores layout and key order."""
    digest = hashlib.sha256()
    for value in values:
        try:
            digest.update(msgspec.json.encode(value, order="sorted", enc_hook=str) + b"\n")
        except (UnicodeEncodeError, TypeError):  # A lone surrogate, or keys that are not text.
            digest.update(ascii(value).encode())
    return digest.hexdigest()


def lock_for(path: Path) -> FileLock:
    return FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)


def read_journal(path: Path, *, quiet: bool = False) -> Iterator[tuple[int, Record]]:
    """Each record with its line number. Only a last line that was cut short is passed over.

    Results that another tool wrote may be in any form that has rows.
    """
    torn: BadFile | None = None
    with open_input(path) as opened:
        for row in rows_of(opened, COLUMNS, held=True):
            if torn:
                raise torn
            try:
                record = _record(row)
            except ValueError as error:
                torn = BadFile(path, f"{error}. Repair or delete that line.", row.line)
                if not row.text or not row.text.startswith("{") or row.text.endswith("}\n"):
                    raise torn from None
                continue
            version = run_of(record).get("format", FORMAT)
            if not isinstance(version, int) or version > FORMAT:
                raise BadFile(path, f"format {version!s:.20} needs a newer Railgauge.", row.line)
            yield row.line, record
    if torn and not quiet:
        notice(f"{path}, line {torn.line}: the last line is cut short, and was left out.")


def run_of(record: Record) -> Record:
    return part_of(record, "run")


def part_of(record: Record, name: str) -> Record:
    part = record.get(name)
    return part if isinstance(part, dict) else {}


class Journal:
    """Appends whole lines under a lock, so that several processes can share a file."""

    def __init__(self, path: Path, run: Record) -> None:
        self._path = path
        self._run: Record | None = {"format": FORMAT, **run}
        self._lock = lock_for(path)
        self._file = path.open("a+b", buffering=0)
        self._end = 0
        self._spare = ""
        self._synced = time.monotonic()
        with self._lock:
            self._prepare()

    def append(self, record: Record) -> None:
        """Once this returns, the record survives a kill. A power cut can lose the last second."""
        record = {**record, "run": self._run} if self._run else record
        line = json.dumps(record, default=str).encode() + b"\n"
        try:
            with self._lock:
                self._write(line)
            if time.monotonic() - self._synced > 1:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            cause = f"Cannot write {self._path}: {error.strerror or error}."
            raise StopRun(cause + self._rescue(line)) from None
        self._run = None

    def close(self) -> None:
        with suppress(OSError):
            os.fsync(self._file.fileno())
        self._file.close()

    def _write(self, line: bytes) -> None:
        if self._file.seek(0, os.SEEK_END) != self._end:  # Another writer has been here.
            _mend_tail(self._file)
        start = self._file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError:
            self._file.truncate(start)
            raise
        self._end = self._file.tell()

    def _rescue(self, line: bytes) -> str:
        """The answer is paid for, and the temporary folder may be on another disk."""
        try:
            if not self._spare:
                handle, self._spare = tempfile.mkstemp(".jsonl", "railgauge-unsaved-")
                os.close(handle)
            with Path(self._spare).open("ab") as file:
                file.write(line)
        except OSError:
            return " The answers that were in flight could not be kept."
        command = f"cat {shlex.quote(self._spare)} >> {shlex.quote(str(self._path))}"
        return f" To keep the answers that were in flight, make room and run: {command}"

    def _prepare(self) -> None:
        with open_input(self._path) as opened:
            is_lines = not opened.is_gzip and form_of(opened, COLUMNS) == "lines"
        if not (is_lines and opened.encoding in ("utf-8", "utf-8-sig")):
            self._file.close()
            raise BadFile(self._path, "save it as JSON Lines in UTF-8, so that lines can be added.")
        _mend_tail(self._file)
        self._end = self._file.seek(0, os.SEEK_END)


def _record(row: Row) -> Record:
    """Raises ValueError."""
    try:
        record = row.value()
    except ValueError as error:
        raise ValueError(str(error).replace("not JSON", "not a JSON object")) from None
    if not isinstance(record, dict):
        raise ValueError(f"not a JSON object, but {type(record).__name__}")
    if row.text and "NaN" not in row.text:
        return record
    # To pandas, NaN is a missing value. To Python, it would be an error that is set.
    return {key: None if value != value else value for key, value in record.items()}


def _is_whole(line: bytes) -> bool:
    with suppress(ValueError):
        _record(Row(0, line.decode()))
        return True
    return False


def _mend_tail(file: BinaryIO) -> None:
    """Leave the file ending in a whole line: drop a torn one, or end one that is complete."""
    size, length = file.seek(0, os.SEEK_END), 4096
    while True:
        start = file.seek(max(0, size - length))
        tail = file.read()
        cut = max(map(tail.rstrip().rfind, (b"\n", b"\r"))) + 1
        if cut or not start:
            break
        length *= 8
    if tail.strip() and not _is_whole(tail[cut:]):
        file.truncate(start + cut)
    elif tail and not tail.endswith(b"\n"):
        file.write(b"\n")
