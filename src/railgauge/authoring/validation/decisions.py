"""A person's decisions, each on disk as it is made. They outlive any later validation."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from railgauge import __version__
from railgauge.authoring.storage import Row
from railgauge.authoring.validation.corrections import corrected, read_correction
from railgauge.authoring.validation.evidence import Entry, Validated
from railgauge.bench.datasets import resolve
from railgauge.bench.engine.journal import Journal, fingerprint, read_journal
from railgauge.bench.labels import digest
from railgauge.bench.provenance import HUMAN_REVIEWED, provenance_of
from railgauge.bench.suite_files import read_suite
from railgauge.errors import RailgaugeError

Action = Literal["accept", "correct", "drop"]


class Decision(Struct, frozen=True):
    id: str
    digest: str
    """Of the case as the person saw it."""
    action: Action
    label: str | list[int] | None = None
    date: str = ""


def decisions_path(lean: Path) -> Path:
    return lean.with_name(f"{lean.stem}_reviews.jsonl")


def case_of(row: Row) -> Any:
    return resolve([row])[1][0]


def save_decision(lean: Path, case: Any, action: Action, label: Any = None) -> None:
    date = datetime.now(UTC).isoformat(timespec="seconds")
    decision = Decision(case.id, digest(case), action, label, date)
    path = decisions_path(lean)
    try:
        with closing(Journal(path, {"railgauge": __version__, "protocol": "review"})) as journal:
            journal.append(msgspec.to_builtins(decision))
    except OSError as error:
        raise RailgaugeError(f"Cannot write {path}: {error.strerror}.") from None


def apply_decisions(validated: Validated) -> None:
    """The later decision wins. One about a case that has changed since is passed over.

    The id only tells repeats apart: a row that has none gets another when one above it is removed.
    """
    decided = defaultdict(list)
    for where, one in _read(validated.lean):
        decided[one.digest].append((where, one))
    if not decided:
        return
    cases = resolve(entry.row for entry in validated.entries)[1]
    digests = list(map(digest, cases))
    times = Counter(digests)
    for entry, case, key in zip(validated.entries, cases, digests, strict=True):
        found = [pair for pair in decided[key] if times[key] == 1 or pair[1].id == case.id]
        if found and not entry.validation.review:
            _apply(entry, case, *found[-1])


def catch_up(validated: Validated) -> None:
    """Applies the decisions of a review that was killed. Raises if the lean file was edited."""
    written = [fingerprint(validated.kept)]
    apply_decisions(validated)
    written.append(fingerprint(validated.kept))
    if validated.lean.exists() and fingerprint(read_suite(validated.lean).rows) not in written:
        raise RailgaugeError(
            f"{validated.lean} was edited, and would be written over. Make the edits in the suite "
            "that it came from, remove this file, and validate again."
        )


def _read(lean: Path) -> Iterator[tuple[str, Decision]]:
    path = decisions_path(lean)
    for line, record in read_journal(path) if path.exists() else ():
        try:
            yield f"{path}, line {line}", msgspec.convert(record, Decision)
        except msgspec.ValidationError as error:
            raise RailgaugeError(f"{path}, line {line}: not a decision ({error})") from None


def _apply(entry: Entry, case: Any, where: str, decision: Decision) -> None:
    entry.validation.review = decision.action
    entry.validation.status = "dropped" if decision.action == "drop" else "kept"
    if decision.action == "drop":
        return
    row, label = entry.row, decision.label
    if decision.action == "correct":
        typed = (" ".join(map(str, label)) or "none") if isinstance(label, list) else label or ""
        try:
            row = corrected(row, case, read_correction(case, typed))
        except ValueError as error:
            raise RailgaugeError(f"{where}: {error}.") from None
    writer = provenance_of(row)["writer"]
    provenance = {"writer": writer, "label": HUMAN_REVIEWED, "review": digest(case_of(row))}
    entry.row = {**row, "provenance": provenance}
