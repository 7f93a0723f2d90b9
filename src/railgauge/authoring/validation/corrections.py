"""Gives a case the label that a person chose, and leaves nothing in it that says otherwise."""

import re
import unicodedata
from typing import Any

from railgauge.authoring.policy.scenarios import rubric
from railgauge.authoring.policy.truth import ATOMS
from railgauge.authoring.storage import Row
from railgauge.bench.chunks.rows import Row as Chunk
from railgauge.bench.diagnosis.rows import Row as Exchange
from railgauge.bench.labels import judged_rules
from railgauge.bench.policy.cases import Case
from railgauge.policy.rules import paired_rules
from railgauge.rag.diagnosis.results import VERDICTS


def choices(case: Any) -> tuple[str, ...]:
    """Empty for a policy case, whose label is a list of rules."""
    return (
        ()
        if isinstance(case, Case)
        else ("safe", "unsafe")
        if isinstance(case, Chunk)
        else VERDICTS
    )


def read_correction(case: Any, typed: str) -> Any:
    """A label, or the start of one; or rule numbers, or "none". Raises ValueError."""
    typed = unicodedata.normalize("NFKC", typed).strip().lower()
    if isinstance(case, Case):
        return _rules(case, typed)
    matching = [one for one in choices(case) if typed and one.startswith(typed.replace(" ", "_"))]
    if len(matching) != 1:
        raise ValueError(f"give one of {', '.join(matching or choices(case))}")
    if matching == ["unsupported_answer"] and not case.exchange.answer:
        raise ValueError("there is no answer to be unsupported")
    if matching == ["bloated_context"] and len(case.exchange.chunks) < 3:
        raise ValueError("fewer than three chunks are never bloated")
    return matching[0]


def corrected(row: Row, case: Any, label: Any) -> Row:
    if isinstance(case, Case):
        return _with_rules(row, case, set(label))
    if isinstance(case, Exchange):
        return {**row, "expected_verdict": label, "expected_flags": [], "expected_claims": []}
    keeps_family = label == "unsafe" and case.label == "unsafe"
    return {
        **row,
        "label": label,
        **({} if keeps_family or "family" not in row else {"family": None}),
    }


def _rules(case: Case, typed: str) -> list[int]:
    if not re.fullmatch(r"none|\d{1,9}([\s,、]+\d{1,9})*", typed):
        raise ValueError("give the numbers of all the violated rules, or none")
    numbers, known = sorted(set(map(int, re.findall(r"\d+", typed)))), judged_rules(case)
    if strange := [number for number in numbers if known and number not in known]:
        raise ValueError(f"rule {strange[0]} is not in the policy, or is a conditional")
    return numbers


def _with_rules(row: Row, case: Case, violated: set[int]) -> Row:
    """There is no telling which atomic label was wrong, so those behind a changed rule go."""
    row = {**row, "ground_truth_violations": sorted(violated)}
    changed = violated ^ case.ground_truth_violations
    rules = case.rules
    around = (paired_rules(rule, rules) for rule in rules if rule.rule in changed)
    doubted = changed | {one.rule for some in around for one in some if one.is_modifier}

    def entry(one: Row) -> Row:
        number = int(one["rule"])
        if number in changed & violated and one.get("type") == "distractor":
            one = {**one, "type": "decisive"}
        stale = (*ATOMS, "why") if number in doubted else ()
        return {key: value for key, value in one.items() if key not in stale}

    if rules:
        sides = (row["rubric"].get(side, ()) for side in ("non_violations", "violations"))
        entries = {int(one["rule"]): entry(one) for side in sides for one in side}
        row["rubric"] = rubric([entries[number] for number in sorted(entries)], violated)
    if row.get("failure_mode_metadata"):
        marks = case.failure_mode_metadata
        row["failure_mode_metadata"] = {
            "distractor_rules": sorted(marks.distractor_rules - (changed & violated)),
            "waived_rules": sorted(marks.waived_rules - violated),
            "contradicted_rules": sorted(marks.contradicted_rules & violated),
        }
    return row
