"""A question: its terms, and the kinds of answer that it asks for."""

from typing import NamedTuple

from railgauge.rag.diagnosis.evidence import weighted
from railgauge.rag.diagnosis.languages.base import Ask, Language, Term
from railgauge.rag.diagnosis.layout import blanked, fold
from railgauge.rag.diagnosis.sentences import Sentence
from railgauge.rag.diagnosis.values import QUANTITIES


class Answers(NamedTuple):
    """What can answer one kind of question."""

    wanted: str
    kinds: frozenset[str]
    typical: str = ""
    """The kind that is expected, if the others do only at a pinch."""
    words: str = ""
    """Which of a language's `answer_words` do too."""


def _kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


_MOMENTS = _kinds("date time weekday quarter duration")
ANSWERS = {
    "money": Answers("a sum of money", _kinds("money percent"), "money", "money"),
    "amount": Answers("an amount", QUANTITIES | {"ordinal"}, "", "amount"),
    "percentage": Answers("a percentage", _kinds("percent")),
    "count": Answers("a count", _kinds("number"), "", "count"),
    "duration": Answers("a duration", _kinds("duration"), "", "duration"),
    "duration or length": Answers(
        "a duration or length", _kinds("duration length"), "", "duration"
    ),
    "frequency": Answers("a frequency", _kinds("duration weekday"), "", "frequency"),
    "date": Answers("a date", _kinds("date weekday ordinal"), "date"),
    "time": Answers("a time of day", _kinds("time duration"), "time"),
    "moment": Answers("a date or time", _MOMENTS | {"ordinal", "age"}, "date", "moment"),
    "span": Answers("a date or duration", _MOMENTS, "", "duration"),
    "age": Answers("an age", _kinds("age number duration"), "age"),
    "length": Answers("a length", _kinds("length")),
    "distance": Answers("a distance", _kinds("length duration percent"), "length"),
    "weight": Answers("a weight", _kinds("mass")),
    "temperature": Answers("a temperature", _kinds("temperature number"), "temperature"),
    "speed": Answers("a speed", _kinds("speed bandwidth number"), "speed"),
    "area": Answers("an area", _kinds("area")),
    "phone number": Answers("a phone number", _kinds("phone number"), "phone"),
    "e-mail address": Answers("an e-mail address", _kinds("email")),
    "web address": Answers("a web address", _kinds("url")),
    "code": Answers("a number or code", _kinds("code version number ordinal phone")),
    "person": Answers("a person", _kinds("person name"), "person", "person"),
    "reason": Answers("a reason", frozenset(), "", "reason"),
    "name": Answers("a name", _kinds("person name place")),
    "place": Answers("a place", _kinds("place name url email"), "place", "place"),
}


class Question:
    def __init__(self, text: str, language: Language) -> None:
        text = fold(text).strip()
        self.asks = language.asks(text)
        text = blanked(text, language.phrases.request)
        self.sentence = Sentence.of(text, language)
        self.key = self.sentence.key
        asking = [term for term in self.sentence.terms if self._asks_with(term)]
        self.focus = weighted(asking)
        """Words such as "price", which say what is wanted and not what about."""
        self.terms = weighted(term for term in self.sentence.terms if term not in asking)
        if not self.terms:
            self.terms = self.focus

    def _asks_with(self, term: Term) -> bool:
        return any(ask.start < term.end and term.start < ask.end for ask in self.asks)

    def wants(self, kind: str) -> Ask | None:
        return next((ask for ask in self.asks if kind in ANSWERS[ask.name].kinds), None)
