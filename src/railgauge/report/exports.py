"""Checks a corpus on Ray, and keeps the results as Parquet. docs/ray.md has the format."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from railgauge import __version__
from railgauge.cluster.api import Paths, names_of
from railgauge.cluster.corpus import Corpus
from railgauge.cluster.logs import corpus_of_logs
from railgauge.cluster.texts import corpus_of_texts
from railgauge.errors import RailgaugeError
from railgauge.notices import count, notice
from railgauge.rag.diagnosis.auditor import Auditor
from railgauge.rag.safety.scanner import Scanner
from railgauge.report import audits, scans
from railgauge.report.console import live_status

MOST_WARNINGS = 20


def scan_to_parquet(
    paths: Paths,
    output: str | os.PathLike[str],
    scanner: Scanner | None = None,
    *,
    field: str = "text",
    jsonl: bool = False,
    workers: int | None = None,
    ray: bool | str = True,
    progress: bool = True,
) -> dict[str, int]:
    """As `scan_paths`, into a new folder or URL. Gives the number of texts of each kind."""
    names = names_of(paths, _required(ray))
    found = corpus_of_texts(names, scanner, ray, field=field, jsonl=jsonl)
    form = _Form("scan", scans.to_json, lambda row: [scans.kind(row)], scans.warning, scans.summary)
    return _export(found, form, os.fspath(output), ray, workers, progress)


def audit_to_parquet(
    paths: Paths,
    output: str | os.PathLike[str],
    auditor: Auditor | None = None,
    *,
    workers: int | None = None,
    ray: bool | str = True,
    progress: bool = True,
) -> dict[str, int]:
    """As `audit_log`, into a new folder or URL. Gives the number of rows of each verdict."""
    found = corpus_of_logs(names_of(paths, _required(ray)), auditor, ray)
    form = _Form("audit", audits.to_json, audits.kinds, audits.warning, audits.summary)
    return _export(found, form, os.fspath(output), ray, workers, progress)


class _Packed(NamedTuple):
    table: Any
    counts: Counter[str]
    warnings: list[str]
    """The first few."""
    warned: int


@dataclass(frozen=True)
class _Form:
    kind: str
    to_json: Callable[[Any], dict[str, Any]]
    kinds: Callable[[Any], Iterable[str]]
    warning: Callable[[Any], str]
    summary: Callable[[Counter[str]], str]

    def pack(self, rows: list[Any]) -> _Packed:
        """On the worker, so that the driver spends no time on single rows."""
        from railgauge.report.parquet import to_table

        table = to_table(self.kind, map(self.to_json, rows))
        counts = Counter(name for row in rows for name in self.kinds(row))
        warnings = list(filter(None, map(self.warning, rows)))
        return _Packed(table, counts, warnings[:MOST_WARNINGS], len(warnings))


def _required(ray: bool | str) -> bool | str:
    if not ray:
        raise RailgaugeError("Parquet is written with Ray: give ray=True, or an address.")
    return ray


def _export(
    found: Corpus,
    form: _Form,
    output: str,
    ray: bool | str,
    workers: int | None,
    progress: bool,
) -> dict[str, int]:
    from railgauge.cluster.folder import Folder
    from railgauge.report.parquet import FORMAT

    found.check_outside(output)
    counts, warned = Counter[str](), 0
    with (
        Folder(output, {"format": FORMAT, "kind": form.kind, "railgauge": __version__}) as folder,
        closing(found.checked(ray, workers, form.pack, in_order=False)) as batches,
        live_status(lambda: form.summary(counts)) as tick,
    ):
        for packed in batches:
            folder.add(packed.table)
            counts += packed.counts
            for text in islice(packed.warnings, max(0, MOST_WARNINGS - warned)):
                tick(clear=True)
                notice(text)
            warned += packed.warned
            tick(clear=not (progress and counts))
        folder.finish(totals := dict(sorted(counts.items())))
    if warned > MOST_WARNINGS:
        more = count(warned - MOST_WARNINGS, "more row")
        notice(f"{more} with a warning: see the columns error and covered.")
    return totals
