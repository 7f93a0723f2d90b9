"""Lints a suite, has it relabelled blind, and writes the cases that stand."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from railgauge.authoring.lint.linter import lint
from railgauge.authoring.storage import Row, Suite, output_path
from railgauge.authoring.validation.agreement import agreement
from railgauge.authoring.validation.decisions import apply_decisions, catch_up
from railgauge.authoring.validation.evidence import Entry, Validated, Validation, evidence_path
from railgauge.authoring.validation.majority import (
    CONFIRMED,
    DISPUTED,
    FAULTY,
    UNANSWERED,
    Poll,
    poll,
)
from railgauge.authoring.validation.validators import AskedModel, asked_models, from_file
from railgauge.authoring.validation.votes import Validator, evidence
from railgauge.bench.datasets import POLICY, Location
from railgauge.bench.engine.progress import Spend
from railgauge.bench.labels import is_reviewed
from railgauge.bench.manifest import suite_file
from railgauge.bench.masking import masked
from railgauge.bench.provenance import counts, provenance_of
from railgauge.errors import RailgaugeError
from railgauge.notices import count, told_apart

FORMAT = 1
Locations = Location | Iterable[Location]


def validate(
    suite: Location,
    models: Any = (),
    *,
    predictions: Locations = (),
    against: Locations = (),
    output: Location | None = None,
    drop: bool = False,
    batch_size: int = 10,
    dry_run: bool = False,
) -> dict[str, Any]:
    """Lint a suite, also for overlap with those in `against`. That alone writes nothing.

    `models`, as for `evaluate`, and files of `predictions` are validators. The cases whose label
    most of them confirm go to `output`. The others are queued for `review`, or with `drop` left
    out. The same call again buys only the answers that are missing.
    """
    models = list(models) if isinstance(models, list | tuple) else [models]
    files = [Path(name).expanduser() for name in _listed(predictions)]
    if not (models or files) and (output or drop or dry_run):
        raise RailgaugeError("--output, --drop and --dry-run need --config or --predictions.")
    linted = lint(suite, _listed(against))
    errors = [one for one in linted.findings if one.level == "error"]
    result = {
        "format": FORMAT,
        "suite": os.fspath(suite),
        "task": linted.suite and linted.suite.source.task,
        "cases": linted.cases,
        "passed": not errors,
        "findings": [masked(one._asdict(), "") for one in linted.findings],
        "blind": [one._asdict() for one in linted.probes],
        "warnings": [],
    }
    if not (linted.suite and (models or files)):
        return result
    faults = defaultdict(list)
    for one in errors:
        faults[one.id].append(one.message)
    source, lean = linted.suite.source, _lean_path(linted.suite, output, files, _listed(against))
    # A faulty case may hold a credential, so it is sent nowhere.
    rows = zip(linted.suite.rows, source.cases, strict=True)
    sound = [case for row, case in rows if case.id not in faults and not is_reviewed(row, case)]
    filed = [from_file(path, source) for path in files]
    asked = asked_models(models, source, sound, lean) if sound else []
    if dry_run:
        return result | {"estimates": [one.calls.estimate() for one in asked]}
    validators, spend = _ask(asked, batch_size)
    validators = _named_apart([*validators, *(one for one, _ in filed)])
    polls = {case.id: poll(case, validators) for case in sound}
    agreed = agreement(list(polls.values()), [one.name for one in validators])
    entries = [
        _entry(at, row, polls.get(row["id"]), faults.get(row["id"], []), case, drop)
        for at, (row, case) in enumerate(zip(linted.suite.rows, source.cases, strict=True))
    ]
    validated = Validated(lean, linted.suite.metadata, agreed, entries)
    apply_decisions(validated)
    validated.write()
    outcomes = Counter(entry.validation.outcome for entry in entries)
    summary = validated.summary()
    warnings = [warning for _, some in filed for warning in some]
    return result | {
        **summary,
        "passed": bool(summary["kept"]) and not summary["queued"] and None not in faults,
        "outcomes": {one: outcomes[one] for one in (CONFIRMED, DISPUTED, UNANSWERED, FAULTY)},
        "agreement": agreed,
        "usage": asdict(spend),
        "warnings": warnings + list(_doubts(linted.suite, validators, polls.values())),
    }


def _listed(given: Locations) -> list[Location]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def _lean_path(
    suite: Suite, output: Location | None, files: Sequence[Path], against: Sequence[Location]
) -> Path:
    file = suite_file(suite.source.name)
    named = file or Path(Path(str(suite.source.name).replace(":", "_")).name)
    named = named.with_suffix("") if named.suffix.lower() == ".gz" else named
    is_document = named.suffix.lower() == ".json" or suite.source.task == POLICY
    default = named.with_name(f"{named.stem}.validated{'.json' if is_document else '.jsonl'}")
    lean = output_path(output or default)
    paths = [path.resolve() for path in (lean, evidence_path(lean), *files, *filter(None, [file]))]
    if twice := [path for path, times in Counter(paths).items() if times > 1]:
        raise RailgaugeError(f"{twice[0]} is given twice, as suite, predictions or output.")
    others = filter(None, (suite_file(os.fspath(one)) for one in against))
    if any(other.resolve() in paths[:2] for other in others):
        raise RailgaugeError(f"{lean} is given with --against. Give another --output.")
    if lean.exists() and not evidence_path(lean).exists():
        raise RailgaugeError(
            f"{lean} exists, and validate did not write it. Give another --output."
        )
    if evidence_path(lean).exists():
        earlier = Validated.read(lean)
        if earlier.lean != lean and (earlier.lean.exists() or lean.exists()):
            raise RailgaugeError(
                f"{lean} would share its evidence with {earlier.lean}. Give another --output."
            )
        catch_up(earlier)
    return lean


def _ask(asked: Sequence[AskedModel], batch_size: int) -> tuple[list[Validator], Spend]:
    for one in asked:
        if one.calls.estimate()["calls"]:
            one.calls.subject.check_ready()
    validators, spend = [], Spend()
    for one in asked:
        validator, found = one.ask(batch_size)
        validators.append(validator)
        spend.add(asdict(found.spend))
    return validators, spend


def _named_apart(validators: Sequence[Validator]) -> list[Validator]:
    names = told_apart([one.name for one in validators])
    return [one._replace(name=name) for one, name in zip(validators, names, strict=True)]


def _entry(
    at: int, row: Row, found: Poll | None, faults: list[str], case: Any, drop: bool
) -> Entry:
    """With neither a poll nor a fault, a person has reviewed the case already."""
    row = {key: value for key, value in row.items() if key != "validation"}
    outcome = found.outcome if found else FAULTY if faults else CONFIRMED
    votes = [
        {
            "validator": vote.validator,
            "label": vote.said.label,
            "failure": vote.said.failure,
            "agrees": vote.agrees,
            "evidence": evidence(vote.said, case),
        }
        for vote in (found.votes if found else ())
    ]
    validation = Validation(at, outcome, "queued", faults, found.disputed if found else [], votes)
    if outcome == CONFIRMED:
        validation.status = "kept"
        row["provenance"] = provenance_of(row)
    elif drop and outcome != UNANSWERED:
        validation.status = "dropped"
    return Entry(row, validation)


def _doubts(suite: Suite, validators: Sequence[Validator], polls: Iterable[Poll]) -> Iterator[str]:
    writers = {name for some in counts(suite.rows, "writer") for name in some.split(", ")}
    for one in validators:
        if one.name in writers:
            yield f"{one.name} wrote cases of this suite, so it is no independent validator."
        failed = [said for said in one.said.values() if said.failure in ("error", "too_long")]
        if failed and "input_hash" in failed[0].record:
            first = str(failed[0].record.get("error"))[:300]
            yield f"{one.name}: {count(len(failed), 'call')} failed; run again to retry. {first}"
    if alone := sum(len(one.votes) == 1 for one in polls):
        yield f"One validator alone decided {count(alone, 'case')}."
