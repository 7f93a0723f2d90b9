"""Reads and writes a suite's files."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from railgauge.bench.datasets import Location, load_benchmark, resolve
from railgauge.bench.engine.source import Source
from railgauge.errors import RailgaugeError

Row = dict[str, Any]


@dataclass(frozen=True)
class Suite:
    source: Source
    metadata: dict[str, Any]
    rows: list[Row]
    """As in the file, each with an id. `source.cases` has them checked."""


def load_suite(location: Location) -> Suite:
    metadata, rows = load_benchmark(os.fspath(location) or ".")
    if not rows:
        raise RailgaugeError(f"{location} has no cases.")
    return Suite(resolve(rows)[0], metadata, rows)


def output_path(location: Location) -> Path:
    path = Path(location).expanduser()
    if path.suffix.lower() not in (".json", ".jsonl") or path.is_dir():
        raise RailgaugeError(f"{path}: the output must be a .json or .jsonl file.")
    return path


def write_suite(path: Path, metadata: dict[str, Any], rows: list[Row]) -> None:
    """JSON Lines have no place for the metadata."""
    if path.suffix.lower() == ".jsonl":
        _replace(path, (json.dumps(row, ensure_ascii=False, default=str) + "\n" for row in rows))
    else:
        write_json(path, {"metadata": metadata, "data": rows})


def write_json(path: Path, document: Any) -> None:
    _replace(path, [json.dumps(document, ensure_ascii=False, indent=1, default=str), "\n"])


def _replace(path: Path, parts: Iterable[str]) -> None:
    """A stop leaves the old file or the new one. A lone surrogate becomes its JSON escape."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.writelines(parts)
        draft.replace(path)
    except OSError as error:
        raise RailgaugeError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
