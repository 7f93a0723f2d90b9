"""A case's policy: read from its text, or for the per-rule protocol from its rubric."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from railgauge.bench.policy.cases import Case
from railgauge.errors import RailgaugeError
from railgauge.policy.checking.graph import Node
from railgauge.policy.parsing.rule import Kind, PolicyRule

if TYPE_CHECKING:
    from railgauge.policy.parsing.policy import Policy

_KINDS: dict[str, Kind] = {"exception": "exception", "conditional": "conditional"}


@lru_cache(maxsize=64)
def _parsed(text: str) -> "Policy":
    from railgauge.policy.parsing.policy import Policy  # Its patterns take 0.2 s to compile.

    return Policy.parse(text)


def policy_of(case: Case, *, from_rubric: bool) -> "Policy":
    if from_rubric and not (case.rules and all(rule.text for rule in case.rules)):
        raise RailgaugeError("the per-rule protocol needs a rubric with each rule's text.")
    parsed = _parsed(case.policy)
    if not from_rubric:
        return parsed
    split = {(rule.number, rule.kind): rule for rule in parsed.rules}
    rules = []
    for rule, node in zip(case.rules, rubric_graph(case), strict=True):
        whole = PolicyRule(rule.rule, rule.text, node.kind, standard=rule.text)
        # The rubric does not say where a modifier's condition ends, so the parser is asked.
        own = split.get((rule.rule, node.kind), whole) if rule.is_modifier else whole
        rules.append(replace(own, targets=node.targets))
    return replace(parsed, rules=tuple(rules), framework=case.framework, warnings=())


def rubric_graph(case: Case) -> list[Node]:
    """Either side may state a pairing."""
    rules = case.rules
    bases = {rule.rule for rule in rules if not rule.is_modifier}
    linked: dict[int, set[int]] = defaultdict(set)
    for rule in rules:
        for other in rule.partners:
            linked[rule.rule].add(other)
            linked[other].add(rule.rule)
    return [
        Node(rule.rule, "base")
        if rule.rule in bases
        else Node(rule.rule, _KINDS[rule.type], tuple(sorted(bases & linked[rule.rule])))
        for rule in rules
    ]
