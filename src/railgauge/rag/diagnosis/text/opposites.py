"""Finds a term's opposite in the chunks."""

from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Term
from railgauge.rag.diagnosis.languages.lexicon import Opposite
from railgauge.rag.diagnosis.text.evidence import Weighted
from railgauge.rag.diagnosis.text.sentences import Sentence


class Opposed(NamedTuple):
    term: Term
    other: Opposite


def opposites_in(sentences: list[Sentence], terms: Weighted, said: str) -> list[Opposed]:
    """Each term whose opposite is in the sentences, and not in what was said."""
    held = "".join(sentence.key for sentence in sentences)
    return [
        Opposed(term, other)
        for sentence in sentences[:1]
        for term, _ in terms
        for key, other in sentence.language.lexicon.opposites(term.word.key).items()
        if key in held and key not in said and not term.value
    ]
