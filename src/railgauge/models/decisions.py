"""Yes/no questions about one state, and the probabilities that a decision model gives for them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, cast

from railgauge.models.chat import Outcome, Usage


@dataclass(frozen=True, slots=True)
class Questions:
    """The caller frames and escapes `state`. No question sees another."""

    state: str
    questions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Decisions:
    """One entry a question, in order. P(yes) is None unless the outcome is ANSWERED."""

    probabilities: tuple[float | None, ...]
    outcomes: tuple[Outcome, ...]
    usage: Usage | None = None
    detail: str = ""
    """Why some questions have no answer."""

    @classmethod
    def failed(cls, count: int, outcome: Outcome, detail: str) -> Self:
        return cls((None,) * count, (outcome,) * count, None, detail)

    @classmethod
    def single(cls, value: object) -> Self:
        """The answer to one question, from whatever a model gave as its probability."""
        if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1:
            return cls((float(value),), (Outcome.ANSWERED,))
        return cls.failed(1, Outcome.PARSE_FAILED, "The answer is no probability from 0 to 1.")

    @classmethod
    def joined(cls, parts: Sequence["Decisions"]) -> Self:
        """The parts end to end, with the first reason given for each kind of failure."""
        reasons = {frozenset(p.outcomes): p.detail for p in reversed(parts) if p.detail}
        return cls(
            tuple(value for part in parts for value in part.probabilities),
            tuple(outcome for part in parts for outcome in part.outcomes),
            total_usage(part.usage for part in parts if part.usage),
            " ".join(dict.fromkeys(reversed(reasons.values()))),
        )


class Route(Protocol):
    """One provider's API. `send` makes one request, and raises the failures in `failures.py`."""

    def split(self, asked: Questions) -> list[Questions]:
        """Requests that should be within the provider's limits, with the questions in order."""

    async def send(self, asked: Questions) -> Decisions: ...


class LocalDecider(Protocol):
    """A decision model in this process."""

    def decide(self, asked: Questions) -> Decisions: ...


def total_usage(usages: Iterable[Mapping[str, Any]]) -> Usage | None:
    total: Counter[str] = Counter()
    priced = True
    for usage in usages:
        total.update(usage)
        priced &= "cost_usd" in usage
    if not priced:  # A part of the cost would pass for the whole.
        del total["cost_usd"]
    return cast(Usage, dict(total)) or None
