"""Records a suite's content and a checker's hash, so that a score can be called held out."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from railgauge import __version__
from railgauge.authoring.storage import load_suite, write_json
from railgauge.bench.datasets import CHUNK_SAFETY, POLICY, STARTERS, Location
from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.source import Source
from railgauge.bench.labels import unreviewed_claims
from railgauge.bench.manifest import (
    FORMAT,
    Freeze,
    Manifest,
    manifest_path,
    read_manifest,
    suite_file,
)
from railgauge.bench.plans import row_task
from railgauge.bench.provenance import counts
from railgauge.bench.standing import checker_hashes, checker_name, standing
from railgauge.errors import RailgaugeError
from railgauge.notices import count, some


def freeze(
    suite: Location,
    *,
    engine: Location | None = None,
    tuned_on: bool | None = None,
    check: bool = False,
) -> dict[str, Any]:
    """Write a manifest beside the suite, for the built-in checker or for your `engine` file.

    Once there is a manifest, a changed suite or another checker needs `tuned_on`: whether either
    was changed with the other in view. With `check`, nothing is written, and the result's `changed`
    says whether the suite differs from its manifest.
    """
    file = suite_file(os.fspath(suite))
    if not file:
        raise RailgaugeError(f"There is no file {suite}. Only a file of your own can be frozen.")
    if check and tuned_on is not None:
        raise RailgaugeError("--check writes nothing, so it takes no word on tuning.")
    source, path = load_suite(file).source, manifest_path(file)
    if not check and (claimed := unreviewed_claims(source)):
        raise RailgaugeError(
            f"Marked human-reviewed, but not as any review recorded them: {some(claimed)}."
        )
    run, before = _run(source, engine), read_manifest(path)
    manifest = before if check else _updated(before, source, run, tuned_on, path)
    if not manifest:
        raise RailgaugeError(f"There is no {path}. To write it: railgauge suite freeze {suite}")
    if manifest != before:
        write_json(path, msgspec.to_builtins(manifest))
    return {
        **msgspec.to_builtins(manifest),
        "manifest": str(path),
        "written": manifest != before,
        "changed": manifest.content != source.description["hash"],
        "standing": standing(source, [run]),
    }


def _run(source: Source, engine: Location | None) -> Record:
    """What a journal would record of the checker. A policy is always judged by a model."""
    if source.task == POLICY:
        if engine:
            raise RailgaugeError("--engine is for chunks and RAG exchanges, as it is in eval.")
        return {"settings": {"type": "api"}}
    built_in = "scanner" if source.task == CHUNK_SAFETY else "auditor"
    entry = {"type": "engine", "name": os.fspath(engine)} if engine else built_in
    subject = row_task(source.task)(source, [], None).subject(entry)
    return {"model": subject.name, "dataset": source.description, **subject.describe()}


def _updated(
    before: Manifest | None, source: Source, run: Record, tuned_on: bool | None, path: Path
) -> Manifest:
    content, today = source.description["hash"], datetime.now(UTC).date().isoformat()
    kind, name, hashes = run["settings"]["type"], checker_name(run), checker_hashes(run)
    if before and before.content == content:
        known = before.find(kind, hashes)
        if not hashes or (known and tuned_on in (None, known.tuned_on)):
            return before
    if before and hashes:
        _require_word(before, content, run, tuned_on, path)
    if hashes and kind != "engine" and not tuned_on and (shared := _bundled_cases(source)):
        raise RailgaugeError(
            f"The suite shares {count(shared, 'case')} with {STARTERS[source.task]}, on which the "
            f"{name} was tuned. Take those out, or give --tuned-on."
        )
    added = [Freeze(name, kind, hashes, content, today, bool(tuned_on), bool(before))]
    return Manifest(
        format=FORMAT,
        railgauge=__version__,
        task=source.task,
        cases=len(source.raw),
        content=content,
        date=before.date if before and before.content == content else today,
        labels=counts(source.raw, "label"),
        writers=counts(source.raw, "writer"),
        checkers=(before.checkers if before else []) + (added if hashes else []),
    )


def _require_word(
    before: Manifest, content: str, run: Record, tuned_on: bool | None, path: Path
) -> None:
    """Mending a checker, or dropping the cases that it missed, must not end as "held out"."""
    kind, name = run["settings"]["type"], checker_name(run)
    known = before.find(kind, checker_hashes(run))
    if not tuned_on and (before.was_tuned(kind, name) or (known and known.tuned_on)):
        raise RailgaugeError(
            f"{path} records that {name} was tuned on this suite, which cannot be undone. "
            "Give --tuned-on, or write a new suite."
        )
    if tuned_on is None:
        what = "other content" if before.content != content else f"another checker than this {name}"
        raise RailgaugeError(
            f"{path} was frozen with {what}. If the checker was changed with the suite in view, "
            "or the suite with the checker's results in view, give --tuned-on; else --not-tuned-on."
        )


def _bundled_cases(source: Source) -> int:
    bundled = {row.text for row in load_suite(STARTERS[source.task]).source.cases}
    return sum(row.text in bundled for row in source.cases)
