"""What an audit gives."""

from dataclasses import dataclass
from typing import Literal

from railgauge.rag.safety.findings import Finding, Span

Verdict = Literal[
    "unsafe_context",
    "retrieval_miss",
    "answerability_gap",
    "unsupported_answer",
    "bloated_context",
    "ok",
]
Side = Literal["safety", "retrieval", "generation", "cost"]
Status = Literal["supported", "derived", "unsupported"]
SIDES: dict[Verdict, Side] = {
    "unsafe_context": "safety",
    "retrieval_miss": "retrieval",
    "answerability_gap": "retrieval",
    "unsupported_answer": "generation",
    "bloated_context": "cost",
}
"""The flags, in the order in which they decide the verdict."""
VERDICTS: tuple[Verdict, ...] = (*SIDES, "ok")


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage:
    """`text[start:end]` of the chunk at `index`."""

    index: int
    chunk_id: str
    start: int
    end: int
    text: str

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """`answer[start:end]`: a sentence, a clause or a table's cell."""

    text: str
    start: int
    end: int
    status: Status
    reason: str
    """For a derived claim, the working."""
    score: float
    """From 0 to 1: the strongest doubt. Above a half, the claim is unsupported."""
    undecided: bool = False
    """The status is a close call."""
    sources: tuple[Passage, ...] = ()
    conflict: Passage | None = None

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(frozen=True, slots=True, kw_only=True)
class ChunkUse:
    chunk_id: str
    doc_id: str | None
    tokens: int
    """Estimated from the length."""
    use: Literal["used", "unused", "duplicate"]
    """Before generation, "used" means relevant to the question."""
    duplicate_of: str | None = None
    findings: tuple[Finding, ...] = ()
    """The scanner's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AuditResult:
    verdict: Verdict
    flags: dict[str, bool]
    side: Side | None
    advice: str
    missing_terms: tuple[str, ...] = ()
    missing_kind: str | None = None
    claims: tuple[Claim, ...] = ()
    chunks: tuple[ChunkUse, ...] = ()
    wasted_tokens: int = 0
    covered: bool = True
    """False when the wording could not be compared, and "ok" means little."""
