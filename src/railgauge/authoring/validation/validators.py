"""Validators: models that are asked now, and files of predictions that were made elsewhere."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace as replace_field

from railgauge.authoring.calls import Calls
from railgauge.authoring.validation.votes import Validator, line_reader
from railgauge.bench.compiled.task import CompiledTask, Sampling
from railgauge.bench.datasets import CHUNK_SAFETY, POLICY
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.plan import Task
from railgauge.bench.engine.predictions import Predictions, read_predictions
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import ChatModel
from railgauge.bench.labels import shown
from railgauge.bench.plans import row_task
from railgauge.bench.policy.cases import Case
from railgauge.errors import RailgaugeError
from railgauge.keys import scrub
from railgauge.models.spec import entry_of

_NO_VALIDATORS = ("scanner", "auditor", "engine", "baseline")
"""To keep only the cases on which a checker agrees is to tune the suite to it."""


class AskedModel:
    """It gets what `eval` would send, so no label. Of a policy it is asked the atomic questions,
    as models fail at combining rules more than at reading one."""

    def __init__(
        self, model: Any, source: Source, cases: Sequence[Any], beside: Path, stage: str
    ) -> None:
        self._task_name = source.task
        self._ids = {case.id: _content_id(case) for case in cases}
        unique = {self._ids[case.id]: replace_field(case, id=self._ids[case.id]) for case in cases}
        try:
            task = _task(Source(source.task, None, [], list(unique.values())), source.cases)
        except RailgaugeError:
            _task(Source(source.task, None, [], list(cases)), source.cases)  # Under its own id.
            raise
        subject = task.subject(entry_of(model))
        if not isinstance(subject, ChatModel):
            raise RailgaugeError(f"A validator is a language model, which {subject.name} is not.")
        self.calls = Calls(beside, stage, subject, task.groups, task.record, task.settled_key)

    def ask(self, batch_size: int) -> tuple[Validator, Predictions[Any]]:
        self.calls.make(batch_size)
        paths = [self.calls.path] if self.calls.path.exists() else []
        found = read_predictions(paths, line_reader(self._task_name), set(self._ids.values()))
        said = {name: found.by_key[key] for name, key in self._ids.items() if key in found.by_key}
        return Validator(scrub(self.calls.subject.name), said), found


def asked_models(
    models: Sequence[Any], source: Source, cases: Sequence[Any], beside: Path
) -> list[AskedModel]:
    """One name can be served at two addresses, and then has a journal for each."""
    asked: list[AskedModel] = []
    for position, model in enumerate(models):
        if entry_of(model) in map(entry_of, models[:position]):
            name = model.get("name") if isinstance(model, Mapping) else model
            raise RailgaugeError(f"{name} is listed twice, and would get two votes.")
        one, times = AskedModel(model, source, cases, beside, "validate"), 1
        while one.calls.path in [other.calls.path for other in asked]:
            times += 1
            one = AskedModel(model, source, cases, beside, f"validate-{times}")
        asked.append(one)
    return asked


def from_file(path: Path, source: Source) -> tuple[Validator, list[str]]:
    """With any warnings."""
    found = read_predictions([path], line_reader(source.task))
    for kind in _checkers(found, source.task):
        if kind in _NO_VALIDATORS:
            raise RailgaugeError(
                f"{path} holds results of the {kind}, which cannot validate a suite: "
                "only the cases that it gets right would be left."
            )
    said = {str(key): one for key, one in found.by_key.items() if key in source.positions}
    if not said:
        raise RailgaugeError(f"{path}: no line has the id of a case in {source.name}.")
    name = found.models[0] if len(found.models) == 1 else path.stem
    warnings = [f"{path}: {warning}" for warning in found.warnings(source, source.cases)]
    return Validator(name, said), warnings


def _checkers(found: Predictions[Any], task: str) -> Iterator[Any]:
    """As a journal names them. What `scan` and `audit` print is known by its fields."""
    for settings in (run.get("settings") for run in found.runs):
        if isinstance(settings, Mapping):
            yield settings.get("type")
    kind, field = ("scanner", "findings") if task == CHUNK_SAFETY else ("auditor", "flags")
    if any(one.record.keys() >= {"path", "line", field} for one in found.by_key.values()):
        yield kind


def _task(source: Source, every: Sequence[Any]) -> Task:
    if source.task != POLICY:
        return row_task(source.task)(source, source.cases, None)
    # The rubric states the rule graph, which the parser could misread.
    has_rubric = all(case.rules and all(rule.text for rule in case.rules) for case in every)
    return CompiledTask(source, source.cases, None, Sampling(), from_rubric=has_rubric)


def _content_id(case: Any) -> str:
    """A renamed or relabelled case is not asked again, and an edited one is."""
    if not isinstance(case, Case):
        return fingerprint([shown(case)])[:16]
    graph = [
        (one.rule, one.text, one.is_modifier and one.type, one.paired_with) for one in case.rules
    ]
    return fingerprint([shown(case), case.framework, graph])[:16]
