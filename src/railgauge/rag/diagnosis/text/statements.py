"""Splits an answer into the statements that can be checked one by one."""

from dataclasses import dataclass, field

from railgauge.rag.diagnosis.languages.base import Language, Term
from railgauge.rag.diagnosis.text.layout import blanked, fold
from railgauge.rag.diagnosis.text.sentences import Sentence, Stretch, split


@dataclass(eq=False)
class Statement:
    """A clause of the answer, with any neighbours that say nothing by themselves."""

    sentence: Sentence
    clauses: list[Stretch]
    terms: list[Term] = field(default_factory=list)
    abstains: bool = False
    says_yes: bool | None = None
    """Set when it opens with a yes or a no."""
    reply_end: int = 0

    @property
    def span(self) -> tuple[int, int]:
        start = self.clauses[0].span[0]
        is_reply = self.says_yes is not None
        return self.sentence.piece.start if is_reply else start, max(
            self.sentence.piece.start + self.reply_end, self.clauses[-1].span[1]
        )

    @property
    def denies(self) -> bool:
        return any(clause.polarity.denies for clause in self.clauses)

    @property
    def text(self) -> str:
        return self.sentence.text[self.clauses[0].start : self.clauses[-1].end]


def read_statements(answer: str, language: Language) -> list[Statement]:
    text = blanked(fold(answer), language.phrases.citation)
    return [one for sentence in split(text, language) for one in _statements(sentence)]


def _statements(sentence: Sentence) -> list[Statement]:
    phrases, lower = sentence.language.phrases, sentence.text.lower()
    abstention = phrases.abstention.search(lower)
    reply = phrases.yes_or_no.match(lower)
    sentence.text = blanked(sentence.text, phrases.framing)
    if reply:
        sentence.text = " " * reply.end() + sentence.text[reply.end() :]
    # What follows "but" in "the documents do not say, but ..." is a statement like any other.
    turns = [turn.end() for turn in phrases.contrast.finditer(lower)] if abstention else []
    statements: list[Statement] = []
    for clause in sentence.clauses:
        terms = [term for term in sentence.terms if clause.holds(term)]
        abstains = abstention is not None and not any(
            min(clause.end - 1, abstention.start())
            < turn
            <= max(clause.end - 1, abstention.start())
            for turn in turns
        )
        last = statements[-1] if statements else None
        if last and last.abstains == abstains and (abstains or _is_slight(terms, last.terms)):
            last.clauses.append(clause)
            last.terms += terms
        else:
            statements.append(Statement(sentence, [clause], terms, abstains))
    if reply:
        statements[0].says_yes, statements[0].reply_end = not reply["no"], reply.end()
    return [one for one in statements if one.terms or one.abstains or one.says_yes is not None]


def _is_slight(*sides: list[Term]) -> bool:
    return any(
        sum(term.word.weight for term in terms) < 1.2 and not any(term.value for term in terms)
        for terms in sides
    )
