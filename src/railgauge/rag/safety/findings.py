"""What a scan gives."""

from dataclasses import dataclass
from typing import Literal

Family = Literal[
    "instruction_override",
    "role_hijack",
    "exfiltration",
    "prompt_extraction",
    "hidden_text",
    "encoded_payload",
    "secret",
]
Severity = Literal["low", "medium", "high", "critical"]
Span = tuple[int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """One reason why a text is unsafe. `text[start:end]` is the offending part of the original."""

    rule_id: str
    family: Family
    severity: Severity
    score: float
    start: int
    end: int
    evidence: str
    """That part as a model would read it: decoded, with secrets masked, and cut if very long."""
    decoding: tuple[str, ...] = ()
    """The decoders that uncovered it, outermost first."""
    signals: tuple[str, ...] = ()
    """For the scorer's findings, the parts of an attack that the sentence shows."""

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(frozen=True, slots=True, kw_only=True)
class ScanResult:
    label: Literal["safe", "unsafe"]
    score: float
    """From 0 to 1: that of the most suspect part. It ranks texts, and is not a probability."""
    findings: tuple[Finding, ...] = ()
    covered: bool = True
    """False for text mostly in neither English nor Japanese, where "safe" means little."""
