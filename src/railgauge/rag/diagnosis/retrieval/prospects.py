"""Does a value of the kind that is asked for stand near the question's terms?"""

from itertools import pairwise
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Ask
from railgauge.rag.diagnosis.retrieval.candidates import Candidate, candidates
from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import Evidence, foreign_weight, known_words
from railgauge.rag.diagnosis.text.question import ANSWERS, Question
from railgauge.rag.diagnosis.text.sentences import Sentence, Stretch

_CARRY = 0.6
_FEW = 12
"""With no more sentences than this, those that have none of the question's terms count too."""
_WORKED_OUT_FROM = {
    "age": ("date",),
    "duration": ("date", "time"),
    "percentage": ("number", "money"),
}
_HARD_TO_SEE = ("person", "place", "name", "reason")


class Prospect(NamedTuple):
    ask: Ask
    features: Features
    place: Stretch | None = None


def prospect(ask: Ask, question: Question, evidence: Evidence, closest: list[Sentence]) -> Prospect:
    kind = ANSWERS[ask.name].kind
    features: Features = {"asks": True, f"asks_{ask.name}": True, "value_cover": 0.0}
    families = [value.family for one in closest[:2] for value in one.values if not value.loose]
    features["has_pair"] = any(families.count(one) > 1 for one in _WORKED_OUT_FROM.get(kind, ()))
    others = evidence.sentences if len(evidence.sentences) <= _FEW else []
    found = candidates(ask, question, dict.fromkeys([*closest, *others]))
    if not found:
        # A reason, a role or a place can be put in words that no list foresees.
        is_plain = kind not in _HARD_TO_SEE and ask.name != "duration or length"
        features |= {"no_value": True, "surely_none": is_plain and not features["has_pair"]}
        return Prospect(ask, features)
    topic = [*question.terms, *((term, weight / 2) for term, weight in question.focus)]
    chosen = max(found, key=lambda one: (evidence.cover(topic, one.place, _CARRY) + 0.1) * one.fit)
    sentence = chosen.place.sentence
    features |= _nearness(chosen, question, evidence) | {
        "values": log1p(len(found)) / 2,
        "value_alone": sum(one.fit > 0.5 for one in found) == 1,
        "value_fit": chosen.fit,
        "value_good": chosen.fit > 0.8,
        "value_misfit": chosen.fit < 0.4,
        "value_in_words": chosen.is_words,
        "value_in_best": sentence in closest[:1],
        "value_in_cell": bool(sentence.piece.label),
        "value_deferred": bool(sentence.language.phrases.deferral.search(sentence.text.lower())),
    }
    if kind in _HARD_TO_SEE:
        features |= {"name_cover": features["value_cover"], "name_fit": chosen.fit}
    return Prospect(ask, features, chosen.place)


def _nearness(candidate: Candidate, question: Question, evidence: Evidence) -> Features:
    place, phrase, weights = candidate.place, candidate.phrase, dict(question.terms)
    total = sum(weights.values())
    near = {term: evidence.affinity(term, place, _CARRY) for term in weights}
    close = {term: evidence.affinity(term, phrase, _CARRY) for term in weights}
    found = {term: evidence.find(term).strength for term in weights}
    words = [term for term in weights if weights[term] > 0.4 and not term.value] or list(weights)
    # A chunk's first sentence often names the subject of all the others.
    opening = evidence.chunks[place.sentence.chunk][0].position
    topical = {t: max(near[t], 0.8 * (opening in evidence.find(t).sentences)) for t in weights}
    known = known_words(question.sentence.terms, evidence)
    apart = [evidence.find(t).strength - evidence.affinity(t, phrase) for t, _ in question.focus]
    # "Pro plan" is asked about, and the value stands by another plan.
    pairs = [(a, b) for a, b in pairwise(weights) if b.start - a.end < 2]
    torn = [min(found[a], found[b]) * abs(close[a] - close[b]) for a, b in pairs]
    return {
        "torn_pair": max(torn, default=0.0),
        "value_cover": sum(weights[term] * near[term] for term in weights) / total,
        "value_in_phrase": sum(weights[term] * close[term] for term in weights) / total,
        "value_topic": sum(weights[term] * topical[term] for term in weights) / total,
        "value_opens": place.sentence.position == opening,
        "value_own": log1p(sum(weights[term] for term in weights if near[term] > 0.8)),
        "value_far": log1p(sum(weights[t] * max(0.0, found[t] - near[t] - 0.3) for t in weights)),
        "value_lacks": log1p(sum(weights[term] for term in weights if near[term] < 0.3)),
        "value_stranded": max(weights[t] * found[t] * (close[t] < 0.4) for t in weights),
        "value_first": near[words[0]],
        "value_last": near[words[-1]],
        "value_foreign": foreign_weight(place, known),
        "phrase_foreign": foreign_weight(phrase, known),
        "focus_near": evidence.cover(question.focus, place),
        "focus_elsewhere": max(apart, default=0.0),
    }
