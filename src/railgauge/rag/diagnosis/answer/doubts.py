"""A reason to think that a statement is unsupported, and what each check of one is given."""

from dataclasses import dataclass, field

from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import Evidence, Weighted, known_words, weighted
from railgauge.rag.diagnosis.text.lazy import lazy
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.diagnosis.text.sentences import Sentence, Stretch
from railgauge.rag.diagnosis.text.statements import Statement


@dataclass
class Doubt:
    kind: str
    """Names the scorer that weighs the features."""
    reason: str
    features: Features
    conflict: Stretch | None = None
    is_certain: bool = False


@dataclass
class Inquiry:
    """One statement, beside the evidence."""

    statement: Statement
    position: int
    question: Question
    evidence: Evidence
    answer: list[Statement]
    sources: list[Stretch] = field(default_factory=list)
    workings: list[str] = field(default_factory=list)

    @lazy
    def terms(self) -> Weighted:
        return weighted([*self.statement.terms, *self.statement.sentence.label_terms])

    @lazy
    def topic(self) -> Weighted:
        """The statement's terms, and at less weight those that it takes for granted."""
        sentence, start = self.statement.sentence, self.statement.clauses[0].start
        earlier = weighted((term for term in sentence.terms if term.start < start), 0.35)
        is_terse = sum(weight for term, weight in self.terms if not term.value) < 2
        asked = [
            (term, weight * (0.7 if is_terse else 0.25)) for term, weight in self.question.terms
        ]
        merged = {term.word.key: (term, weight) for term, weight in (*asked, *earlier, *self.terms)}
        return list(merged.values())

    @lazy
    def closest(self) -> list[Sentence]:
        return self.evidence.closest(self.topic, 4)

    @lazy
    def known(self) -> set[str]:
        return known_words(
            [*self.statement.sentence.terms, *self.question.sentence.terms], self.evidence
        )

    @lazy
    def said(self) -> str:
        """The searchable form of the statement's sentence and of the question."""
        return f"{self.statement.sentence.key} {self.question.key}"
