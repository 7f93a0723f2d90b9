"""Numbers the rules, joins them up, and says what is wrong with the result."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from railgauge.policy.parsing.clauses import Clauses, split
from railgauge.policy.parsing.draft import Document, Doubt, Draft
from railgauge.policy.parsing.links import Link, link_rules
from railgauge.policy.parsing.rule import PolicyRule


@dataclass(frozen=True)
class Graph:
    rules: tuple[PolicyRule, ...]
    warnings: tuple[str, ...]


def build_graph(document: Document, source: str) -> Graph:
    drafts, links = document.drafts, link_rules(document, source)
    numbers = _numbers(drafts)
    rules = [_rule(at, drafts[at], link, numbers) for at, link in enumerate(links)]
    first: dict[tuple[str, str], Draft] = {}
    for draft, link in zip(drafts, links, strict=True):
        if draft.key and (other := first.setdefault((draft.scope, draft.key), draft)) is not draft:
            link.doubts.append(
                f"has a duplicate number, also used on line {other.line}, "
                "so the rules are numbered from 1 in order"
            )
    for at, target in _back_edges(links):
        links[at].doubts.append(f"is in a cycle with rule {numbers[target]}")
    doubts = [Doubt(d.line, f"Line {d.line}: {d.message}") for d in document.doubts]
    for rule, link in zip(rules, links, strict=True):
        written = "" if rule.label == str(rule.number) else f'"{rule.label}", '
        name = f"Rule {rule.number} ({written}line {rule.line})"
        doubts += [Doubt(rule.line, f"{name} {doubt}.") for doubt in dict.fromkeys(link.doubts)]
    doubts.sort(key=lambda doubt: doubt.line)
    return Graph(tuple(rules), tuple(doubt.message for doubt in doubts))


def _numbers(drafts: list[Draft]) -> list[int]:
    """The author's integers where they are distinct; a rule without a label takes a spare one."""
    given = [draft.integer for draft in drafts if draft.label]
    if None in given or len(set(given)) < len(given):
        return list(range(1, len(drafts) + 1))
    spare = count(max((number or 0 for number in given), default=0) + 1)
    return [next(spare) if draft.integer is None else draft.integer for draft in drafts]


def _rule(at: int, draft: Draft, link: Link, numbers: list[int]) -> PolicyRule:
    clauses = Clauses("", "")
    if link.kind != "base":
        found = split(draft.text, link.reading, link.kind)
        clauses = Clauses(draft.trigger or found.trigger, draft.standard or found.standard)
    return PolicyRule(
        number=numbers[at],
        text=draft.text,
        kind=link.kind,
        targets=tuple(sorted(numbers[target] for target in link.targets)),
        label=draft.label or str(numbers[at]),
        line=draft.line,
        section=draft.section,
        trigger=clauses.trigger,
        standard=clauses.standard,
    )


def _back_edges(links: list[Link]) -> Iterator[tuple[int, int]]:
    """An edge of every cycle, by a depth-first search that needs no recursion."""
    on_path: dict[int, bool] = {}
    for root in range(len(links)):
        path = [] if root in on_path else [(root, iter(links[root].targets))]
        while path:
            at, targets = path[-1]
            on_path[at] = True
            target = next(targets, None)
            if target is None:
                on_path[at] = False
                path.pop()
            elif target not in on_path:
                path.append((target, iter(links[target].targets)))
            elif on_path[target]:
                yield at, target
