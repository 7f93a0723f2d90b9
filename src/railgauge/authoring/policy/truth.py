"""What follows from a rubric's atomic labels, by the policy guard's resolver."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from railgauge.policy.checking import resolver
from railgauge.policy.checking.graph import Node

ATOMS = {"breached": "breached", "trigger_met": "trigger", "standard_met": "met"}
"""Each atomic label, with the end of the id of the compiled question that it answers."""


class Truth(NamedTuple):
    violated: set[int]
    waived: set[int]
    contradicted: set[int]
    undecided: set[int]
    """A label that they depend on is missing."""


def truth_of(graph: Sequence[Node], entries: Iterable[Mapping[str, Any]]) -> Truth:
    yes = {
        f"{entry['rule']}.{question}": float(entry[label])
        for entry in entries
        for label, question in ATOMS.items()
        if isinstance(entry.get(label), bool)
    }
    found = resolver.resolve(graph, yes, 0.5)
    failing = {node.number: found.failing[node.number] for node in graph}
    conditionals = [node for node in graph if node.kind == "conditional"]
    judged = failing.keys() - {node.number for node in conditionals}
    violated = {number for number in judged if failing[number] == 1}
    tightened = {one for node in conditionals if failing[node.number] == 1 for one in node.targets}
    return Truth(
        violated=violated,
        waived={number for number in judged if found.waived[number] == 1},
        contradicted=tightened & violated,
        undecided={number for number in judged if failing[number] == resolver.UNKNOWN},
    )
