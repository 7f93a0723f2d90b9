"""Matches what a clause says with the chunks' clauses that agree with it, and that do not."""

from typing import NamedTuple

from railgauge.rag.diagnosis.answer.doubts import Inquiry
from railgauge.rag.diagnosis.text.evidence import Evidence, Weighted
from railgauge.rag.diagnosis.text.negation import AFFIRMED, Polarity, polarity_of
from railgauge.rag.diagnosis.text.opposites import Opposed, opposites_in
from railgauge.rag.diagnosis.text.sentences import Stretch


class Assertion(NamedTuple):
    clause: Stretch
    polarity: Polarity
    terms: Weighted
    context: Weighted
    """The terms that it takes for granted."""


class Alignment(NamedTuple):
    cover: float
    clause: Stretch
    opposed: Opposed | None
    conflicts: bool


def align(assertion: Assertion, inquiry: Inquiry) -> list[Alignment]:
    """The best is first. Empty when nothing nearby is denied or opposite."""
    sentences = [
        one
        for one in inquiry.closest
        if not one.text.endswith(("?", "か。", ":")) and not one.piece.is_heading
    ]
    opposed = opposites_in(sentences, assertion.terms, assertion.clause.key)
    is_all_affirmed = all(one.whole.polarity is AFFIRMED for one in sentences)
    if is_all_affirmed and not opposed and not assertion.polarity.denies:
        return []
    clauses = [clause for sentence in sentences for clause in sentence.clauses[:12]]
    alignments = (_aligned(assertion, clause, opposed, inquiry.evidence) for clause in clauses)
    return sorted(alignments, key=lambda one: -one.cover)


def _aligned(
    assertion: Assertion, clause: Stretch, opposed: list[Opposed], evidence: Evidence
) -> Alignment:
    """An opposite counts towards the match as the word itself would."""
    topic, language = [*assertion.terms, *assertion.context], evidence.language
    cover = evidence.cover(topic, clause, 0.75)
    ours, theirs = assertion.polarity.denies, clause.polarity.denies
    for pair in (one for one in opposed if one.other.key in clause.key):
        term, other = pair
        here = evidence.affinity(term, clause, 0.5)
        if here > 0.8 or any(key in clause.key for key in language.lexicon.allies(term.word.key)):
            continue
        cover += max(term.word.weight, 0.6) * (0.9 - here) / sum(weight for _, weight in topic)
        # "Prohibited" against "allowed" has been counted as a denial already.
        if polarity_of(term.text, language).denies != polarity_of(other.entry, language).denies:
            return Alignment(cover, clause, pair, ours != theirs)
        return Alignment(
            cover, clause, pair, ours == theirs if other.is_binary else not (ours or theirs)
        )
    return Alignment(cover, clause, None, ours != theirs)
