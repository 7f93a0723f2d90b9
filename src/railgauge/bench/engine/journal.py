"""The journal: one JSON line for each outcome, appended as it arrives.

It has no header line, because other tools take every line for a result. Instead the first line
that each writer adds carries a `run` object, which says what was run.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from filelock import FileLock

from railgauge.errors import RailgaugeError, StopRun
from railgauge.files import read_utf8
from railgauge.notices import notice

FORMAT = 1
Record = dict[str, Any]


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
    """Each record with its line number. Only a last line that was cut short is passed over."""
    torn = 0
    for number, line in enumerate(read_utf8(path).splitlines(), 1):
        if not line.strip():
            continue
        record = _parse(line)
        if torn or (record is None and not line.startswith(b"{")):
            raise RailgaugeError(
                f"{path}, line {torn or number}: not a JSON object on one line. "
                "Repair or delete that line."
            )
        if record is None:
            torn = number
            continue
        version = run_of(record).get("format", FORMAT)
        if not isinstance(version, int) or version > FORMAT:
            raise RailgaugeError(
                f"{path}, line {number}: format {version} needs a newer Railgauge."
            )
        yield number, record
    if torn and not quiet:
        notice(f"{path}, line {torn}: the last line is cut short, and was left out.")


def run_of(record: Record) -> Record:
    run = record.get("run")
    return run if isinstance(run, dict) else {}


class Journal:
    """Appends whole lines under a lock, so that several processes can share a file."""

    def __init__(self, path: Path, run: Record) -> None:
        self._path = path
        self._run: Record | None = {"format": FORMAT, **run}
        self._lock = lock_for(path)
        self._file = path.open("a+b", buffering=0)
        self._end = 0
        self._synced = time.monotonic()
        with self._lock:
            self._prepare()

    def append(self, record: Record) -> None:
        """Once this returns, the record survives a kill. A power cut can lose the last second."""
        record = {**record, "run": self._run} if self._run else record
        line = json.dumps(record, default=str).encode() + b"\n"
        try:
            with self._lock:
                if self._file.seek(0, os.SEEK_END) != self._end:  # Another writer has been here.
                    _mend_tail(self._file)
                while line:
                    line = line[self._file.write(line) :]
                self._end = self._file.tell()
            if time.monotonic() - self._synced > 1:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise StopRun(f"Cannot write {self._path}: {error.strerror or error}.") from None
        self._run = None

    def close(self) -> None:
        with suppress(OSError):
            os.fsync(self._file.fileno())
        self._file.close()

    def _prepare(self) -> None:
        self._file.seek(0)
        if json.detect_encoding(self._file.read(4)) not in ("utf-8", "utf-8-sig"):
            self._file.close()
            raise RailgaugeError(f"{self._path}: save it as UTF-8, so that lines can be added.")
        _mend_tail(self._file)
        self._end = self._file.seek(0, os.SEEK_END)


def _parse(line: bytes) -> Record | None:
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            return record
    return None


def _mend_tail(file: BinaryIO) -> None:
    """Leave the file ending in a whole line: drop a torn one, or end one that is complete."""
    size, length = file.seek(0, os.SEEK_END), 4096
    while True:
        start = file.seek(max(0, size - length))
        tail = file.read()
        cut = tail.rstrip().rfind(b"\n") + 1
        if cut or not start:
            break
        length *= 8
    if tail.strip() and _parse(tail[cut:]) is None:
        file.truncate(start + cut)
    elif tail and not tail.endswith(b"\n"):
        file.write(b"\n")
