"""Rules as they are found, before they have numbers or a graph."""

from dataclasses import dataclass, field

from railgauge.policy.parsing.rule import Kind


@dataclass(frozen=True)
class Stated:
    """What the YAML form says outright."""

    kind: Kind
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Draft:
    text: str
    line: int
    label: str = ""
    key: str = ""
    integer: int | None = None
    section: str = ""
    scope: str = ""
    """The key of the numbered item or section that holds it."""
    parent: int | None = None
    """The position of the rule that it is nested in."""
    stated: Stated | None = None
    trigger: str = ""
    standard: str = ""


@dataclass(frozen=True)
class Anchor:
    """A name that a reference may use, and the positions of the rules it stands for."""

    name: str
    rules: range
    is_section: bool = False
    is_alias: bool = False


@dataclass(frozen=True)
class Doubt:
    line: int
    message: str


@dataclass
class Document:
    drafts: list[Draft] = field(default_factory=list)
    anchors: list[Anchor] = field(default_factory=list)
    framework: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
