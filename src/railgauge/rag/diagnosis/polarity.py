"""Does a statement deny what the chunks affirm, or use a word's opposite?"""

from collections.abc import Iterator
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.evidence import (
    Evidence,
    Weighted,
    foreign_weight,
    holds,
    known_words,
    weighted,
)
from railgauge.rag.diagnosis.languages.base import Term
from railgauge.rag.diagnosis.languages.lexicon import Opposite
from railgauge.rag.diagnosis.negation import AFFIRMED, Polarity, polarity_of
from railgauge.rag.diagnosis.sentences import Sentence, Stretch

Opposed = list[tuple[Term, float, Opposite]]


class Alignment(NamedTuple):
    cover: float
    clause: Stretch
    polarity: Polarity
    opposite: tuple[Term, str, bool] | None
    """A term of the statement, the opposite word in the clause, and whether they are a pair."""
    conflicts: bool


def polarity_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    statement = inquiry.statement
    for clause in statement.clauses:
        terms = [term for term in statement.terms if clause.holds(term)]
        if terms:
            own = weighted(terms)
            keys = {term.word.key for term in terms}
            rest = [
                (term, min(weight, 0.5))
                for term, weight in inquiry.topic
                if term.word.key not in keys
            ]
            yield from _doubts(inquiry, clause.text, own, rest, clause.polarity)
    question = inquiry.question
    # After a negative question, yes and no mean different things in different languages.
    is_plain = (
        question.terms and not question.asks and not question.sentence.whole.polarity.particles
    )
    if statement.says_yes is not None and is_plain:
        asked = question.sentence.clauses[-1].polarity
        polarity = asked._replace(particles=int(not statement.says_yes))
        is_bare = sum(len(one.terms) for one in inquiry.answer) < 2
        for doubt in _doubts(inquiry, question.sentence.text, question.terms, [], polarity):
            doubt.features |= {"yes_or_no": 1.0, "bare": float(is_bare)}
            yield doubt


def opposites_in(
    sentences: list[Sentence], terms: Weighted, said: str, evidence: Evidence
) -> Opposed:
    """Each term whose opposite is in the sentences, and not in what was said."""
    held = "".join(sentence.key for sentence in sentences)
    lexicon = evidence.language.lexicon
    return [
        (term, weight, other)
        for term, weight in terms
        for key, other in lexicon.opposites(term.word.key).items()
        if key in held and key not in said and not term.value
    ]


def _align(
    evidence: Evidence,
    clauses: list[Stretch],
    topic: Weighted,
    polarity: Polarity,
    opposed: Opposed,
) -> list[Alignment]:
    """How well each clause matches, where an opposite counts as a match. The best is first."""
    language = evidence.language
    total = sum(weight for _, weight in topic) or 1.0
    alignments = []
    for clause in clauses:
        cover, opposite = evidence.cover(topic, clause, 0.75), None
        theirs = clause.polarity
        conflicts = theirs.denies != polarity.denies
        for term, weight, other in opposed:
            here = evidence.affinity(term, clause, 0.5)
            if other.key in clause.key and here < 0.8 and not opposite:
                if not any(key in clause.key for key in language.lexicon.allies(term.word.key)):
                    opposite = term, other.entry, other.is_binary
                    cover += max(weight, 0.6) * (0.9 - here) / total
        if opposite:
            is_negative = polarity_of(opposite[0].text, language).denies
            is_counted = is_negative != polarity_of(opposite[1], language).denies
            if not is_counted:
                conflicts = not conflicts if opposite[2] else not (theirs.denies or polarity.denies)
        alignments.append(Alignment(cover, clause, theirs, opposite, conflicts))
    return sorted(alignments, key=lambda one: -one.cover)


def _doubts(
    inquiry: Inquiry, text: str, own: Weighted, rest: Weighted, polarity: Polarity
) -> Iterator[Doubt]:
    evidence, language = inquiry.evidence, inquiry.evidence.language
    sentences = [
        one
        for one in inquiry.closest
        if not one.text.endswith(("?", "か。", ":")) and not one.piece.is_heading
    ]
    opposed = opposites_in(sentences, own, language.searchable(text), evidence)
    if (
        not opposed
        and not polarity.denies
        and all(one.whole.polarity is AFFIRMED for one in sentences)
    ):
        return
    clauses = [clause for sentence in sentences for clause in sentence.clauses[:12]]
    alignments = _align(evidence, clauses, [*own, *rest], polarity, opposed)
    against = next((one for one in alignments if one.conflicts), None)
    agreeing = next((one for one in alignments if not one.conflicts), None)
    lead = against.cover - (agreeing.cover if agreeing else 0.0) if against else -1.0
    if not against or lead < -0.6:
        return
    only_here = _only_in(against.clause, agreeing and agreeing.clause, own, evidence)
    if lead < -0.2 and not only_here:
        return
    clause, theirs = against.clause, against.polarity
    whole = clause.sentence.text.lower()
    known = known_words((term for term, _ in [*own, *inquiry.question.terms]), evidence)
    heads = [term for term, _ in own if polarity.head and term.word.key in polarity.head]
    total = sum(weight for _, weight in own)
    last = next((term for term, _ in reversed(own) if not term.value), own[-1][0]) if own else None
    features = {
        "cover": against.cover,
        "agreeing": agreeing.cover if agreeing else 0.0,
        "lead": lead,
        "ahead": float(lead > 0),
        "own_cover": evidence.cover(own, clause, 0.0),
        "terms": log1p(total),
        "foreign": foreign_weight(clause, known),
        "we_deny": float(polarity.denies),
        "they_deny": float(theirs.denies),
        "by_word": float(bool(polarity.words or theirs.words)),
        "twice": float(
            polarity.particles + polarity.words > 1 or theirs.particles + theirs.words > 1
        ),
        "our_head": float(any(holds(clause.key, term.word) for term in heads)),
        "their_head": float(
            bool(theirs.head) and any(holds(theirs.head, term.word) for term, _ in own)
        ),
        "last_term": evidence.affinity(last, clause, 0.0) if last else 0.0,
        "restricted": float(bool(language.phrases.restriction.search(whole))),
        "we_restrict": float(
            bool(language.phrases.restriction.search(inquiry.statement.sentence.text.lower()))
        ),
        "they_deny_nearby": float(
            not theirs.denies and clause.sentence.whole.polarity[:2] != (0, 0)
        ),
        "we_deny_nearby": float(
            not polarity.denies and inquiry.statement.sentence.whole.polarity[:2] != (0, 0)
        ),
        "any_denial": float(any(one.polarity.denies for one in alignments[:4])),
        "we_suppose": float(bool(language.phrases.condition.search(text.lower()))),
        "they_suppose": float(bool(language.phrases.condition.search(clause.text.lower()))),
        "has_value": float(any(term.value and not term.value.loose for term, _ in own)),
        "same_sentence": float(bool(agreeing and agreeing.clause.sentence is clause.sentence)),
        "only_here": log1p(only_here),
        "novel": log1p(sum(weight * (1 - evidence.find(term).strength) for term, weight in own)),
        "missing_here": log1p(sum(w for term, w in own if evidence.affinity(term, clause) < 0.4)),
        "lone": float(not agreeing or agreeing.cover < 0.4),
        "asked": evidence.cover(inquiry.question.terms, clause),
    }
    if agreeing:
        features["only_there"] = log1p(_only_in(agreeing.clause, clause, own, evidence))
        features["foreign_there"] = foreign_weight(agreeing.clause, known)
        features["both_deny"] = float(agreeing.polarity.denies)
    if against.opposite:
        term, other, is_binary = against.opposite
        features |= {
            "replaces": _in_place_of(term, language.key_of(other), own, clause),
            "binary": float(is_binary),
            "weight": term.word.weight,
            "term_found": evidence.find(term).strength,
            "term_nearby": float(clause.sentence.position in evidence.find(term).sentences),
            "term_asked": float(term.word.key in inquiry.question.key),
            "other_said": float(language.key_of(other) in inquiry.said),
            "short": float(len(term.text) == 1 or len(language.key_of(other).strip()) == 1),
        }
        yield Doubt(
            "opposite", f'It says "{term.text}" where the chunks say "{other}".', features, clause
        )
    elif polarity.denies:
        yield Doubt("negation", "It denies what the chunks affirm.", features, clause)
    else:
        yield Doubt("negation", "It affirms what the chunks deny.", features, clause)


def _in_place_of(term: Term, other: str, terms: Weighted, clause: Stretch) -> float:
    """How many of the term's two neighbours stand beside its opposite."""
    order = [one for one, _ in terms]
    at, start = order.index(term), clause.key.find(other)
    around = clause.key[max(0, start - 16) : start + len(other) + 16]
    return float(
        sum(holds(around, one.word) for one in order[max(0, at - 1) : at + 2] if one is not term)
    )


def _only_in(clause: Stretch, other: Stretch | None, terms: Weighted, evidence: Evidence) -> float:
    return sum(
        max(weight, 0.6)
        for term, weight in terms
        if evidence.affinity(term, clause, 0)
        > 0.8
        > (evidence.affinity(term, other, 0) if other else 0)
    )
