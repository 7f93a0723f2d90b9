"""Does a statement deny what the chunks affirm, or use a word's opposite?"""

from collections.abc import Iterator
from math import log1p

from railgauge.rag.diagnosis.answer.alignment import Alignment, Assertion, align
from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import foreign_weight, holds, known_words, weighted
from railgauge.rag.diagnosis.text.negation import AFFIRMED
from railgauge.rag.diagnosis.text.opposites import Opposed
from railgauge.rag.diagnosis.text.sentences import Stretch


def polarity_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    statement, question = inquiry.statement, inquiry.question
    for clause in statement.clauses:
        terms = weighted(term for term in statement.terms if clause.holds(term))
        keys = {term.word.key for term, _ in terms}
        context = [(t, min(weight, 0.5)) for t, weight in inquiry.topic if t.word.key not in keys]
        if terms:
            yield from _doubts(Assertion(clause, clause.polarity, terms, context), inquiry)
    if statement.says_yes is None or question.asks or not question.terms:
        return
    # After a negative question, yes and no mean different things in different languages.
    if not question.sentence.whole.polarity.particles:
        polarity = question.sentence.clauses[-1].polarity._replace(particles=not statement.says_yes)
        is_bare = sum(len(one.terms) for one in inquiry.answer) < 2
        for doubt in _doubts(
            Assertion(question.sentence.whole, polarity, question.terms, []), inquiry
        ):
            doubt.features |= {"yes_or_no": True, "bare": is_bare}
            yield doubt


def _doubts(assertion: Assertion, inquiry: Inquiry) -> Iterator[Doubt]:
    alignments = align(assertion, inquiry)
    against = next((one for one in alignments if one.conflicts), None)
    agreeing = next((one for one in alignments if not one.conflicts), None)
    if not against or (agreeing and agreeing.cover > against.cover + 0.6):
        return
    clause = against.clause
    features = _contest(assertion, against, agreeing, inquiry)
    if features["lead"] < -0.2 and not features["only_here"]:
        return
    features |= _denials(assertion, clause, inquiry)
    # "Only A may" and "none may but A" say the same.
    ours, theirs = assertion.clause.sentence.whole.polarity, clause.sentence.whole.polarity
    for side, other in (("we", theirs), ("they", ours)):
        if features[f"{side}_restrict"] and other.particles and other.words:
            return
    features["any_denial"] = any(one.clause.polarity.denies for one in alignments[:4])
    if against.opposed:
        features |= _opposition(assertion, against.opposed, clause, inquiry)
        word, other_word = against.opposed.term.text, against.opposed.other.entry
        yield Doubt(
            "opposite", f'It says "{word}" where the chunks say "{other_word}".', features, clause
        )
    elif assertion.polarity.denies:
        yield Doubt("negation", "It denies what the chunks affirm.", features, clause)
    else:
        yield Doubt("negation", "It affirms what the chunks deny.", features, clause)


def _contest(
    assertion: Assertion, against: Alignment, agreeing: Alignment | None, inquiry: Inquiry
) -> Features:
    """Whether the clause that conflicts is the one that the assertion is about."""
    evidence, clause, weights = inquiry.evidence, against.clause, dict(assertion.terms)
    known = known_words([*weights, *inquiry.question.sentence.terms], evidence)
    here = {term: evidence.affinity(term, clause, 0) for term in weights}
    there = {
        term: evidence.affinity(term, agreeing.clause, 0) if agreeing else 0 for term in weights
    }
    rival = agreeing.cover if agreeing else 0.0
    words = [term for term in weights if not term.value] or list(weights)
    return {
        "terms": log1p(sum(weights.values())),
        "cover": against.cover,
        "agreeing": rival,
        "lead": against.cover - rival,
        "ahead": against.cover > rival,
        "lone": rival < 0.4,
        "own_cover": sum(weights[term] * here[term] for term in weights) / sum(weights.values()),
        "last_term": here[words[-1]],
        "only_here": log1p(
            sum(max(w, 0.6) for t, w in weights.items() if here[t] > 0.8 > there[t])
        ),
        "only_there": log1p(
            sum(max(w, 0.6) for t, w in weights.items() if there[t] > 0.8 > here[t])
        ),
        "missing": log1p(sum(w for t, w in weights.items() if evidence.affinity(t, clause) < 0.4)),
        "novel": log1p(sum(w * (1 - evidence.find(t).strength) for t, w in weights.items())),
        "asked": evidence.cover(inquiry.question.terms, clause),
        "has_value": any(term.value and not term.value.loose for term in weights),
        "foreign": foreign_weight(clause, known),
        "foreign_there": foreign_weight(agreeing.clause, known) if agreeing else 0.0,
        "same_sentence": bool(agreeing and agreeing.clause.sentence is clause.sentence),
        "agreeing_denies": bool(agreeing and agreeing.clause.polarity.denies),
    }


def _denials(assertion: Assertion, clause: Stretch, inquiry: Inquiry) -> Features:
    """How each side denies, and what could make the difference harmless."""
    phrases, features = inquiry.evidence.language.phrases, Features()
    ours, theirs = assertion.polarity, clause.polarity
    for side, own, polarity in (("we", assertion.clause, ours), ("they", clause, theirs)):
        features |= {
            f"{side}_deny": polarity.denies,
            f"{side}_deny_nearby": not polarity.denies and own.sentence.whole.polarity != AFFIRMED,
            f"{side}_restrict": bool(phrases.restriction.search(own.sentence.text.lower())),
            f"{side}_suppose": bool(phrases.condition.search(own.text.lower())),
        }
    words = [term.word for term, _ in assertion.terms]
    return features | {
        "by_word": bool(ours.words or theirs.words),
        "twice": max(ours.particles + ours.words, theirs.particles + theirs.words) > 1,
        "our_head": any(word.key in ours.head and holds(clause.key, word) for word in words),
        "their_head": any(holds(theirs.head, word) for word in words),
    }


def _opposition(
    assertion: Assertion, opposed: Opposed, clause: Stretch, inquiry: Inquiry
) -> Features:
    term, other = opposed
    order = [one for one, _ in assertion.terms]
    at, start = order.index(term), clause.key.find(other.key)
    around = clause.key[max(0, start - 16) : start + len(other.key) + 16]
    neighbours = [*order[max(0, at - 1) : at], *order[at + 1 : at + 2]]
    found = inquiry.evidence.find(term)
    return {
        "replaces": sum(holds(around, one.word) for one in neighbours),
        "binary": other.is_binary,
        "weight": term.word.weight,
        "term_found": found.strength,
        "term_nearby": clause.sentence.position in found.sentences,
        "term_asked": term.word.key in inquiry.question.key,
        "other_said": other.key in inquiry.said,
        "short": min(len(term.text), len(other.key.strip())) == 1,
    }
