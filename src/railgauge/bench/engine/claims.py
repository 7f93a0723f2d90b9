"""Keeps processes that share a journal from buying the same answers.

Each live writer holds a lock beside a list of the cases that it means to run. The system frees the
lock when the process dies, so a killed writer blocks nobody.
"""

import json
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from railgauge.bench.engine.journal import Record, lock_for
from railgauge.notices import notice


@contextmanager
def claim(
    path: Path, cases: Collection[str], run: Record, check: Callable[[Record], None]
) -> Iterator[None]:
    """Hold `cases`, first waiting for any writer that holds one. `check` sees each writer's run."""
    folder = path.with_name(f".{path.name}.writers")
    mine = folder / f"{uuid.uuid4().hex}.json"
    held = _lock_of(mine)
    try:
        while True:
            with lock_for(path):
                rival = _find_rival(folder, set(cases), check)
                if rival is None:
                    folder.mkdir(exist_ok=True)
                    # Written before it is held: on a full disk, no live writer has half a list.
                    mine.write_text(json.dumps({"run": run, "cases": list(cases)}), "utf-8")
                    held.acquire()
                    break
            notice(f"Another process is running some of these cases into {path}. Waiting for it.")
            with suppress(FileNotFoundError), _lock_of(rival):
                pass
        yield
    finally:
        with suppress(OSError), lock_for(path):
            held.release()
            _remove(mine)
            if not any(_live_writers(folder)):
                if path.exists() and not path.stat().st_size:
                    path.unlink()
                folder.rmdir()


def _find_rival(folder: Path, cases: set[str], check: Callable[[Record], None]) -> Path | None:
    for entry in _live_writers(folder):
        other = json.loads(entry.read_bytes())
        check(other["run"])
        if not cases.isdisjoint(other["cases"]):
            return entry
    return None


def _live_writers(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.glob("*.json")):
        try:
            with _lock_of(entry).acquire(timeout=0):
                pass
        except Timeout:
            yield entry
        else:
            _remove(entry)


def _lock_of(entry: Path) -> FileLock:
    return FileLock(entry.with_suffix(".lock"))


def _remove(entry: Path) -> None:
    entry.unlink(missing_ok=True)
    entry.with_suffix(".lock").unlink(missing_ok=True)
