"""The chunks as sentences, and where in them a term is found."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from heapq import nlargest
from itertools import islice
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.languages import language_of
from railgauge.rag.diagnosis.languages.base import Language, Term, Word
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.text.layout import fold
from railgauge.rag.diagnosis.text.sentences import Sentence, Stretch, split

SYNONYM, NEAR = 0.85, 0.5
"""What another word counts for, where the word itself counts 1."""
MOST_PLACES = 50
Weighted = Sequence[tuple[Term, float]]


class Found(NamedTuple):
    strength: float
    keys: list[tuple[str, float]]
    """The strongest first."""
    sentences: dict[int, float]
    chunks: set[int]
    values: list[tuple[Sentence, Value]]


class Evidence:
    def __init__(self, texts: Sequence[str], language: Language) -> None:
        """`language` is that of the terms that will be looked for."""
        self.language = language
        self.sentences: list[Sentence] = []
        self.chunks: list[list[Sentence]] = []
        self.vocabularies: list[set[str]] = []
        self.is_readable = not any(map(str.strip, texts))
        for index, text in enumerate(map(fold, texts)):
            own = language_of(text, language)
            self.is_readable |= own is language
            sentences = split(text, own, index)
            self.sentences += sentences
            self.chunks.append(sentences)
            self.vocabularies.append(own.vocabulary(" ".join(one.key for one in sentences)))
        for position, sentence in enumerate(self.sentences):
            sentence.position = position
        self._keys = [sentence.key for sentence in self.sentences]
        self._whole = "\n".join(self._keys)
        self._vocabulary = set[str]().union(*self.vocabularies)
        self._found: dict[Hashable, Found] = {}

    def present(self, keys: Iterable[str]) -> list[str]:
        return self.language.present(keys, self._whole, self._vocabulary)

    def find(self, term: Term) -> Found:
        found = self._found.get(term)
        if found is None:
            key = (term.word.key, *term.value.identity) if term.value else term.word
            if (found := self._found.get(key)) is None:
                found = (
                    self._find_value(term, term.value) if term.value else self._find_word(term.word)
                )
                self._found[key] = found
            self._found[term] = found
        return found

    def has(self, term: Term) -> bool:
        return self.find(term).strength >= SYNONYM

    def _find_word(self, word: Word) -> Found:
        keys = [(word.key, 1.0)] if word.key in self._whole else []
        keys += [(key, SYNONYM) for key in self.present(word.synonyms)]
        if not keys:
            keys = [(key, NEAR) for key in self.present(word.near)]
        sentences = {
            position: strength
            for key, strength in reversed(keys)
            for position, held in enumerate(self._keys)
            if key in held
        }
        chunks = {self.sentences[position].chunk for position in sentences}
        return Found(keys[0][1] if keys else 0.0, keys, sentences, chunks, [])

    def _find_value(self, term: Term, value: Value) -> Found:
        """Reading every sentence's values is slow, so those that spell it alike are tried first."""
        key = term.word.key
        alike = [self.sentences[at] for at, held in enumerate(self._keys) if key in held]
        values = _backing(alike, value)
        for chunk in () if value.loose and value.amount == 1 else self.chunks:
            if values:
                break
            values = _backing(chunk, value)
        sentences = {sentence.position: 1.0 for sentence, _ in values}
        # A value also counts where it is a table's header.
        sentences |= {one.position: 1.0 for one in alike if one.piece.label and values}
        chunks = {one.chunk for one, _ in values}
        return Found(float(bool(values)), [(key, 1.0)], sentences, chunks, values)

    def affinity(self, term: Term, stretch: Stretch, carry: float = 0.7) -> float:
        """How surely the stretch is about the term. `carry` is for its sentence's earlier words."""
        found, sentence = self._found.get(term) or self.find(term), stretch.sentence
        if sentence.chunk not in found.chunks:
            return 0.0
        best = 0.2 * found.strength
        if strength := found.sentences.get(sentence.position):
            if stretch.is_whole:
                return strength
            best = 0.35 * strength
            for holder, value in found.values:
                if holder is sentence and value.start < stretch.end:
                    best = max(best, 1.0 if stretch.holds(value) else carry)
            for key, strength in found.keys:
                if key in stretch.key and (not found.values or sentence.piece.label):
                    return max(best, strength)
                if key in stretch.before:
                    best = max(best, carry * strength)
        if sentence.piece.heading:
            under = (strength for key, strength in found.keys if key in sentence.heading)
            best = max(best, 0.75 * next(under, 0.0))
        if sentence.piece.is_heading:
            best = max(best, 0.75 * found.sentences.get(sentence.position + 1, 0.0))
        if strength := found.sentences.get(sentence.position - 1):
            previous = self.sentences[sentence.position - 1]
            is_answer = sentence.refers_back or previous.text.endswith(("?", "か。"))
            if previous.chunk == sentence.chunk and not sentence.piece.label:
                best = max(best, strength * (0.7 if is_answer else 0.35))
        return best

    def cover(self, terms: Weighted, stretch: Stretch, carry: float = 0.7) -> float:
        total = got = 0.0
        for term, weight in terms:
            total += weight
            got += weight * self.affinity(term, stretch, carry)
        return got / total if total else 0.0

    def by_chunk(self, terms: Weighted) -> list[float]:
        """The weight of the terms that each chunk has."""
        held = [0.0] * len(self.chunks)
        for term, weight in terms:
            found = self.find(term)
            for chunk in found.chunks:
                held[chunk] += weight * found.strength
        return held

    def closest(self, terms: Weighted, count: int) -> list[Sentence]:
        """The sentences that hold most of the terms, or follow one that does. The best is first."""
        scores: dict[int, float] = defaultdict(float)
        for term, weight in terms:
            sentences = self.find(term).sentences
            rarity = weight / (1 + 0.1 * len(sentences)) ** 0.5
            for position, strength in sentences.items():
                scores[position] += rarity * strength
                if position + 1 not in sentences:
                    scores[position + 1] += 0.3 * rarity * strength
        scores.pop(len(self.sentences), None)
        return [self.sentences[at] for at in nlargest(count, scores, key=scores.__getitem__)]


def _backing(sentences: list[Sentence], value: Value) -> list[tuple[Sentence, Value]]:
    """Later places are still found when they are near a claim's other terms."""
    places = ((one, own) for one in sentences for own in one.values if backs(own, value))
    return list(islice(places, MOST_PLACES))


def weighted(terms: Iterable[Term], factor: float = 1.0) -> list[tuple[Term, float]]:
    """Each term once."""
    return [(term, term.word.weight * factor) for term in {t.word.key: t for t in terms}.values()]


def holds(searchable: str, word: Word) -> bool:
    return word.key in searchable or any(key in searchable for key in word.synonyms)


def foreign_weight(stretch: Stretch, known: set[str]) -> float:
    """On a log scale, how many of the stretch's words are not among the known ones."""
    return log1p(len(stretch.vocabulary - known))


def known_words(terms: Iterable[Term], evidence: Evidence) -> set[str]:
    """The terms in the forms that the chunks have them in."""
    keys = " ".join({key: 0 for term in terms for key, _ in evidence.find(term).keys})
    return evidence.language.vocabulary(keys)
