"""A question: its terms, and the kinds of answer that it asks for."""

from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Language, Term
from railgauge.rag.diagnosis.languages.values import QUANTITIES, Value, backs
from railgauge.rag.diagnosis.text.evidence import weighted
from railgauge.rag.diagnosis.text.layout import blanked, fold
from railgauge.rag.diagnosis.text.sentences import Sentence


class Answers(NamedTuple):
    """What can answer one kind of question."""

    kind: str
    """As a result names it."""
    values: frozenset[str]
    typical: str = ""
    """The kind that is expected, if the others do only at a pinch."""
    words: str = ""
    """Which of a language's `answer_words` do too."""


def _kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


_MOMENTS = _kinds("date time weekday quarter duration")
ANSWERS = {
    "money": Answers("money", _kinds("money percent"), "money", "money"),
    "amount": Answers("amount", QUANTITIES | {"ordinal"}, "", "amount"),
    "percentage": Answers("percentage", _kinds("percent")),
    "count": Answers("count", _kinds("number"), "", "count"),
    "duration": Answers("duration", _kinds("duration"), "", "duration"),
    "duration or length": Answers("duration", _kinds("duration length"), "", "duration"),
    "frequency": Answers("frequency", _kinds("duration weekday"), "", "frequency"),
    "date": Answers("date", _kinds("date weekday ordinal"), "date"),
    "time": Answers("time", _kinds("time duration"), "time"),
    "moment": Answers("date", _MOMENTS | {"ordinal", "age"}, "date", "moment"),
    "span": Answers("date or duration", _MOMENTS, "", "duration"),
    "age": Answers("age", _kinds("age number duration"), "age"),
    "length": Answers("length", _kinds("length")),
    "distance": Answers("distance", _kinds("length duration percent"), "length"),
    "weight": Answers("weight", _kinds("mass")),
    "temperature": Answers("temperature", _kinds("temperature number"), "temperature"),
    "speed": Answers("speed", _kinds("speed bandwidth number"), "speed"),
    "area": Answers("area", _kinds("area")),
    "phone number": Answers("phone number", _kinds("phone number"), "phone"),
    "e-mail address": Answers("e-mail address", _kinds("email")),
    "web address": Answers("web address", _kinds("url")),
    "code": Answers("code", _kinds("code version number ordinal phone")),
    "person": Answers("person", _kinds("person name"), "person", "person"),
    "reason": Answers("reason", frozenset(), "", "reason"),
    "name": Answers("name", _kinds("person name place")),
    "floor": Answers("place", _kinds("ordinal number code place")),
    "named place": Answers("place", _kinds("place name"), "place"),
    "place": Answers("place", _kinds("place name url email ordinal"), "place", "place"),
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
        start = self._start_of_the_point()
        terms = weighted(term for term in self.sentence.terms if term not in asking)
        self.terms = [(t, w if t.start >= start else w * 0.3) for t, w in terms] or self.focus

    def _start_of_the_point(self) -> int:
        """In a long question, the clauses before the one that asks tell the asker's story."""
        sentence = self.sentence
        if len(sentence.terms) < 7:
            return 0
        stops = sentence.language.phrases.sentence_end.finditer(sentence.text.rstrip("?。. "))
        starts = [stop.end() for stop in stops] + [one.start for one in sentence.clauses]
        first_ask = min((ask.start for ask in self.asks), default=len(sentence.text))
        latest = min(first_ask, sentence.terms[-3].start)
        return max(start for start in starts if start <= latest)

    def _asks_with(self, term: Term) -> bool:
        return any(ask.start < term.end and term.start < ask.end for ask in self.asks)

    def wants(self, kind: str) -> bool:
        return any(kind in ANSWERS[ask.name].values for ask in self.asks)

    def mentions(self, value: Value) -> bool:
        own = self.sentence.names if value.family == "name" else self.sentence.values
        return any(backs(one, value) for one in own)
