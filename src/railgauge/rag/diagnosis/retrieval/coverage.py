"""How much of the question the chunks have."""

from math import log1p

from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import (
    Evidence,
    foreign_weight,
    holds,
    known_words,
    weighted,
)
from railgauge.rag.diagnosis.text.opposites import opposites_in
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.diagnosis.text.sentences import Sentence
from railgauge.rag.diagnosis.text.statements import Statement


def in_chunks(question: Question, evidence: Evidence) -> Features:
    language, text = evidence.language, question.sentence.text
    weights = dict(question.terms)
    found = {term: evidence.find(term).strength for term in weights}
    total = sum(weights.values())
    words = [term for term in weights if not term.value and weights[term] > 0.4] or list(weights)
    names = question.sentence.names
    named = [t for t in weights if any(name.start <= t.start < name.end for name in names)]
    rare = [term for term in words if not language.is_ordinary(term.word.key)]
    repeated = [term for term in words if len(evidence.find(term).sentences) > 1]
    return {
        f"in_{language.code}": True,
        "terms": log1p(total),
        "cover": sum(weights[term] * found[term] for term in weights) / total,
        "exact": sum(weights[term] for term in weights if found[term] == 1) / total,
        "matched": log1p(sum(weights[term] for term in weights if evidence.has(term))),
        "unmatched": log1p(sum(weights[term] * (1 - found[term]) for term in weights)),
        "plain_matched": log1p(sum(weights[t] * found[t] for t in weights if t not in named)),
        "rare_matched": log1p(sum(found[term] == 1 for term in rare)),
        "rare_unmatched": log1p(sum(not found[term] for term in rare)),
        "repeated": log1p(sum(weights[term] for term in repeated)),
        "chunk_cover": max(evidence.by_chunk(question.terms), default=0.0) / total,
        "name_missing": any(not found[term] for term in named),
        "value_missing": any(t.value and not t.value.loose and not found[t] for t in weights),
        "first_found": found[words[0]],
        "last_found": found[words[-1]],
        "focus_found": any(evidence.has(term) for term, _ in question.focus),
        "evidence_length": log1p(len(evidence.sentences)) / 3,
        "yes_or_no": bool(language.phrases.closed_question.search(text.lower())),
    }


def in_one_sentence(question: Question, evidence: Evidence, closest: list[Sentence]) -> Features:
    covers = {one: evidence.cover(question.terms, one.whole) for one in closest[:3]}
    if not covers:
        return {"sentence_cover": 0.0}
    best = max(covers, key=covers.__getitem__)
    opposed = opposites_in([best], [*question.terms, *question.focus], question.key)
    before = evidence.sentences[max(0, best.position - 1)]
    wording, wide = question.key.strip(), 8 if question.key.isascii() else 3
    pieces = [
        wording[at : at + wide] for at in range(0, min(200, len(wording) - wide + 1), wide // 3)
    ]
    lost = [weight for term, weight in question.terms if evidence.affinity(term, best.whole) < 0.3]
    return {
        "sentence_wording": sum(one in best.key for one in pieces) / (len(pieces) + 1),
        "pair_wording": sum(one in best.key or one in before.key for one in pieces)
        / (len(pieces) + 1),
        "sentence_lacks": log1p(sum(lost)),
        "sentence_length": log1p(len(best.whole.vocabulary)) / 2,
        "sentence_cover": covers[best],
        "sentence_matched": log1p(covers[best] * sum(weight for _, weight in question.terms)),
        "sentence_foreign": foreign_weight(
            best.whole, known_words(question.sentence.terms, evidence)
        ),
        "deferred": bool(best.language.phrases.deferral.search(best.text.lower())),
        "we_deny": question.sentence.whole.polarity.denies and not best.whole.polarity.denies,
        "opposite": any(one.term.word.key not in best.key for one in opposed),
        "best_is_heading": best.piece.is_heading,
    }


def by_the_answer(question: Question, evidence: Evidence, answer: list[Statement]) -> Features:
    """An answer's words can bridge a question and a chunk that are worded differently.

    A model may also borrow from a chunk that is beside the point, so they count only as far as the
    sentence that has them is about the question.
    """
    said = [term for one in answer[:3] if not one.abstains for term in one.terms]
    fresh = weighted(term for term in said if not holds(question.key, term.word))
    bridges = [
        evidence.cover(fresh, one.whole) * min(1.0, 2.5 * evidence.cover(question.terms, one.whole))
        for one in evidence.closest(fresh, 2)
    ]
    return {"abstains": bool(answer) and answer[0].abstains, "bridged": max(bridges, default=0.0)}
