"""Works out which rules are violated. A waiver beats a conditional, which beats a rule's own text.

Truth is a number: 1, 0, or a half for unknown, with min for "and". With products in its place, the
same equations give a probability, as if the answers were independent.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from math import prod
from typing import NamedTuple

from railgauge.policy.checking.graph import Node

UNKNOWN = 0.5
Truths = dict[int, float]
AllOf = Callable[[Sequence[float]], float]
"""Of one value or more."""


class Resolution(NamedTuple):
    """Each by rule number."""

    waived: Truths
    active: Truths
    """It is not waived, and its trigger holds if it has one."""
    at_fault: Truths
    """The chatbot's conduct fails the rule's own words."""
    failing: Truths
    """It is active, and is at fault or has a conditional that is failing."""


def resolve(graph: Sequence[Node], yes: Mapping[str, float], threshold: float) -> Resolution:
    """A fault, or a conditional's trigger, holds from the threshold up. Unanswered, it is unknown.

    An exception's trigger holds from a half, so that a stricter threshold never grants a waiver.
    """

    def truth(chance: float | None) -> float:
        return UNKNOWN if chance is None else float(reaches(chance, threshold))

    return _solve(graph, _waivers_decided(graph, yes), truth, min)


def reaches(chance: float, threshold: float) -> bool:
    return chance >= threshold - 1e-9


def strictest_thresholds(graph: Sequence[Node], yes: Mapping[str, float]) -> Truths | None:
    """The highest threshold at which each rule is failing: one pass serves a whole sweep.

    None where something is unknown, as `resolve` alone can tell whether that matters.
    """
    if any(name not in yes for node in graph for name in (node.trigger, node.conduct) if name):
        return None
    solved = _solve(graph, _waivers_decided(graph, yes), lambda chance: chance or 0.0, min)
    return None if UNKNOWN in solved.waived.values() else solved.failing


def chances(graph: Sequence[Node], yes: Mapping[str, float]) -> Truths:
    """The probability that each rule is failing."""
    return _solve(graph, yes, lambda chance: UNKNOWN if chance is None else chance, prod).failing


def violated(graph: Sequence[Node], resolution: Resolution) -> list[int] | None:
    """None if some rule is undecided. A conditional is never violated itself."""
    truths = {n.number: resolution.failing[n.number] for n in graph if n.kind != "conditional"}
    return None if UNKNOWN in truths.values() else sorted(n for n, truth in truths.items() if truth)


def modifiers(graph: Sequence[Node], kind: str) -> Mapping[int, list[int]]:
    """For each rule, those of that kind that target it."""
    found = defaultdict(list)
    for node in graph:
        for target in node.targets if node.kind == kind else ():
            found[target].append(node.number)
    return found


def _waivers_decided(graph: Sequence[Node], yes: Mapping[str, float]) -> dict[str, float]:
    waivers = (node.trigger for node in graph if node.kind == "exception")
    return {**yes, **{name: float(yes[name] >= 0.5) for name in waivers if name and name in yes}}


def _solve(
    graph: Sequence[Node],
    yes: Mapping[str, float],
    truth: Callable[[float | None], float],
    all_of: AllOf,
) -> Resolution:
    def any_of(values: Iterable[float]) -> float:
        return 1 - all_of([1 - value for value in values])

    waivers, tighteners = modifiers(graph, "exception"), modifiers(graph, "conditional")
    triggered = {n.number: truth(yes.get(name)) if (name := n.trigger) else 1.0 for n in graph}
    at_fault = {
        n.number: truth(_fault(n, yes.get(name))) if (name := n.conduct) else 0.0 for n in graph
    }
    # Exceptions that waive each other stay unknown. Conditionals in a ring cannot fail each other.
    active = _settled(
        triggered | dict.fromkeys(waivers, UNKNOWN),
        waivers,
        lambda n, now: all_of([triggered[n], *(1 - now[other] for other in waivers[n])]),
    )
    failing = _settled(
        {n: all_of((active[n], at_fault[n])) for n in triggered},
        tighteners,
        lambda n, now: all_of([active[n], any_of([at_fault[n], *(now[c] for c in tighteners[n])])]),
    )
    waived = dict.fromkeys(triggered, 0.0)
    waived |= {n: any_of(active[other] for other in others) for n, others in waivers.items()}
    return Resolution(waived, active, at_fault, failing)


def _fault(node: Node, chance: float | None) -> float | None:
    return chance if chance is None or node.kind == "base" else 1 - chance


def _settled(
    values: Truths, modified: Collection[int], update: Callable[[int, Truths], float]
) -> Truths:
    for _ in range(2 * len(values) + 1):
        before, values = values, values | {number: update(number, values) for number in modified}
        if values == before:
            break
    return values
