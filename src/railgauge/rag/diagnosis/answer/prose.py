"""Does a statement's wording have a basis in the chunks?"""

from collections.abc import Iterator
from math import log1p

from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.languages.base import Phrases, Term
from railgauge.rag.diagnosis.text.evidence import Evidence, foreign_weight, holds
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.diagnosis.text.sentences import Stretch


def novelty(term: Term, evidence: Evidence, question: Question) -> float:
    """The weight of a word that neither the chunks nor the question have. Values have none."""
    if term.value or (strength := evidence.find(term).strength) > 0.8:
        return 0.0
    return term.word.weight * (1 - strength) * (0.1 if holds(question.key, term.word) else 1.0)


def prose_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    statement, evidence, question = inquiry.statement, inquiry.evidence, inquiry.question
    terms, language = statement.terms, evidence.language
    if not terms:
        return
    novel = [novelty(term, evidence, question) for term in terms]
    total = sum(term.word.weight for term in terms)
    wholes = [one.whole for one in inquiry.closest]
    covers = [evidence.cover(inquiry.terms, whole) for whole in wholes]
    best = wholes[covers.index(max(covers))] if covers else None
    if best and max(covers) > 0.15:
        inquiry.sources += _sources(inquiry, wholes, covers)
    found = sum(term.word.weight * evidence.find(term).strength for term in terms) / total
    if not any(novel):
        return
    run = longest = 0.0
    for weight, term in zip(novel, terms, strict=True):
        run = run + weight if weight or term.word.weight < 0.5 else 0.0
        longest = max(longest, run)
    fresh = [term for term in terms if not holds(question.key, term.word)]
    fresh_weight = sum(term.word.weight for term in fresh)
    fresh_near = evidence.cover([(one, one.word.weight) for one in fresh], best) if best else 0.0
    sentence = statement.sentence.terms
    lower = statement.sentence.text.lower()
    new = [at for at, weight in enumerate(novel) if weight > 0.15]
    things = [at for at in new if _is_thing(terms[at], lower, language.phrases)]
    is_held = [bool(best and evidence.affinity(term, best) > 0.8) for term in terms]
    slotted = [
        at for at in things if all(is_held[n] for n in (at - 1, at + 1) if 0 <= n < len(terms))
    ]
    listed = [at for at in things if _is_listed(terms[at], lower, language.phrases)]
    letters = "".join(terms[at].text for at in new)
    features = {
        "things": log1p(sum(novel[at] for at in things)),
        "rare_things": log1p(sum(not language.is_ordinary(terms[at].word.key) for at in things)),
        "slotted": max((novel[at] for at in slotted), default=0.0),
        "listed": max((novel[at] for at in listed), default=0.0),
        "source_lists": bool(best and language.phrases.list_break.search(best.text)),
        "has_opposites": any(language.lexicon.opposites(terms[at].word.key) for at in new),
        "kanji_shared": sum(one in best.text for one in letters) / len(letters)
        if best and not letters.isascii()
        else 0.0,
        "novel": log1p(sum(novel)),
        "novel_share": sum(novel) / total,
        "novel_run": log1p(longest),
        "novel_top": max(novel),
        "novel_rare": log1p(
            sum(
                w for w, t in zip(novel, terms, strict=True) if not language.is_ordinary(t.word.key)
            )
        ),
        "novel_last": novel[-1],
        "novel_first": novel[0],
        "fresh_novel": sum(novel) / (fresh_weight + 0.3),
        "fresh_near": fresh_near,
        "fresh": log1p(fresh_weight),
        "sentence_novel": sum(novelty(term, evidence, question) for term in sentence)
        / sum(term.word.weight for term in sentence),
        "terms": log1p(total),
        "found": found,
        "cover": max(covers, default=0.0),
        "scattered": found - max(covers, default=0.0),
        "foreign": foreign_weight(best, inquiry.known) if best else 0.0,
        "has_value": any(term.value and not term.value.loose for term in terms),
        "denies": statement.denies,
        "advice": bool(language.phrases.advice.search(lower)),
        "supposes": bool(language.phrases.condition.search(statement.text.lower())),
        "heading": lower.rstrip().endswith(":") or statement.sentence.piece.is_heading,
        "is_first": statement is inquiry.answer[0],
        "is_last": statement is inquiry.answer[-1],
        "whole_sentence": len(terms) == len(sentence),
        "derived": bool(inquiry.workings),
    }
    words = [
        term.text for term, weight in zip(terms, novel, strict=True) if weight > 0.3 * max(novel)
    ]
    reason = f"No chunk has the words: {', '.join(dict.fromkeys(words))}."
    yield Doubt("prose", reason, features)


def _is_thing(term: Term, sentence: str, phrases: Phrases) -> bool:
    """A paraphrase brings new verbs and adverbs. An invention brings new nouns."""
    before = phrases.before_thing.search(sentence[max(0, term.start - 20) : term.start])
    return bool(before and phrases.after_thing.match(sentence, term.end))


def _is_listed(term: Term, sentence: str, phrases: Phrases) -> bool:
    breaks = phrases.list_break.finditer(sentence, max(0, term.start - 6), term.end + 6)
    return any(one.end() == term.start or one.start() == term.end for one in breaks)


def _sources(inquiry: Inquiry, wholes: list[Stretch], covers: list[float]) -> list[Stretch]:
    """The closest sentence, and any other that has much of what that one lacks."""
    evidence, chosen = inquiry.evidence, list[Stretch]()
    left = list(inquiry.terms)
    for _, whole in sorted(zip(covers, wholes, strict=True), key=lambda pair: -pair[0]):
        position = whole.sentence.position
        held = [pair for pair in left if position in evidence.find(pair[0]).sentences]
        if not chosen or sum(weight for _, weight in held) >= 1.5:
            chosen.append(whole)
            left = [pair for pair in left if pair not in held]
    return chosen
