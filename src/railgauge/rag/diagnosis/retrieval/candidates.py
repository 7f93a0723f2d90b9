"""The values in some sentences that are of the kind that a question asks for."""

from collections.abc import Iterable
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Ask
from railgauge.rag.diagnosis.languages.units import UNITS
from railgauge.rag.diagnosis.languages.values import NAMES, Value, backs
from railgauge.rag.diagnosis.text.evidence import holds
from railgauge.rag.diagnosis.text.question import ANSWERS, Question
from railgauge.rag.diagnosis.text.sentences import Placed, Sentence, Stretch


class Candidate(NamedTuple):
    place: Stretch
    at: int
    fit: float
    """How well its own form suits the ask, from 0 to 1."""
    is_words: bool = False

    @property
    def phrase(self) -> Stretch:
        return self.place.sentence.phrase_at(self.at)


def candidates(ask: Ask, question: Question, sentences: Iterable[Sentence]) -> list[Candidate]:
    answers = ANSWERS[ask.name]
    kinds = answers.values
    # "How many grams" asks for a mass.
    for measure in question.sentence.language.values(f"2 {ask.counted}")[:1] if ask.counted else ():
        if measure.unit in UNITS:
            kinds, ask = frozenset([UNITS[measure.unit].kind]), ask._replace(counted="")
        elif not ask.counted.isascii():
            ask = ask._replace(counted=measure.unit.strip())
    asked = [term.text.lower() for term, _ in question.terms if len(term.text) > 1]
    found = []
    for sentence in sentences:
        values = sentence.values + (sentence.names if kinds & NAMES else [])
        suitable = [one for one in values if _suits(one, kinds) and not _is_given(one, question)]
        for family in dict.fromkeys(value.family for value in suitable):
            placed = (one for one in sentence.windows(family) if one.value in suitable)
            found += [Candidate(one.stretch, one.value.start, _fit(ask, one)) for one in placed]
        pattern = sentence.language.phrases.answer_words.get(answers.words)
        for match in pattern.finditer(sentence.text.lower()) if pattern else ():
            if not any(match[0] in word or word in match[0] for word in asked):
                found.append(Candidate(sentence.clause_at(match.start()), match.start(), 0.5, True))
                break
    return [one for one in found if one.fit > 0.2]


def _suits(value: Value, kinds: frozenset[str]) -> bool:
    """25日 is read as a date where it may be one, and may still be so many days."""
    return value.kind in kinds or (value.unit == "day" and "duration" in kinds)


def _is_given(value: Value, question: Question) -> bool:
    if value.family == "name":
        return all(word in question.key for word in value.words)
    given = question.sentence.values
    return any(one.unit == value.unit and backs(one, value) == "same" for one in given)


def _fit(ask: Ask, placed: Placed) -> float:
    value, sentence, answers = placed.value, placed.stretch.sentence, ANSWERS[ask.name]
    language = sentence.language
    if ask.counted and value.unit and (value.counts or value.kind != answers.typical):
        counted = [term.word for term in language.terms(ask.counted)]
        unit = language.searchable(value.unit)
        if value.unit.strip() == ask.counted or any(holds(unit, word) for word in counted):
            return 1.0
        # An adjective may stand between an English number and its noun.
        is_near = ask.counted.isascii() and any(holds(placed.stretch.key, one) for one in counted)
        return 0.6 if is_near else 0.25 if ask.counted.isascii() else 0.0
    if value.kind == "duration" and ask.name in ("duration", "duration or length", "frequency"):
        around = sentence.text[max(0, value.start - 6) : value.end + 3].lower()
        repeats = value.loose or language.phrases.answer_words["frequency"].search(around)
        return 0.9 if bool(repeats) == (ask.name == "frequency") else 0.3
    if answers.typical and value.kind != answers.typical:
        return 0.0 if value.counts and value.kind == "number" else 0.55 - 0.3 * value.loose
    return 0.9 - 0.3 * value.loose
