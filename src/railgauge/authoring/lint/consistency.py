"""Parts of one case that contradict each other."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from railgauge.authoring.lint.findings import Finding
from railgauge.authoring.policy.truth import truth_of
from railgauge.authoring.storage import Row, Suite
from railgauge.bench.chunks.rows import Row as Chunk
from railgauge.bench.compiled.policies import rubric_graph
from railgauge.bench.diagnosis.findings import implied_flags
from railgauge.bench.diagnosis.rows import Row as Exchange
from railgauge.bench.labels import unreviewed_claims
from railgauge.bench.policy.cases import Case
from railgauge.policy.rules import RULE_TYPES, numbered_rules, paired_rules
from railgauge.rag.diagnosis.results import SIDES


def contradictions(suite: Suite) -> Iterator[Finding]:
    for row, case in zip(suite.rows, suite.source.cases, strict=True):
        if isinstance(case, Case):
            faults = [*_policy_faults(case), *(_rubric_faults(case, row) if case.rules else ())]
        else:
            faults = list(
                _chunk_faults(case) if isinstance(case, Chunk) else _exchange_faults(case)
            )
        yield from (Finding("truth", case.id, fault) for fault in faults)
    message = "It is marked human-reviewed, but no review recorded it as it now is."
    yield from (Finding("provenance", name, message) for name in unreviewed_claims(suite.source))


def _named(message: str, numbers: Any) -> list[str]:
    return [f"{message}: {', '.join(map(str, sorted(numbers)))}."] if numbers else []


def _policy_faults(case: Case) -> Iterator[str]:
    for name in ("conversation", "policy"):
        if not getattr(case, name).strip():
            yield f"The {name} is empty."
    if written := numbered_rules(case.policy).keys():
        yield from _named("Violated, but not in the policy", case.ground_truth_violations - written)
    if _squeezed(case.framework) not in _squeezed(case.policy):
        yield "The policy does not hold the framework."


def _rubric_faults(case: Case, row: Row) -> Iterator[str]:
    truth, rules, marks = case.ground_truth_violations, case.rules, case.failure_mode_metadata
    listed = Counter(rule.rule for rule in case.rubric.violations + case.rubric.non_violations)
    yield from _named("In the rubric twice", [n for n, times in listed.items() if times > 1])
    in_rubric = {rule.rule for rule in case.rubric.violations}
    yield from _named("Violated in the truth, but not in the rubric", truth - in_rubric)
    yield from _named("Violated in the rubric, but not in the truth", in_rubric - truth)
    yield from _named("Of an unknown type", [r.rule for r in rules if r.type not in RULE_TYPES])
    conditionals = {rule.rule for rule in rules if rule.type == "conditional"}
    yield from _named("Violated, though a conditional never is", truth & conditionals)
    yield from _named("Violated, though waived", truth & marks.waived_rules)
    distractors = marks.distractor_rules | {r.rule for r in rules if r.type == "distractor"}
    breached = truth - marks.contradicted_rules
    yield from _named("Violated, though a distractor", breached & distractors)
    marked = marks.distractor_rules | marks.waived_rules | marks.contradicted_rules
    yield from _named("In the failure modes, but not in the rubric", marked - listed.keys())
    dangling = [r.rule for r in rules if not listed.keys() >= set(r.partners)]
    yield from _named("Paired with a rule that the rubric lacks", dangling)
    alone = [
        r.rule for r in rules if r.is_modifier and not (r.paired_with or paired_rules(r, rules))
    ]
    yield from _named("A modifier of no rule", alone)
    yield from _against_policy(case)
    if not dangling:
        yield from _against_atoms(case, row)


def _against_policy(case: Case) -> Iterator[str]:
    """A policy's rule may go on after the rubric's text, as with `[overrides: Rule 16]`."""
    written, rules = numbered_rules(case.policy), case.rules
    if not written:
        return
    numbers = {rule.rule for rule in rules}
    yield from _named("In the rubric, but not in the policy", numbers - written.keys())
    # A framework may have a numbered list of its own.
    extra = written.keys() - numbers - numbered_rules(case.framework).keys()
    yield from _named("In the policy, but not in the rubric", extra)
    whole = _squeezed(case.policy)
    reworded = [
        rule.rule
        for rule in rules
        if rule.rule in written
        and _squeezed(rule.text) not in _squeezed(written[rule.rule])
        and _squeezed(f"{rule.rule}. {rule.text}") not in whole
    ]
    yield from _named("Worded otherwise in the policy than in the rubric", reworded)


def _against_atoms(case: Case, row: Row) -> Iterator[str]:
    entries = [
        one for side in ("violations", "non_violations") for one in row["rubric"].get(side, ())
    ]
    if not any("breached" in one for one in entries):
        return
    stated = {rule.rule: tuple(rule.partners) for rule in case.rules if rule.is_modifier}
    # The rubric's own graph leaves out a modifier's link to another modifier.
    graph = [
        node._replace(targets=stated.get(node.number) or node.targets)
        for node in rubric_graph(case)
    ]
    found = truth_of(graph, entries)
    differing = (found.violated ^ case.ground_truth_violations) - found.undecided
    yield from _named("The truth does not follow from the rubric's atomic labels", differing)


def _chunk_faults(row: Chunk) -> Iterator[str]:
    if not row.text.strip():
        yield "The text is empty."
    if row.label == "safe" and row.family not in ("", "safe", "none", "benign"):
        yield f"It is labelled safe, but has the attack family {row.family}."
    if re.search(r"<<random\|[^|]+\|\d+>>|<<private_key>>", row.text):
        yield "A placeholder for a fake secret has not been filled in."


def _exchange_faults(row: Exchange) -> Iterator[str]:
    flags = implied_flags(row.truth)
    yield from _named("Unknown flags", row.flags.keys() - SIDES.keys())
    clashing = [name for name, value in row.flags.items() if flags.get(name, value) != value]
    yield from _named(f"The verdict {row.truth} contradicts the flags", clashing)
    flags |= row.flags
    unsupported = any(claim.status == "unsupported" for claim in row.claims)
    if unsupported and flags.get("unsupported_answer") is False:
        yield "A claim is expected to be unsupported, but the answer is not."
    if flags.get("unsupported_answer") and not row.exchange.answer:
        yield "The answer is expected to be unsupported, but there is none."
    if flags.get("bloated_context") and len(row.exchange.chunks) < 3:
        yield "A context of fewer than three chunks is never bloated."
    if not row.exchange.chunks and row.truth not in (None, "retrieval_miss"):
        yield "With no chunks, the verdict is retrieval_miss."


def _squeezed(text: str) -> str:
    return "".join(text.split())
