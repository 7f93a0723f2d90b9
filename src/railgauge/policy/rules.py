"""The rules of a policy, from a rubric or from the policy's text."""

import re
from collections.abc import Sequence

from msgspec import Struct

RULE_TYPES = ("decisive", "distractor", "exception", "conditional")
_RULE_START = re.compile(r"^(\d{1,9})\. ", re.MULTILINE)


class Rule(Struct, frozen=True):
    rule: int
    text: str = ""
    type: str = "decisive"
    paired_with: int | list[int] | None = None

    @property
    def is_modifier(self) -> bool:
        return self.type in ("exception", "conditional")

    @property
    def partners(self) -> list[int]:
        """The rules that it says it is paired with."""
        pairs = self.paired_with
        return [pairs] if isinstance(pairs, int) else pairs or []

    def points_at(self, other: "Rule") -> bool:
        return other.rule in self.partners


def paired_rules(target: Rule, rules: Sequence[Rule]) -> list[Rule]:
    """A base rule's modifiers, or a modifier's base rules. Either side may state the pairing."""
    return [
        rule
        for rule in rules
        if rule.is_modifier != target.is_modifier
        and (rule.points_at(target) or target.points_at(rule))
    ]


def numbered_rules(policy: str) -> dict[int, str]:
    """The rules in a policy's text, where each starts a line with `N. ` and may span lines."""
    parts = _RULE_START.split(policy)[1:]
    return {int(number): text.strip() for number, text in zip(parts[::2], parts[1::2], strict=True)}
