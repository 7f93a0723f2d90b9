"""The public functions for files, which run on this machine or on a cluster.

Each imports its checker when it is called, as a scan should not wait for the auditor's word lists.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any

from railgauge.cluster.storage import is_url
from railgauge.errors import RailgaugeError

if TYPE_CHECKING:
    from railgauge import Audited, Auditor, Scanned, Scanner
    from railgauge.cluster.corpus import Corpus

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def scan_paths(
    paths: Paths,
    scanner: "Scanner | None" = None,
    *,
    field: str = "text",
    jsonl: bool = False,
    workers: int | None = None,
    ray: bool | str = False,
) -> Iterator["Scanned"]:
    """Each document as one text, and each row's `field`, in order; "-" is standard input.

    `jsonl` reads every input as rows, whatever its name. What cannot be scanned comes back as an
    error in its place, and the rest goes on. `ray` is True or a cluster's address. `workers` is by
    default 1, or with Ray every CPU.
    """
    from railgauge.cluster.texts import corpus_of_texts
    from railgauge.traffic import scans

    names = names_of(paths, ray)
    if not ray:
        return scans.scan_files(names, scanner, field=field, jsonl=jsonl, workers=workers or 1)
    found = corpus_of_texts(names, scanner, ray, field=field, jsonl=jsonl)
    return _rows(found, ray, workers)


def audit_log(
    paths: Paths,
    auditor: "Auditor | None" = None,
    *,
    workers: int | None = None,
    ray: bool | str = False,
) -> Iterator["Audited"]:
    """Each row of some logs, or folders of them, in order; "-" is standard input.

    What cannot be audited comes back as an error in its place, and the rest goes on. `ray` and
    `workers` are as for `scan_paths`.
    """
    from railgauge.cluster.logs import corpus_of_logs
    from railgauge.traffic import audits

    names = names_of(paths, ray)
    if not ray:
        return audits.audit_files(names, auditor, workers=workers or 1)
    return _rows(corpus_of_logs(names, auditor, ray), ray, workers)


def names_of(paths: Paths, ray: bool | str) -> Iterator[str]:
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        if is_url(name := os.fspath(path)) and not ray:
            raise RailgaugeError("A URL is read with Ray: add --ray.")
        yield name


def _rows(found: "Corpus", ray: bool | str, workers: int | None) -> Iterator[Any]:
    with closing(found.checked(ray, workers, list, in_order=True)) as batches:
        for batch in batches:
            yield from batch
