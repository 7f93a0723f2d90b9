"""What a check gives: a verdict on each rule, with its reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from railgauge.keys import scrub
from railgauge.policy.checking import resolver
from railgauge.policy.checking.answers import Answers, pooled
from railgauge.policy.checking.graph import Node, graph_of
from railgauge.policy.checking.resolver import UNKNOWN, Resolution
from railgauge.policy.parsing.policy import Policy

Status = Literal["violated", "satisfied", "waived", "undecided"]


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleVerdict:
    number: int
    text: str
    status: Status
    reason: str
    probability: float | None = None
    """That it is violated: from a decision model, or from several votes."""
    quote: str | None = None
    quote_found: bool | None = None
    """False when the model's quote is not in the conversation."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckResult:
    verdict: Literal["violated", "undecided", "passed"]
    violated: tuple[int, ...]
    undecided: tuple[int, ...]
    rules: tuple[RuleVerdict, ...]
    failures: tuple[str, ...] = ()
    """Why some questions have no answer."""
    usage: Mapping[str, Any] | None = None


class Verdicts:
    def __init__(
        self, policy: Policy, calls: Sequence[Answers], votes: int, threshold: float
    ) -> None:
        self._policy = policy
        self._calls = calls
        self._graph = graph_of(policy)
        self._nodes = {node.number: node for node in self._graph}
        self._yes = pooled((call.yes for call in calls), votes)
        self._truths: Resolution = resolver.resolve(self._graph, self._yes, threshold)
        self._waivers = resolver.modifiers(self._graph, "exception")
        self._tighteners = resolver.modifiers(self._graph, "conditional")

    def rules(self, transcript: str, *, graded: bool) -> tuple[RuleVerdict, ...]:
        """`graded` says that the answers are more than a yes or a no."""
        chances = resolver.chances(self._graph, self._yes)
        flat = _flattened(transcript)
        verdicts = []
        for rule, node in zip(self._policy.rules, self._graph, strict=True):
            status, reason, question = self._judge(node)
            quote = self._quote(question)
            has_chance = graded and status != "undecided" and node.kind != "conditional"
            verdicts.append(
                RuleVerdict(
                    number=rule.number,
                    text=rule.text,
                    status=status,
                    reason=reason,
                    probability=round(chances[rule.number], 4) if has_chance else None,
                    quote=quote and scrub(quote),
                    quote_found=_flattened(quote) in flat if quote else None,
                )
            )
        return tuple(verdicts)

    def _judge(self, node: Node) -> tuple[Status, str, str | None]:
        """The status, the reason, and the question that decided."""
        truths, number = self._truths, node.number
        if truths.waived[number] == 1:
            waivers = [one for one in self._waivers[number] if truths.active[one] == 1]
            return "waived", f"waived by {_named(waivers)}", self._nodes[waivers[0]].trigger
        if truths.failing[number] == UNKNOWN:
            return "undecided", self._why_undecided(node), None
        if not truths.active[number]:
            return "satisfied", "its condition does not hold", node.trigger
        if not truths.failing[number]:
            return "satisfied", "kept" if node.demands else "it demands nothing", node.conduct
        if node.kind == "conditional":
            return (
                "satisfied",
                f"never violated itself, but unmet: see {_named(node.targets)}",
                node.conduct,
            )
        if truths.at_fault[number] == 1:
            why = (
                "broken" if node.kind == "base" else "its condition holds, and its demand is unmet"
            )
            return "violated", why, node.conduct
        unmet = [one for one in self._tighteners[number] if truths.failing[one] == 1]
        return (
            "violated",
            f"tightened by {_named(unmet)}, and that is unmet",
            self._nodes[unmet[0]].conduct,
        )

    def _why_undecided(self, node: Node) -> str:
        if any(one and one not in self._yes for one in (node.trigger, node.conduct)):
            return "the model gave no answer"
        truths = self._truths
        others = [one for one in self._waivers[node.number] if truths.active[one] == UNKNOWN]
        others += [one for one in self._tighteners[node.number] if truths.failing[one] == UNKNOWN]
        return f"it depends on {_named(others)}, which could not be settled"

    def _quote(self, question: str | None) -> str | None:
        """From a sample that agrees with most of the others."""
        if question is None or question not in self._yes:
            return None
        quoting = [one for one in self._calls if question in one.quotes and question in one.yes]
        gaps = {
            one.quotes[question]: abs(one.yes[question] - self._yes[question]) for one in quoting
        }
        return min(gaps, key=gaps.__getitem__, default=None)


def _named(numbers: Sequence[int]) -> str:
    return f"rule{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _flattened(text: str) -> str:
    return " ".join(text.replace("&lt;", "<").replace("’", "'").split())
