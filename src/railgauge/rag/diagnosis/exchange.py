"""A question, its chunks and perhaps an answer: checked, and read."""

from collections.abc import Sequence

from railgauge.errors import RailgaugeError
from railgauge.rag.diagnosis.fields import Chunk, Fields
from railgauge.rag.diagnosis.languages import language_of
from railgauge.rag.diagnosis.text.evidence import Evidence
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.diagnosis.text.statements import read_statements

LIMITS = {"question": 20_000, "answer": 100_000, "chunks": 2_000_000}
"""In characters."""
MOST_TERMS = 5_000
"""Content words and values. Each is looked for in all the chunks."""
MOST_VALUES = 500
"""In the question and the answer. One that no chunk has is tried as the result of every sum."""
MOST_PAIRS = 10_000_000
"""Of a term and a sentence of the chunks, or of a value and a value of theirs."""


def check_size(given: Fields) -> None:
    sizes = len(given.query), len(given.answer or ""), sum(len(one.text) for one in given.chunks)
    for (part, limit), size in zip(LIMITS.items(), sizes, strict=True):
        if size > limit:
            raise past_limit(limit, f"characters of {part}")


def past_limit(limit: int, what: str) -> RailgaugeError:
    return RailgaugeError(f"Not audited: the limit is {limit:,} {what}.")


class Exchange:
    def __init__(self, query: str, chunks: Sequence[Chunk], answer: str | None) -> None:
        self.chunks = chunks
        self.answer = answer or ""
        self.language = language_of(f"{query[:200]} {self.answer[:200]}")
        self.question = Question(query, self.language)
        self.evidence = Evidence([chunk.text for chunk in chunks], self.language)
        self.statements = read_statements(self.answer, self.language)
        self._check_work()

    def _check_work(self) -> None:
        """Time goes with the product of the two sides, which their sizes alone do not bound."""
        said = [term for one in self.statements for term in one.terms]
        if len(said) > MOST_TERMS:
            raise past_limit(MOST_TERMS, "terms of answer")
        terms, sentences = [*self.question.sentence.terms, *said], self.evidence.sentences
        values = sum(term.value is not None for term in terms)
        if values > MOST_VALUES:
            raise past_limit(MOST_VALUES, "numbers, dates and codes in the question and the answer")
        spare = MOST_PAIRS - len(terms) * len(sentences)
        # Reading the chunks' values is slow, and they cannot have more of them than characters.
        if values * sum(len(one.text) for one in self.chunks) > spare >= 0:
            spare -= values * sum(len(one.values) for one in sentences)
        if spare < 0:
            raise past_limit(MOST_PAIRS, "comparisons with the chunks. Give fewer chunks")
