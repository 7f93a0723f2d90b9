"""What one call gave, and several samples of it taken together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Self

from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome
from railgauge.models.decisions import Decisions, Questions
from railgauge.policy.checking.questions import Asking


@dataclass(frozen=True)
class Answers:
    """The outcome is ANSWERED only when every question was. What was answered stands anyway."""

    outcome: Outcome = Outcome.ANSWERED
    yes: Mapping[str, float] = field(default_factory=dict)
    """P(yes) by question id. A chat model gives 0 or 1."""
    quotes: Mapping[str, str] = field(default_factory=dict)
    recovered: bool = False
    raw: str = ""
    detail: str = ""
    usage: Mapping[str, Any] | None = None
    seconds: float | None = None

    @classmethod
    def decided(cls, asking: Asking, decisions: Decisions, seconds: float | None = None) -> Self:
        pairs = zip(asking.questions, decisions.probabilities, strict=True)
        failures = [one for one in decisions.outcomes if one is not Outcome.ANSWERED]
        # An error comes first, so that a resumed run asks again.
        outcome = max(failures, key=lambda one: one.is_error, default=Outcome.ANSWERED)
        yes = {name: value for name, value in pairs if value is not None}
        return cls(outcome, yes, detail=decisions.detail, usage=decisions.usage, seconds=seconds)


def for_decider(asking: Asking) -> Questions:
    return Questions(asking.state, tuple(asking.questions.values()))


def pooled(samples: Iterable[Mapping[str, float]], votes: int) -> dict[str, float]:
    """Each question's mean. One that under half of the votes answered is unanswered."""
    values = defaultdict(list)
    for sample in samples:
        for name, value in sample.items():
            values[name].append(value)
    return {name: fmean(some) for name, some in values.items() if 2 * len(some) >= votes}


def check_voting(votes: int, threshold: float) -> None:
    if not isinstance(votes, int) or votes < 1 or not 0 < threshold <= 1:
        raise RailgaugeError("Votes must be a whole number from 1, and the threshold in (0, 1].")
