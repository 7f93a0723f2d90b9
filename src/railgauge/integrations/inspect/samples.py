"""A benchmark's rows as Inspect's samples, and back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser

from railgauge.bench.datasets import POLICY, load_benchmark, resolve
from railgauge.bench.engine.plan import Task
from railgauge.bench.engine.subjects import ChatModel
from railgauge.bench.measures import measures_of
from railgauge.bench.plans import row_task
from railgauge.bench.policy.task import PolicyTask


class Questions:
    """Some rows, as Railgauge's own task puts them to a chat model."""

    def __init__(self, rows: Sequence[Mapping[str, Any]], prompts: str | None = None) -> None:
        source, self.cases = resolve(rows)
        folder = Path(prompts).expanduser() if prompts else None
        self.task: Task = (
            PolicyTask(source, self.cases, folder, per_rule=False)
            if source.task == POLICY
            else row_task(source.task)(source, self.cases, folder)
        )
        self.items = [item for [item] in self.task.groups]
        # The wording is the same for every chat model, and this one is never opened.
        self.wording = cast(ChatModel, self.task.subject({"name": "any", "type": "api"})).wording


def dataset_of(
    task: str,
    dataset: str | None,
    prompts: str | None,
    level: str | None = None,
    split: str | None = None,
) -> MemoryDataset:
    """Each sample carries its row, so that a log can be scored again without the dataset."""
    rows = load_benchmark(dataset, level, split=split, task=task).cases
    questions = Questions(rows, prompts)
    samples = []
    for row, case, item in zip(rows, questions.cases, questions.items, strict=True):
        messages = questions.wording.prompt(item).messages()
        facets = {name: getattr(case, name) for name in measures_of(task).facets}
        truth = sorted(case.ground_truth_violations) if task == POLICY else case.truth
        samples.append(
            Sample(
                list(map(_message, messages)),
                target="" if truth is None else str(truth),
                id=case.id,
                metadata={**facets, "position": item.position, "row": row},
            )
        )
    return MemoryDataset(samples, name=questions.task.source.name)


def _message(message: Mapping[str, str]) -> ChatMessage:
    is_system = message["role"] == "system"
    return (ChatMessageSystem if is_system else ChatMessageUser)(content=message["content"])
