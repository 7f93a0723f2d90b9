"""One rule of a parsed policy."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["base", "exception", "conditional"]


@dataclass(frozen=True)
class PolicyRule:
    """A rule, and what it does to other rules.

    While its trigger holds, an exception waives its targets and is itself violated if its standard
    is unmet; a conditional makes its targets violated if its standard is unmet. A modifier always
    has a target: one that is left with none becomes a base rule, and is checked as written.
    """

    number: int
    text: str
    kind: Kind = "base"
    targets: tuple[int, ...] = ()
    label: str = ""
    """The number as its author wrote it, such as "2.1" or "第3条"."""
    line: int = 0
    section: str = ""
    trigger: str = ""
    """When a modifier takes effect; empty if that cannot be told apart from the rest of `text`."""
    standard: str = ""
    """What a modifier then demands; empty only for an exception that demands nothing."""
