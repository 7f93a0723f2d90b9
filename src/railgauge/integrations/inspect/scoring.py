"""Turns Inspect's outputs into a journal's lines, and scores those as any journal is scored."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from inspect_ai.model import ModelOutput
from inspect_ai.scorer import CORRECT, INCORRECT, NOANSWER, SampleScore, Score
from inspect_ai.solver import TaskState

from railgauge.bench.datasets import POLICY, resolve
from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.predictions import P, Predictions
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.scorecard import Scorecard
from railgauge.bench.engine.tables import split
from railgauge.bench.plans import row_task
from railgauge.bench.policy.records import read_record
from railgauge.bench.policy.scoring import Scoring
from railgauge.integrations.inspect.samples import Questions
from railgauge.models.chat import Outcome, Reply

_REASONS = {
    Outcome.REFUSED: "refusal",
    Outcome.PARSE_FAILED: "invalid_response_format",
    Outcome.CUT_OFF: "invalid_response_format",
    Outcome.TOO_LONG: "no_response",
    Outcome.ERROR: "no_response",
}
"""Inspect's words for them."""


@dataclass(frozen=True)
class _Held(Selection):
    """Lines that are in memory, and in no file."""

    lines: Sequence[Record] = ()

    def predictions(self, read: Callable[[Record], P | None]) -> Predictions[P]:
        return Predictions(self.paths, {one.key: one for one in map(read, self.lines) if one})


def score_of(state: TaskState) -> Score:
    """The value is for Inspect's viewer, and is never NaN, which Inspect would leave uncounted.
    The figures come from the line."""
    row = state.metadata["row"]
    questions = Questions([row])
    item = questions.items[0]._replace(position=state.metadata["position"])
    answer = questions.wording.read(item, _reply(state.output))
    line = questions.task.record(str(state.model), item, answer)
    [mark] = _scorecard([row], [line]).marks
    return Score(
        value=NOANSWER if mark.excluded else CORRECT if mark.is_right else INCORRECT,
        answer=None if mark.excluded else str(mark.said),
        explanation=questions.task.summary(item, answer),
        reason=_REASONS.get(answer.outcome),
        metadata={"epoch": state.epoch, "line": line},
    )


def figures_of(scores: Sequence[SampleScore]) -> dict[str, float]:
    """Each epoch is scored as a run, and the runs averaged: pooling would narrow the intervals."""
    epochs = defaultdict(list)
    for one in scores:
        sample, scored = one.sample_metadata or {}, one.score.metadata or {}
        epochs[scored["epoch"]].append((sample["position"], sample["row"], scored["line"]))
    values = defaultdict(list)
    for answers in epochs.values():
        # Samples end in any order, and the bootstrap draws by the dataset's.
        _, rows, lines = zip(*sorted(answers, key=lambda answer: answer[0]), strict=True)
        for name, value in _figures(_scorecard(rows, lines)):
            if value is not None:
                values[name].append(value)
    return {name: round(fmean(some), 2) for name, some in values.items()}


def _reply(output: ModelOutput) -> Reply:
    if output.empty:
        return Reply(outcome=Outcome.ERROR, detail="The sample ended without a reply.")
    content, stop = output.message.content, output.stop_reason
    # The window may be full before the reply, or fill during it.
    has_written = bool(output.usage and output.usage.output_tokens)
    if stop in ("max_tokens", "model_length"):
        outcome = Outcome.CUT_OFF if stop == "max_tokens" or has_written else Outcome.TOO_LONG
    elif stop == "content_filter" or any(getattr(part, "refusal", False) for part in content):
        outcome = Outcome.REFUSED
    else:
        return Reply(output.completion, seconds=output.time)
    return Reply(output.completion, outcome, detail=f"stop_reason: {stop}", seconds=output.time)


def _scorecard(rows: Sequence[Mapping[str, Any]], lines: Sequence[Record]) -> Scorecard:
    source, cases = resolve(rows)
    held = _Held(source, cases, [Path("inspect")], lines=lines)
    if source.task == POLICY:
        return Scoring().scorecard(source, cases, held.predictions(read_record))
    return row_task(source.task).score(held)


def _figures(card: Scorecard) -> Iterator[tuple[str, float | None]]:
    """Inspect takes the first for the headline."""
    metrics, figures, (facet, _), _ = card.measures
    cell = figures(card.marks)
    for metric in metrics:
        low, high = card.result["intervals"]["metrics"]["ALL"][metric.key] or (None, None)
        yield metric.key, cell[metric.key]
        yield from {f"{metric.key}_low": low, f"{metric.key}_high": high}.items()
    yield from ((name, cell[name]) for name in ("total", "excluded"))
    for name, marks in split(card.marks, lambda mark: getattr(mark.case, facet)).items():
        yield f"{metrics[0].key}_{name}", figures(marks)[metrics[0].key]
