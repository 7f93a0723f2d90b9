"""Whether a score is held out, tuned on, or neither as far as anyone has recorded."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from railgauge.bench.datasets import STARTER, STARTER_CHUNKS, STARTER_DIAGNOSIS, STARTERS
from railgauge.bench.engine.journal import Record, part_of
from railgauge.bench.engine.source import Source
from railgauge.bench.labels import unreviewed_claims
from railgauge.bench.manifest import HASHES, Manifest, manifest_path, read_manifest, suite_file
from railgauge.bench.provenance import MODEL_LABELLED, counts
from railgauge.errors import RailgaugeError

HELD_OUT, TUNED_ON, UNKNOWN = "held_out", "tuned_on", "unknown"
_DEVELOPED_ON = {(STARTER_CHUNKS, "scanner"), (STARTER_DIAGNOSIS, "auditor")}
_NOT_COVERED = {
    "baseline": "a baseline",
    "function": "a function passed from Python",
    "guard": "a custom guard",
}


class Standing(NamedTuple):
    status: str
    reason: str


def standing(source: Source, runs: Sequence[Record]) -> dict[str, Any]:
    """`runs` are the journals' `run` objects. The least favourable of them decides.

    They name the checker that made the results, which need not be the one that is installed.
    """
    frozen = _frozen(source)
    found = [_of_run(source, run, frozen) for run in runs or [{}]]
    worst = min(found, key=lambda one: (TUNED_ON, UNKNOWN, HELD_OUT).index(one.status))
    return {**worst._asdict(), "labels": _labels(source)}


def checker_name(run: Record) -> str:
    """An engine goes by its file, whichever of its functions ran."""
    kind = str(part_of(run, "settings").get("type"))
    return str(run.get("model")).partition(":")[0] if kind == "engine" else kind


def checker_hashes(run: Record) -> dict[str, str]:
    settings = part_of(run, "settings")
    return {key: str(settings[key]) for key in HASHES if settings.get(key)}


def _labels(source: Source) -> dict[str, int]:
    """A mark of human review counts only while the case is as the person saw it."""
    if source.name == STARTER:  # It says so once, in its metadata.
        return {MODEL_LABELLED: len(source.raw)}
    claimed = {source.positions[name] for name in unreviewed_claims(source)}
    return counts(({} if at in claimed else row for at, row in enumerate(source.raw)), "label")


def _frozen(source: Source) -> Manifest | str:
    """The manifest if the suite still matches it, or else why there is none to go by."""
    if source.name in STARTERS.values():
        return "The bundled suites are public, and are not held out from anything."
    try:
        path = suite_file(source.name)
        manifest = path and read_manifest(manifest_path(path))
    except (RailgaugeError, OSError, ValueError, RuntimeError) as error:
        return f"The manifest cannot be read: {str(error).rstrip('.')}."
    if not path:
        return "The suite is not a file here, so it has no manifest."
    if not manifest:
        return "The suite has no manifest, which railgauge suite freeze writes."
    if manifest.content != source.description["hash"]:
        return f"The suite has changed since it was frozen on {manifest.date}."
    return manifest


def _of_run(source: Source, run: Record, frozen: Manifest | str) -> Standing:
    kind = str(part_of(run, "settings").get("type"))
    if (source.name, kind) in _DEVELOPED_ON:
        return Standing(TUNED_ON, f"The {kind} was developed with this bundled suite in view.")
    if kind == "baseline" and run.get("model") == "baseline-rule-text":
        return Standing(TUNED_ON, "This baseline is fitted on the suite's labels, cross-validated.")
    if isinstance(frozen, str):
        return Standing(UNKNOWN, frozen)
    if not part_of(run, "settings"):
        return Standing(UNKNOWN, "The results do not record which checker made them.")
    if not checker_hashes(run):
        what = _NOT_COVERED.get(kind, "a model")
        return Standing(UNKNOWN, f"The suite is as frozen, but no manifest covers {what}.")
    found = _of_checker(kind, run, frozen)
    if found.status == HELD_OUT and part_of(run, "settings").get("nli"):
        return Standing(UNKNOWN, "The manifest covers the auditor, but not its NLI model.")
    if found.status == HELD_OUT and part_of(run, "dataset").get("hash") != frozen.content:
        return Standing(UNKNOWN, "The results were made on other content than was frozen.")
    return found


def _of_checker(kind: str, run: Record, manifest: Manifest) -> Standing:
    name = checker_name(run)
    title = f"engine {name}" if kind == "engine" else name
    freeze = manifest.find(kind, checker_hashes(run))
    if freeze.tuned_on if freeze else manifest.was_tuned(kind, name):
        return Standing(TUNED_ON, f"The manifest records that the {title} was tuned on this suite.")
    if freeze:
        reason = f"The suite and the {title} are both as they were frozen on {freeze.date}"
        declared = ", when they were frozen anew and declared not tuned to each other"
        return Standing(HELD_OUT, f"{reason}{declared if freeze.declared else ''}.")
    if any((one.type, one.name) == (kind, name) for one in manifest.checkers):
        return Standing(UNKNOWN, f"The {title} has changed: it is not the one that was frozen.")
    return Standing(
        UNKNOWN, f"The suite is as frozen, but its manifest does not cover the {title}."
    )
