"""Audits each row of a log."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from railgauge.errors import RailgaugeError
from railgauge.files import stream_json_texts
from railgauge.rag.diagnosis.auditor import Auditor
from railgauge.rag.diagnosis.fields import named_fields
from railgauge.rag.diagnosis.results import AuditResult
from railgauge.rag.safety.scanner import mask_secrets
from railgauge.workers import in_batches


@dataclass(frozen=True, slots=True, kw_only=True)
class Audited:
    """One row of a log. Without a result, `error` says why."""

    path: str
    line: int | None = None
    id: str | None = None
    result: AuditResult | None = None
    error: str | None = None


def audit_log(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    auditor: Auditor | None = None,
    *,
    workers: int = 1,
) -> Iterator[Audited]:
    """Each row of some JSON Lines files, in order; "-" is standard input.

    What cannot be audited comes back as an error in its place, and the rest goes on.
    """
    names = [paths] if isinstance(paths, str | os.PathLike) else paths
    auditor = auditor or Auditor()
    rows = (row for name in names for row in _rows(os.fspath(name)))
    # A model uses every core by itself.
    workers = 1 if auditor.nli else workers
    return in_batches(partial(_audit_row, auditor), rows, lambda row: len(row[1]), workers)


def _rows(name: str) -> Iterator[tuple[Audited, str]]:
    try:
        for line, text in stream_json_texts(name):
            yield Audited(path=name, line=line), text
    except RailgaugeError as error:
        yield Audited(path=name, error=str(error)), ""


def _audit_row(auditor: Auditor, row: tuple[Audited, str]) -> Audited:
    place, text = row
    if place.error:
        return place
    try:
        fields = json.loads(text.encode())
    except UnicodeError:
        return replace(place, error="not UTF-8 or UTF-16 text")
    except (ValueError, RecursionError):
        return replace(place, error="not JSON on one line")
    if isinstance(fields, dict) and fields.get("id") is not None:
        place = replace(place, id=mask_secrets(str(fields["id"])))
    try:
        return replace(place, result=auditor.audit(*named_fields(fields)))
    except (ValueError, RailgaugeError) as error:
        return replace(place, error=str(error).removeprefix("Not audited: ").removesuffix("."))
    except Exception as error:  # A fault of ours on one row is no reason to lose the others.
        return replace(place, error=f"the auditor failed with {type(error).__name__}")
