"""A sentence of a chunk, a question or an answer. Its parts are worked out when first needed."""

from dataclasses import replace
from itertools import pairwise, repeat
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Language, Term, Word
from railgauge.rag.diagnosis.languages.values import Value
from railgauge.rag.diagnosis.text.layout import Piece, pieces
from railgauge.rag.diagnosis.text.lazy import lazy
from railgauge.rag.diagnosis.text.negation import AFFIRMED, Polarity, polarity_of


class Stretch:
    """A part of a sentence."""

    def __init__(self, sentence: "Sentence", start: int, end: int, inherits: bool = True) -> None:
        self.sentence = sentence
        self.start = start
        self.end = end
        self.text = sentence.text[start:end]
        self.is_whole = end - start == len(sentence.text)
        self.inherits = inherits
        """Whether the sentence's earlier words may be about it too."""

    @lazy
    def key(self) -> str:
        if self.is_whole:
            return self.sentence.key
        return self.sentence.language.searchable(f"{self.sentence.piece.label} {self.text}")

    @lazy
    def vocabulary(self) -> set[str]:
        return self.sentence.language.vocabulary(self.key)

    @lazy
    def before(self) -> str:
        earlier = self.sentence.text[: self.start]
        return self.sentence.language.searchable(earlier) if earlier and self.inherits else ""

    @lazy
    def polarity(self) -> Polarity:
        if not self.is_whole and self.sentence.whole.polarity is AFFIRMED:
            return AFFIRMED
        return polarity_of(f"{self.sentence.piece.lead_in} {self.text}", self.sentence.language)

    @property
    def span(self) -> tuple[int, int]:
        """In the whole text, without the punctuation that joins it to its neighbours."""
        text, offset = self.text, self.sentence.piece.start + self.start
        end = len(text.rstrip(" ,、;("))
        return offset + min(end, len(text) - len(text.lstrip(" ,、;"))), offset + end

    def holds(self, part: Term | Value) -> bool:
        return self.start <= part.start < self.end


class Placed(NamedTuple):
    value: Value
    stretch: Stretch


class Sentence:
    def __init__(
        self, text: str, piece: Piece, language: Language, key: str, chunk: int = 0
    ) -> None:
        self.text = text
        self.piece = piece
        self.language = language
        self.key = key
        """The searchable form, with a cell's label."""
        self.chunk = chunk
        self.position = 0
        """Among all the sentences of the evidence."""

    @classmethod
    def of(cls, text: str, language: Language) -> "Sentence":
        return cls(text, Piece(0, len(text)), language, language.searchable(text))

    @lazy
    def _windows(self) -> dict[str, list[Placed]]:
        return {}

    @lazy
    def heading(self) -> str:
        return self.language.searchable(self.piece.heading) if self.piece.heading else ""

    @lazy
    def values(self) -> list[Value]:
        values = self.language.values(self.text)
        if self.piece.unit and len(values) == 1 and not values[0].unit and values[0].amount:
            [bare], unit = values, self.piece.unit.removesuffix("s").replace("'000", "k")
            wordings = (
                f"{bare.text}{unit}",
                f"{unit[:1]}{bare.text}{unit[1:]}",
                f"{bare.text} {unit}",
            )
            for whole in (one for text in wordings for one in self.language.values(text)[:1]):
                if whole.amount and (
                    whole.kind not in ("number", "date") or whole.amount != bare.amount
                ):
                    return [replace(whole, start=bare.start, end=bare.end, text=bare.text)]
        return values

    @lazy
    def names(self) -> list[Value]:
        names = self.language.names(self.text)
        return [one for one in names if not _overlaps(one, self.values)] if names else names

    @lazy
    def terms(self) -> list[Term]:
        """The values, and the words outside them."""
        words = [one for one in self.language.terms(self.text) if not _overlaps(one, self.values)]
        values = [
            Term(one.text, one.start, one.end, self._word_for(one), one) for one in self.values
        ]
        return sorted(words + values, key=lambda term: term.start) if values else words

    @lazy
    def label_terms(self) -> list[Term]:
        label = self.piece.label
        return Sentence.of(label, self.language).terms if label else []

    @lazy
    def clauses(self) -> list[Stretch]:
        return self._split(self.language.clause_starts(self.text))

    def _split(self, starts: list[int]) -> list[Stretch]:
        starts = [at for at in starts if 0 < at < len(self.text) - 1]
        if any(self.text[at].isdigit() for at in starts):  # As in "May 5, 2024".
            starts = [at for at in starts if not any(v.start < at < v.end for v in self.values)]
        kept = [0]
        for at in starts:
            if self.language.phrases.stands_alone.search(self.text[kept[-1] : at].lower()):
                kept.append(at)
        return [self.stretch(*ends) for ends in pairwise([*kept, len(self.text)])]

    @lazy
    def refers_back(self) -> bool:
        return bool(self.language.phrases.refers_back.match(self.text[:12].lower()))

    @lazy
    def whole(self) -> Stretch:
        return Stretch(self, 0, len(self.text))

    @lazy
    def phrases(self) -> list[Stretch]:
        breaks = self.language.phrases.phrase_break.finditer(self.text)
        return self._split([one.end() for one in breaks])

    def phrase_at(self, position: int) -> Stretch:
        return next((one for one in self.phrases if position < one.end), self.whole)

    def clause_at(self, position: int) -> Stretch:
        return next((one for one in self.clauses if position < one.end), self.whole)

    def stretch(self, start: int, end: int) -> Stretch:
        return self.whole if end - start == len(self.text) else Stretch(self, start, end)

    def windows(self, family: str) -> list[Placed]:
        """Each value of a family, with the words that are about it and not about its neighbours."""
        if family not in self._windows:
            values = self.names if family == "name" else self.values
            groups: list[list[Value]] = []
            for value in (one for one in values if one.family == family):
                if groups and (value.ends_range or value.loose or groups[-1][-1].loose):
                    groups[-1].append(value)
                else:
                    groups.append([value])
            cuts = [self._cut(left[-1], right[0]) for left, right in pairwise(groups)]
            stretches = [self.stretch(*ends) for ends in pairwise([0, *cuts, len(self.text)])]
            if len(groups) > 1 and self.language.phrases.in_turn.search(self.text.lower()):
                stretches = self._in_turn(groups)
            pairs = zip(groups, stretches, strict=False)
            self._windows[family] = [Placed(value, own) for group, own in pairs for value in group]
        return self._windows[family]

    def _cut(self, left: Value, right: Value) -> int:
        breaks = list(self.language.phrases.value_break.finditer(self.text, left.end, right.start))
        strong = [one for one in breaks if one["strong"]]
        return (strong or breaks)[0].start() if breaks else left.end

    def _in_turn(self, groups: list[list[Value]]) -> list[Stretch]:
        """ "A and B cost $1 and $2 respectively": each value takes its own item of the list."""
        first = groups[0][0].start
        breaks = list(self.language.phrases.list_break.finditer(self.text, 0, first))
        cuts = [one.start() for one in breaks if one.end() < first - 4][-len(groups) + 1 :]
        if len(cuts) < len(groups) - 1:
            return [self.stretch(0, len(self.text))] * len(groups)
        # Where the last item ends and the shared words begin is a guess from the first's length.
        last = min(first, cuts[-1] + cuts[0] + 4)
        return [Stretch(self, *ends, inherits=False) for ends in pairwise([0, *cuts, last])]

    def _word_for(self, value: Value) -> Word:
        return Word(self.language.searchable(value.text), 0.3 if value.loose else 1.0)


def _overlaps(part: Term | Value, values: list[Value]) -> bool:
    return any(part.start < one.end and one.start < part.end for one in values)


def split(text: str, language: Language, chunk: int = 0) -> list[Sentence]:
    """`text` is folded already."""
    parts = pieces(text, language)
    texts = [text[piece.start : piece.end].rstrip() for piece in parts]
    labelled = [f"{p.label} {own}" if p.label else own for p, own in zip(parts, texts, strict=True)]
    keys = language.searchable(" \0 ".join(labelled)).split("\0")
    return list(map(Sentence, texts, parts, repeat(language), keys, repeat(chunk)))
