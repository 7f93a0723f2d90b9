"""A benchmark case, checked."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from railgauge.bench.engine.source import check_each
from railgauge.policy.rules import Rule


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


def check_cases(raw: Sequence[Any], where: str) -> list[Case]:
    return check_each(raw, f"{where}, case", _case)


def _case(fields: dict[str, Any]) -> Case:
    if isinstance(fields.get("level"), str):
        fields["level"] = fields["level"].strip().upper()
    if isinstance(marks := fields.get("failure_mode_metadata"), Mapping):
        fields["failure_mode_metadata"] = {key: rules or () for key, rules in marks.items()}
    return msgspec.convert(fields, Case, strict=False)
