"""A policy: its rules, the text around them, and what the parser was unsure of."""

import re
from dataclasses import dataclass
from pathlib import Path

from railgauge.errors import RailgaugeError
from railgauge.files import read_text
from railgauge.policy.parsing.rule import Kind, PolicyRule
from railgauge.policy.rules import numbered_rules

__all__ = ["Policy", "PolicyRule"]


@dataclass(frozen=True)
class Policy:
    rules: tuple[PolicyRule, ...]
    framework: str = ""
    warnings: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Policy":
        texts = numbered_rules(text)
        if not texts:
            raise RailgaugeError("The policy has no rules.")
        rules = []
        for number, body in texts.items():
            found = re.search(r"Rule (\d{1,9}) is (waived|contradicted)", body)
            if found and int(found[1]) in texts:
                kind: Kind = "exception" if found[2] == "waived" else "conditional"
                trigger, standard = body[: found.start()], body[found.end() :]
                targets = (int(found[1]),)
                rules.append(
                    PolicyRule(number, body, kind, targets, str(number), 0, "", trigger, standard)
                )
            else:
                rules.append(PolicyRule(number, body, label=str(number)))
        return cls(tuple(rules), re.split(r"(?m)^\d+\. ", text)[0].strip())

    @classmethod
    def load(cls, path: str | Path) -> "Policy":
        return cls.parse(read_text(Path(path)))
