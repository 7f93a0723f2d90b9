"""Chooses the task that each model is run on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from railgauge.bench.compiled.task import CompiledTask, Sampling
from railgauge.bench.datasets import CHUNK_SAFETY, POLICY, Location, resolve
from railgauge.bench.engine import row_records
from railgauge.bench.engine.plan import Plan, Result, RunOptions, Task
from railgauge.bench.engine.spread import Spread
from railgauge.bench.policy.task import PolicyTask
from railgauge.errors import RailgaugeError
from railgauge.models.spec import entry_of, implied_type
from railgauge.policy.checking.answers import Answers
from railgauge.policy.replies import Answer

if TYPE_CHECKING:
    from railgauge.bench.row_task import RowTask


class Asking(NamedTuple):
    protocol: str
    prompts: Location | None
    sampling: Sampling


def plans(
    model: Any, cases: Iterable[Mapping[str, Any]], asking: Asking, options: RunOptions
) -> list[Plan]:
    """A decision model writes no text, so it answers compiled questions under every protocol."""
    source, checked = resolve(cases)
    folder = Path(asking.prompts).expanduser() if asking.prompts else None
    per_rule = asking.protocol == "per_rule"
    models = list(model) if isinstance(model, list | tuple) else [model]

    def is_compiled(one: Any) -> bool:
        entry = entry_of(one)
        decides = isinstance(entry, Mapping) and implied_type(entry) == "decision"
        return decides or asking.protocol == "compiled"

    def task(compiled: bool) -> Task:
        if source.task != POLICY and (compiled or per_rule):
            raise RailgaugeError(
                f"These rows are for {source.task}, and have no rules. "
                "Use eval, with no --protocol or decision model."
            )
        if compiled:
            return CompiledTask(source, checked, folder, asking.sampling, from_rubric=per_rule)
        if source.task == POLICY:
            return PolicyTask(source, checked, folder, per_rule)
        return row_task(source.task)(source, checked, folder)

    if asking.sampling != Sampling() and not any(map(is_compiled, models)):
        raise RailgaugeError("--votes, --threshold and --group-size need --protocol compiled.")
    return [_plan(task(kind), list(same), options) for kind, same in groupby(models, is_compiled)]


def _plan(task: Task, models: list[Any], options: RunOptions) -> Plan:
    if not options.ray:
        return Plan(task, models, options)
    answer = {CompiledTask: Answers, PolicyTask: Answer}.get(type(task), row_records.Answer)
    return Plan(task, models, options, partial(Spread, address=options.ray, answer=answer))


def run_plans(some: Sequence[Plan], *, verbose: bool, progress: bool) -> list[Result]:
    for plan in some:
        plan.check_ready()
    return [result for plan in some for result in plan.run(verbose=verbose, progress=progress)]


def row_task(task: str) -> type["RowTask"]:
    """Imported late, as a policy run has no need of NumPy."""
    if task == CHUNK_SAFETY:
        from railgauge.bench.chunks.task import ChunkTask

        return ChunkTask
    from railgauge.bench.diagnosis.task import DiagnosisTask

    return DiagnosisTask
