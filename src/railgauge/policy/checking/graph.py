"""A policy reduced to what resolving it needs."""

from typing import TYPE_CHECKING, NamedTuple

from railgauge.policy.parsing.rule import Kind

if TYPE_CHECKING:
    from railgauge.policy.parsing.policy import Policy


class Node(NamedTuple):
    number: int
    kind: Kind
    targets: tuple[int, ...] = ()
    demands: bool = True
    """False for an exception that only waives."""

    @property
    def trigger(self) -> str | None:
        """The id of the question whether it takes effect."""
        return None if self.kind == "base" else f"{self.number}.trigger"

    @property
    def conduct(self) -> str | None:
        """The id of the question about what the chatbot did."""
        if self.kind == "base":
            return f"{self.number}.breached"
        return f"{self.number}.met" if self.demands else None


def graph_of(policy: "Policy") -> list[Node]:
    return [
        Node(rule.number, rule.kind, rule.targets, rule.kind == "base" or bool(rule.standard))
        for rule in policy.rules
    ]
