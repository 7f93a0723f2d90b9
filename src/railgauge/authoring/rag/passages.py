"""A text, with what the transforms ask of it: its sentences, its terms and its numbers.

Sentences and stems are the auditor's. Its readers of values and names are not used, as a suite
would then hold only the faults that the auditor can see.
"""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from railgauge.rag.diagnosis.languages import language_of
from railgauge.rag.diagnosis.languages.base import Language, Word
from railgauge.rag.diagnosis.text.layout import Piece, fold, pieces

NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?")
_SPELT = {
    word: str(value)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        "once twice",
        "一 二 三 四 五 六 七 八 九 十",
    )
    for value, word in enumerate(words.split(), 1)
} | {
    word: str(value)
    for value, word in zip(
        range(30, 100, 10), "thirty forty fifty sixty seventy eighty ninety".split(), strict=True
    )
}


class Passage:
    def __init__(self, text: str, language: Language | None = None) -> None:
        self.text = text
        self.folded = fold(text)
        """Of the same length, with full-width forms as plain ones."""
        self.language = language or language_of(text)

    def part(self, text: str) -> "Passage":
        """Another text in the same language, which may be too short to tell."""
        return Passage(text, self.language)

    @cached_property
    def key(self) -> str:
        return self.language.searchable(self.folded)

    @cached_property
    def sentences(self) -> list[Piece]:
        """Less headings and the cells of tables."""
        found = pieces(self.folded, self.language)
        return [piece for piece in found if not (piece.is_heading or piece.label)]

    @cached_property
    def terms(self) -> list[Word]:
        """The words that carry its meaning, and its numbers."""
        blanked = NUMBER.sub(" ", self.folded)
        words = (term.word for term in self.language.terms(blanked) if term.word.weight >= 0.5)
        numbers = (Word(f"#{number}", 1.0) for number in sorted(self.digits))
        return list({word.key: word for word in (*words, *numbers)}.values())

    @cached_property
    def digits(self) -> set[str]:
        return {match[0].replace(",", "") for match in NUMBER.finditer(self.folded)}

    @cached_property
    def numbers(self) -> set[str]:
        """Also those that may be spelt out."""
        words = re.findall("[a-z]+|[一二三四五六七八九十]", self.folded.lower())
        return self.digits | {_SPELT[word] for word in words if word in _SPELT}

    @cached_property
    def vocabulary(self) -> set[str]:
        return self.language.vocabulary(self.key)

    def has(self, term: Word) -> bool:
        return term.key[1:] in self.digits if term.key[0] == "#" else term.key in self.key

    def suggests(self, term: Word) -> bool:
        """It has the term, a synonym or a part of it."""
        if term.key[0] == "#":
            return term.key[1:] in self.numbers
        return _SPELT.get(term.key.strip()) in self.numbers or any(
            form in self.key for form in (*term.forms, *term.near)
        )

    def share(self, terms: Collection[Word]) -> float:
        return sum(map(self.has, terms)) / len(terms) if terms else 0.0

    def lacking(self, terms: Iterable[Word]) -> list[Word]:
        return [term for term in terms if not self.has(term)]

    def sentence(self, piece: Piece) -> "Passage":
        return self.part(self.text[piece.start : piece.end].strip())
