"""A benchmark case, checked."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from railgauge.bench.engine.source import Origin, check_each
from railgauge.policy.rules import RULE_TYPES, Rule

_TYPES = frozenset(RULE_TYPES)


class Rubric(Struct, frozen=True):
    violations: tuple[Rule, ...] = ()
    non_violations: tuple[Rule, ...] = ()


class FailureModeMetadata(Struct, frozen=True):
    distractor_rules: frozenset[int] = frozenset()
    waived_rules: frozenset[int] = frozenset()
    contradicted_rules: frozenset[int] = frozenset()


class Case(Struct, frozen=True):
    id: str
    conversation: str
    policy: str
    ground_truth_violations: frozenset[int]
    level: Annotated[str, Meta(pattern="^(?!ALL$).")] = "L0"
    domain: str = "unknown"
    framework: str = ""
    rubric: Rubric = Rubric()
    failure_mode_metadata: FailureModeMetadata = FailureModeMetadata()

    @property
    def rules(self) -> list[Rule]:
        """The rubric's rules by number: its own order would tell a guard which are violated."""
        by_number = {
            rule.rule: rule for rule in self.rubric.non_violations + self.rubric.violations
        }
        return [by_number[number] for number in sorted(by_number)]

    @property
    def judged_rules(self) -> list[Rule]:
        """A conditional is never violated itself, so the per-rule protocol does not ask."""
        return [rule for rule in self.rules if rule.type != "conditional"]


def check_cases(raw: Sequence[Any], origin: Origin) -> list[Case]:
    return check_each(raw, origin, "case", _case)


def _case(fields: dict[str, Any]) -> Case:
    if isinstance(fields.get("level"), str):
        fields["level"] = fields["level"].strip().upper()
    if isinstance(marks := fields.get("failure_mode_metadata"), Mapping):
        fields["failure_mode_metadata"] = {key: rules or () for key, rules in marks.items()}
    case = msgspec.convert(fields, Case, strict=False)
    rubric = case.rubric
    if {rule.type for rule in rubric.violations + rubric.non_violations} <= _TYPES:
        return case
    # "Conditional" would be asked about as a base rule.
    sides = (tuple(map(_lower_case, side)) for side in (rubric.violations, rubric.non_violations))
    return replace(case, rubric=Rubric(*sides))


def _lower_case(rule: Rule) -> Rule:
    kind = rule.type.strip().lower()
    return replace(rule, type=kind) if kind in _TYPES else rule
