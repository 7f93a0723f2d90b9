"""Are the chunks about the question, and do they hold the kind of thing that it asks for?"""

from collections.abc import Iterator
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.doubts import Features
from railgauge.rag.diagnosis.evidence import Evidence, Weighted, foreign_weight, holds, known_words
from railgauge.rag.diagnosis.languages.base import Ask
from railgauge.rag.diagnosis.polarity import opposites_in
from railgauge.rag.diagnosis.question import ANSWERS, Question
from railgauge.rag.diagnosis.scorer import chance
from railgauge.rag.diagnosis.sentences import Sentence, Stretch
from railgauge.rag.diagnosis.statements import Statement
from railgauge.rag.diagnosis.units import UNITS
from railgauge.rag.diagnosis.values import NAMES, Value, backs

_GROUPS = {
    **dict.fromkeys(("duration or length", "frequency"), "duration"),
    **dict.fromkeys(("phone number", "e-mail address", "web address", "code"), "code"),
    **{
        name: name
        for name in "money amount count duration date time moment person place name reason span".split()
    },
}


class Candidate(NamedTuple):
    place: Stretch
    value: Value | None
    """None for an answer in words."""


class Survey(NamedTuple):
    features: Features
    unanswered: Ask | None
    """The ask with the worst prospects."""
    answering: list[Stretch]


class Shortfall(NamedTuple):
    is_miss: bool = False
    is_gap: bool = False
    terms: tuple[str, ...] = ()
    kind: str | None = None


def shortfall(question: Question, evidence: Evidence, surveyed: Survey | None) -> Shortfall:
    """A gap is on topic, so it and a miss exclude each other."""
    is_miss = not evidence.sentences or bool(surveyed and chance("miss", surveyed.features) > 0.5)
    is_gap = not is_miss and bool(surveyed and chance("gap", surveyed.features) > 0.5)
    if not is_miss and not is_gap:
        return Shortfall()
    absent = [
        (term, weight) for term, weight in question.terms if evidence.find(term).strength < 0.8
    ]
    terms = [term.text for term, weight in absent if weight > 0.4] or [t.text for t, _ in absent]
    ask = surveyed.unanswered if surveyed and is_gap else None
    return Shortfall(is_miss, is_gap, tuple(terms), ANSWERS[ask.name].wanted if ask else None)


def survey(question: Question, evidence: Evidence, answer: list[Statement]) -> Survey:
    terms = question.terms
    closest = evidence.closest([*terms, *question.focus], 6)
    features = _coverage(question, evidence, closest) | _testimony(question, evidence, answer)
    features[f"in_{evidence.language.code}"] = 1.0
    outlooks = [(ask, *_outlook(ask, question, evidence, closest)) for ask in question.asks[:4]]
    if not outlooks:
        return Survey(features, None, [])
    ask, worst, _ = min(outlooks, key=lambda one: one[1].get("value_cover", 0.0))
    worst["behind"] = features["sentence_cover"] - worst.get("value_cover", 0.0)
    worst["several_asks"] = float(len(outlooks) > 1)
    return Survey(features | worst, ask, [place for *_, place in outlooks if place])


def _coverage(question: Question, evidence: Evidence, closest: list[Sentence]) -> Features:
    terms, language = question.terms, evidence.language
    total = sum(weight for _, weight in terms) or 1.0
    found = [(term, weight, evidence.find(term)) for term, weight in terms]
    words = [one for one in found if not one[0].value and one[1] > 0.4] or found
    by_chunk = [0.0] * len(evidence.vocabularies)
    for _, weight, where in found:
        for chunk in where.chunks:
            by_chunk[chunk] += weight * where.strength
    names = question.sentence.names
    named = [one for one in found if any(name.start <= one[0].start < name.end for name in names)]
    plain = [one for one in found if one not in named]
    rare = [one for one in words if not language.is_ordinary(one[0].word.key)]
    features = {
        "terms": log1p(total),
        "cover": sum(weight * where.strength for _, weight, where in found) / total,
        "exact": sum(weight for _, weight, where in found if where.strength == 1) / total,
        "matched": log1p(sum(weight for _, weight, where in found if where.strength > 0.8)),
        "unmatched": log1p(sum(weight * (1 - where.strength) for _, weight, where in found)),
        "plain_matched": log1p(sum(weight * where.strength for _, weight, where in plain)),
        "rare_matched": log1p(sum(where.strength == 1 for *_, where in rare)),
        "rare_unmatched": log1p(sum(not where.strength for *_, where in rare)),
        "repeated": log1p(sum(weight for _, weight, where in words if len(where.sentences) > 1)),
        "chunk_cover": max(by_chunk, default=0.0) / total,
        "name_missing": float(any(not where.strength for *_, where in named)),
        "value_missing": float(
            any(t.value and not t.value.loose and not w.strength for t, _, w in found)
        ),
        "first_found": words[0][2].strength if words else 0.0,
        "last_found": words[-1][2].strength if words else 0.0,
        "focus_found": max(
            (evidence.find(term).strength for term, _ in question.focus), default=0.0
        ),
        "evidence_length": log1p(len(evidence.sentences)) / 3,
        "sentence_cover": 0.0,
        "yes_or_no": float(
            bool(language.phrases.closed_question.search(question.sentence.text.lower()))
        ),
    }
    wholes = [one.whole for one in closest[:3]]
    if wholes:
        cover, best = max(((evidence.cover(terms, one), one) for one in wholes), key=lambda p: p[0])
        polarity = question.sentence.whole.polarity
        opposed = opposites_in([best.sentence], terms, question.key, evidence)
        features |= {
            "sentence_cover": cover,
            "sentence_matched": log1p(cover * total),
            "deferred": float(bool(language.phrases.deferral.search(best.text.lower()))),
            "we_deny": float(polarity.denies and not best.polarity.denies),
            "opposite": float(any(term.word.key not in best.key for term, *_ in opposed)),
            "sentence_foreign": foreign_weight(
                best, known_words(question.sentence.terms, evidence)
            ),
            "best_is_heading": float(best.sentence.piece.is_heading),
        }
    return features


def _testimony(question: Question, evidence: Evidence, answer: list[Statement]) -> Features:
    """An answer's words can bridge a question and a chunk that are worded differently."""
    said = [term for one in answer if not one.abstains for term in one.terms]
    fresh = [(term, term.word.weight) for term in said if not holds(question.key, term.word)]
    total = sum(weight for _, weight in fresh)
    found = sum(weight * evidence.find(term).strength for term, weight in fresh)
    wanted = [t for t, _ in fresh if t.value and not t.value.loose and question.wants(t.value.kind)]
    return {
        "abstains": float(any(one.abstains for one in answer)),
        "answer_found": found / (total + 0.5),
        "answer_matched": log1p(found),
        "answer_value_found": float(any(evidence.find(term).strength for term in wanted)),
    }


def _outlook(
    ask: Ask, question: Question, evidence: Evidence, closest: list[Sentence]
) -> tuple[Features, Stretch | None]:
    terms, language = question.terms, evidence.language
    group = _GROUPS.get(ask.name, "measure")
    features = {"asks": 1.0, f"asks_{group}": 1.0}
    near = (
        list(dict.fromkeys([*closest, *evidence.sentences[:12]]))
        if len(evidence.sentences) < 13
        else closest
    )
    if ask.counted and (units := language.values(f"2 {ask.counted}")) and units[0].unit in UNITS:
        kinds = frozenset([UNITS[units[0].unit].kind])
        ask = ask._replace(counted="")
    else:
        kinds = ANSWERS[ask.name].kinds
    candidates = [one for sentence in near for one in _candidates(ask, kinds, sentence, question)]
    # A duration can be worked out from two times, and a percentage from two amounts.
    pairs = {"duration": ("date", "time"), "percentage": ("number", "money", "duration")}
    for family in pairs.get(_GROUPS.get(ask.name, ask.name), ()):
        if closest and len(closest[0].windows(family)) > 1:
            features["has_pair"] = evidence.cover(terms, closest[0].whole)
    if not candidates:
        return features | {"no_value": 1.0, f"no_{group}": 1.0}, None

    topic: Weighted = [*terms, *((term, weight / 2) for term, weight in question.focus)]
    scored = [(evidence.cover(topic, one.place, 0.6), _fit(ask, one), one) for one in candidates]
    _, fitness, best = max(scored, key=lambda one: (one[0] + 0.1) * one[1])
    here = [
        (weight, evidence.affinity(term, best.place, 0.6), evidence.find(term).strength)
        for term, weight in terms
    ]
    words = [
        near
        for (term, weight), (_, near, _) in zip(terms, here, strict=True)
        if weight > 0.4 and not term.value
    ]
    sentence = best.place.sentence
    opening = evidence.chunks[sentence.chunk][0].position  # It often names the chunk's subject.
    clause = sentence.phrase_at(best.value.start) if best.value else best.place
    features |= {
        "value_cover": evidence.cover(terms, best.place, 0.6),
        "value_fit": fitness,
        "value_topic": sum(
            weight * max(near, 0.8 * (opening in evidence.find(term).sentences))
            for (term, weight), (_, near, _) in zip(terms, here, strict=True)
        )
        / sum(weight for _, weight in terms),
        "value_opens": float(sentence.position == opening),
        "value_alone": float(sum(fit > 0.5 for _, fit, _ in scored) == 1),
        "value_good": float(fitness > 0.8),
        "focus_elsewhere": max(
            (
                evidence.find(term).strength - evidence.affinity(term, clause)
                for term, _ in question.focus
            ),
            default=0.0,
        ),
        "value_misfit": float(fitness < 0.4),
        "value_in_clause": evidence.cover(terms, clause, 0.6),
        "value_clause_foreign": foreign_weight(
            clause, known_words(question.sentence.terms, evidence)
        ),
        "value_stranded": max(
            (
                w * f
                for (t, _), (w, _, f) in zip(terms, here, strict=True)
                if evidence.affinity(t, clause, 0.6) < 0.4
            ),
            default=0.0,
        ),
        "value_in_words": float(best.value is None),
        "value_own": log1p(sum(weight for weight, near, _ in here if near > 0.8)),
        "value_far": log1p(
            sum(weight * max(0.0, found - near - 0.3) for weight, near, found in here)
        ),
        "value_lacks": log1p(sum(weight for weight, near, _ in here if near < 0.3)),
        "value_first": words[0] if words else 0.0,
        "value_last": words[-1] if words else 0.0,
        "value_focus": evidence.cover(question.focus, best.place),
        "value_foreign": foreign_weight(best.place, known_words(question.sentence.terms, evidence)),
        "value_in_best": float(bool(closest) and sentence is closest[0]),
        "value_deferred": float(bool(language.phrases.deferral.search(sentence.text.lower()))),
        "value_in_cell": float(bool(sentence.piece.label)),
        "values": log1p(len(candidates)) / 2,
    }
    # What is learnt of one kind of ask need not hold for names, which are harder to see.
    if group in ("person", "place", "name", "reason"):
        features |= {f"{name}_of_name": features[name] for name in ("value_cover", "value_fit")}
    return features, best.place


def _candidates(
    ask: Ask, kinds: frozenset[str], sentence: Sentence, question: Question
) -> Iterator[Candidate]:
    words = ANSWERS[ask.name].words
    values = sentence.values + (sentence.names if kinds & NAMES else [])
    given = question.sentence.values
    for family in dict.fromkeys(value.family for value in values if _answers(value, kinds)):
        for value, place in sentence.windows(family):
            is_given = any(backs(one, value) == "same" and one.kind == value.kind for one in given)
            is_given |= family == "name" and all(word in question.key for word in value.words)
            if _answers(value, kinds) and not is_given:
                yield Candidate(place, value)
    pattern = sentence.language.phrases.answer_words.get(words)
    if pattern and (match := pattern.search(sentence.text.lower())):
        yield Candidate(sentence.clause_at(match.start()), None)


def _fit(ask: Ask, candidate: Candidate) -> float:
    """How well the value's own form suits the ask, from 0 to 1."""
    value, sentence = candidate.value, candidate.place.sentence
    if value is None:
        return 0.5
    language, typical = sentence.language, ANSWERS[ask.name].typical
    if ask.counted and value.unit:
        counted = [term.word for term in language.terms(ask.counted)]
        unit = language.searchable(value.unit)
        if value.unit.strip() == ask.counted or any(holds(unit, word) for word in counted):
            return 1.0
        is_near = ask.counted.isascii() and any(holds(candidate.place.key, one) for one in counted)
        return 0.6 if is_near else 0.15
    if value.kind == "duration" and ask.name in ("duration", "duration or length", "frequency"):
        around = sentence.text[max(0, value.start - 6) : value.end + 3].lower()
        repeats = value.loose or language.phrases.answer_words["frequency"].search(around)
        return 0.9 if bool(repeats) == (ask.name == "frequency") else 0.3
    if typical and value.kind != typical:
        return 0.15 if value.kind == "number" and value.unit else 0.55 - 0.3 * value.loose
    return 0.9 - 0.3 * value.loose


def _answers(value: Value, kinds: frozenset[str]) -> bool:
    """25日 is read as a date where it may be one."""
    is_days = value.unit == "day" and "duration" in kinds
    return value.kind in kinds or is_days
