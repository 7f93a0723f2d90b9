"""A sentence of a chunk, a question or an answer. Its parts are worked out when first needed."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Language, Term, Word
from railgauge.rag.diagnosis.layout import Piece, pieces
from railgauge.rag.diagnosis.values import Value

LONGEST = 1500
"""Text that runs on for longer is cut into sentences of this length, which bounds the work."""


class Stretch(NamedTuple):
    """A part of a sentence, with the searchable forms of itself and of what surrounds it."""

    sentence: "Sentence"
    start: int
    end: int
    key: str
    before: str
    after: str

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def span(self) -> tuple[int, int]:
        """In the whole text, without the punctuation that joins it to its neighbours."""
        text, offset = self.text, self.sentence.piece.start + self.start
        end = len(text.rstrip(" ,、;("))
        return offset + min(end, len(text) - len(text.lstrip(" ,、;"))), offset + end

    def holds(self, part: Term | Value) -> bool:
        return self.start <= part.start < self.end


class Sentence:
    def __init__(self, text: str, piece: Piece, language: Language, chunk: int) -> None:
        self.text = text[piece.start : piece.end]
        self.piece = piece
        self.language = language
        self.chunk = chunk
        self.position = 0
        """Among all the sentences of the evidence."""
        self.key = language.searchable(f"{piece.label} {self.text}" if piece.label else self.text)
        self._windows: dict[str, list[tuple[Value, Stretch]]] = {}

    @cached_property
    def heading(self) -> str:
        return self.language.searchable(self.piece.heading) if self.piece.heading else ""

    @cached_property
    def values(self) -> list[Value]:
        values = self.language.values(self.text)
        if self.piece.unit and len(values) == 1 and not values[0].unit and values[0].amount:
            [bare], unit = values, self.piece.unit.removesuffix("s").replace("'000", "k")
            wordings = (
                f"{bare.text}{unit}",
                f"{unit[0]}{bare.text}{unit[1:]}",
                f"{bare.text} {unit}",
            )
            for whole in (one for text in wordings for one in self.language.values(text)[:1]):
                if whole.amount and (
                    whole.kind not in ("number", "date") or whole.amount != bare.amount
                ):
                    return [replace(whole, start=bare.start, end=bare.end, text=bare.text)]
        return values

    @cached_property
    def names(self) -> list[Value]:
        names = self.language.names(self.text)
        return [one for one in names if not _overlaps(one, self.values)] if names else names

    @cached_property
    def terms(self) -> list[Term]:
        """The values, and the words outside them."""
        words = [one for one in self.language.terms(self.text) if not _overlaps(one, self.values)]
        values = [
            Term(one.text, one.start, one.end, self._word_for(one), one) for one in self.values
        ]
        return sorted(words + values, key=lambda term: term.start) if values else words

    @cached_property
    def label_terms(self) -> list[Term]:
        label = self.piece.label
        return Sentence(label, Piece(0, len(label)), self.language, 0).terms if label else []

    @cached_property
    def clauses(self) -> list[Stretch]:
        starts = [
            at for at in self.language.clause_starts(self.text) if 0 < at < len(self.text) - 1
        ]
        starts = [at for at in starts if not any(one.start < at < one.end for one in self.values)]
        return [self.stretch(*ends) for ends in pairwise([0, *starts, len(self.text)])]

    @cached_property
    def refers_back(self) -> bool:
        return bool(self.language.phrases.refers_back.match(self.text[:12].lower()))

    @cached_property
    def whole(self) -> Stretch:
        return Stretch(self, 0, len(self.text), self.key, "", "")

    def clause_at(self, position: int) -> Stretch:
        return next((one for one in self.clauses if position < one.end), self.whole)

    def stretch(self, start: int, end: int) -> Stretch:
        if (start, end) == (0, len(self.text)):
            return self.whole
        searchable, text = self.language.searchable, self.text
        own = searchable(f"{self.piece.label} {text[start:end]}")
        return Stretch(self, start, end, own, searchable(text[:start]), searchable(text[end:]))

    def windows(self, family: str) -> list[tuple[Value, Stretch]]:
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
            self._windows[family] = [(value, own) for group, own in pairs for value in group]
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
        items = [self.stretch(*ends) for ends in pairwise([0, *cuts, first])]
        return [item._replace(after=item.before + item.after, before="") for item in items]

    def _word_for(self, value: Value) -> Word:
        return Word(self.language.searchable(value.text), 0.3 if value.loose else 1.0)


def _overlaps(part: Term | Value, values: list[Value]) -> bool:
    return any(part.start < one.end and one.start < part.end for one in values)


def split(text: str, language: Language, chunk: int = 0) -> list[Sentence]:
    """`text` is folded already."""
    sentences = []
    for piece in pieces(text, language):
        while piece.end - piece.start > LONGEST:
            limit = piece.start + LONGEST
            gaps = list(re.compile("[ 、,]").finditer(text, limit - 100, limit))
            cut = gaps[-1].end() if gaps else limit
            sentences.append(Sentence(text, piece._replace(end=cut), language, chunk))
            piece = piece._replace(start=cut)
        sentences.append(Sentence(text, piece, language, chunk))
    return sentences
