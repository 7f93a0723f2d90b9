"""Checks a statement's names."""

from collections.abc import Iterator

from railgauge.rag.diagnosis.answer.attachment import Attachment
from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.languages.base import Term
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.text.sentences import Placed, Sentence


def name_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    evidence, statement = inquiry.evidence, inquiry.statement
    for name in statement.sentence.names:
        terms = [term for term in statement.terms if name.start <= term.start < name.end]
        # The capital that opens a sentence makes no name of an ordinary word.
        if len(terms) > 2 and terms[0] is statement.sentence.terms[0]:
            terms = terms[evidence.language.is_ordinary(terms[0].word.key) :]
        absent = [
            term
            for term in terms
            if not evidence.has(term) and term.word.key not in inquiry.question.key
        ]
        is_ordinary = all(evidence.language.is_ordinary(term.word.key) for term in terms)
        if absent:
            yield _missing(inquiry, name, absent, len(terms))
        elif terms and (name.kind == "person" or not name.loose or not is_ordinary):
            yield from _misplaced(inquiry, name, terms)


def _missing(inquiry: Inquiry, name: Value, absent: list[Term], words: int) -> Doubt:
    evidence, attachment = inquiry.evidence, Attachment(inquiry, name)
    features = attachment.traits() | {
        "absent": len(absent) / words,
        "rare": not all(evidence.language.is_ordinary(term.word.key) for term in absent),
        "near": max(evidence.find(term).strength for term in absent),
        "capitals": name.text.isupper(),
        "heading": inquiry.statement.text.rstrip().endswith(":"),
    }
    conflict = attachment.rival.stretch if attachment.rival else None
    return Doubt("name", f"No chunk has {name.text}.", features, conflict)


def _misplaced(inquiry: Inquiry, name: Value, terms: list[Term]) -> Iterator[Doubt]:
    evidence, attachment = inquiry.evidence, Attachment(inquiry, name)
    found = [evidence.find(term).sentences for term in terms]
    holders = [evidence.sentences[at] for at in min(filter(None, found), key=len, default={})]
    # Alice Smith and Bob Jones make no Alice Jones.
    owners = [one for holder in holders[:4] for one in holder.names if len(one.words) > 1]
    is_whole = any(all(holder.position in one for one in found) for holder in holders)
    is_mixed = any(not one.words.isdisjoint(name.words) for one in owners)
    if name.kind == "person" and len(name.words) > 1 and is_mixed and not is_whole:
        yield Doubt("name", f"No chunk has {name.text}.", {}, holders[0].whole, is_certain=True)
    places = [_place(name, terms[0], holder) for holder in attachment.likeliest(holders)]
    if own := attachment.best(places):
        for doubt in attachment.doubts(own):
            position = own.stretch.sentence.position
            doubt.features["whole_name"] = all(position in one for one in found)
            yield doubt


def _place(name: Value, first: Term, holder: Sentence) -> Placed:
    """The chunk may have the name's words without anything that marks them as a name."""
    for placed in holder.windows("name"):
        if backs(placed.value, name) or first.word.key.strip() in placed.value.text.lower():
            return placed
    at = max(0, holder.text.find(first.text))
    return Placed(Value(name.kind, at, at, name.text, words=name.words), holder.phrase_at(at))
