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


def check_size(given: Fields) -> None:
    sizes = len(given.query), len(given.answer or ""), sum(len(one.text) for one in given.chunks)
    for (part, limit), size in zip(LIMITS.items(), sizes, strict=True):
        if size > limit:
            raise RailgaugeError(f"Not audited: the limit is {limit:,} characters of {part}.")


class Exchange:
    def __init__(self, query: str, chunks: Sequence[Chunk], answer: str | None) -> None:
        self.chunks = chunks
        self.answer = answer or ""
        self.language = language_of(f"{query[:200]} {self.answer[:200]}")
        self.question = Question(query, self.language)
        self.evidence = Evidence([chunk.text for chunk in chunks], self.language)
        self.statements = read_statements(self.answer, self.language)
        if sum(len(one.terms) for one in self.statements) > MOST_TERMS:
            raise RailgaugeError(f"Not audited: the limit is {MOST_TERMS:,} terms of answer.")
