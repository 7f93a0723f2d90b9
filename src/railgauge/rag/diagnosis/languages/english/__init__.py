"""English."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

from railgauge.rag.diagnosis.languages.base import Ask, Language, Term, Word
from railgauge.rag.diagnosis.languages.english import phrases
from railgauge.rag.diagnosis.languages.english.names import read_names
from railgauge.rag.diagnosis.languages.english.questions import read_asks
from railgauge.rag.diagnosis.languages.english.values import read_values
from railgauge.rag.diagnosis.languages.english.words import STOP, WORD, stem
from railgauge.rag.diagnosis.languages.values import Value

_PUNCTUATION = bytes(n if n == 0 or n > 127 or chr(n).isalnum() else 32 for n in range(256))
_STOP_STEMS = frozenset(map(stem, STOP))
_BREAK = re.compile(
    r"(?P<strong>; | - |[()]|,? (?=(?:but|while|whereas|although|though|however|because|unless|if"
    r"|without|except|which|so|since|provided that|as long as|rather than|instead of|even|when)\b)"
    r"|, (?=(?:and )?(?:not|no|never)\b))|,? (?=and\b)|, ",
    re.IGNORECASE,
)
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|do|does|did|can|cannot|will|must|may|should|not|no|it|they"
    r"|you|he|she|we)\b|n't|[0-9]|^and \w+(?:s|ed) \w",
    re.IGNORECASE,
)


def _is_acronym(word: str) -> bool:
    return len(word) == 2 and word.isupper()


class English(Language):
    code = "en"
    folder = Path(__file__).parent
    phrases = phrases.PHRASES

    def __init__(self) -> None:
        self._word = lru_cache(50_000)(self._word_for)

    def share(self, text: str) -> float:
        return len(text.encode("ascii", "ignore")) / (len(text) or 1)

    def searchable(self, text: str) -> str:
        words = text.lower().encode().translate(_PUNCTUATION).decode().split()
        return f" {' '.join(map(stem, words))} "

    @cached_property
    def _common(self) -> frozenset[str]:
        text = (self.folder / "common.txt").read_text("utf-8")
        return frozenset(re.sub("#.*", "", text).split())

    @cached_property
    def _phrases(self) -> dict[tuple[str, ...], list[list[str]]]:
        """The lexicon's phrases, by their first two stems."""
        phrases = defaultdict(list)
        for stems in sorted(map(str.split, self.lexicon.keys)):
            phrases[tuple(stems[:2])].append(stems)
        return dict(phrases)

    def is_ordinary(self, key: str) -> bool:
        return key.strip() in self._common

    def key_of(self, entry: str) -> str:
        return self.searchable(entry)

    def vocabulary(self, searchable: str) -> set[str]:
        return set(searchable.split()) - _STOP_STEMS

    def present(self, keys: Iterable[str], searchable: str, vocabulary: set[str]) -> list[str]:
        return [
            key
            for key in keys
            if key[1:-1] in vocabulary
            or (key[-1] != " " and key in searchable)
            or (key.count(" ") > 2 and not vocabulary.isdisjoint(key.split()) and key in searchable)
        ]

    def terms(self, text: str) -> list[Term]:
        """A word also takes the synonyms of the phrases that it is part of, and their compound."""
        matches = list(WORD.finditer(text))
        words = [match[0].lower() for match in matches]
        stems = list(map(stem, words))
        more: dict[int, tuple[str, ...]] = {}
        for at, (first, second) in enumerate(pairwise(stems)):
            others: tuple[str, ...] = ()
            if text[matches[at].end()] == "-":
                others = self._word(words[at] + words[at + 1]).forms
            for phrase in self._phrases.get((first, second), ()):
                if stems[at : at + len(phrase)] == phrase:
                    others += self.lexicon.synonyms(f" {' '.join(phrase)} ")
            if (compound := words[at] + second) in self._common:
                others += (f" {compound} ",)
            for inner in (at, at + 1) if others else ():
                more[inner] = more.get(inner, ()) + others
        terms = []
        for at, match in enumerate(matches):
            following = matches[at + 1] if at + 1 < len(matches) else None
            if (words[at] in STOP or len(words[at]) < 2) and not _is_acronym(match[0]):
                continue
            word = self._word(words[at])
            if at in more:
                word = word._replace(synonyms=word.synonyms + more[at])
            is_short = following and len(following[0]) < 5
            if following and is_short and text[match.end() : following.start()] in (" ", "-"):
                key = f" {stems[at]} {stems[at + 1]} "
                is_label = (
                    len(following[0]) == 1 and following[0] not in "aI" and following[0].isalpha()
                )
                # "Grade B" and "check out" mean what their second word says.
                if is_label or (words[at + 1] in STOP and self.lexicon.opposites(key)):
                    word = Word(
                        key, 1.0, self.lexicon.synonyms(key) + more.get(at, ()), (word.key,)
                    )
                    terms.append(
                        Term(
                            text[match.start() : following.end()],
                            match.start(),
                            following.end(),
                            word,
                        )
                    )
                    continue
            terms.append(Term(match[0], *match.span(), word))
        return terms

    def _word_for(self, text: str) -> Word:
        root = stem(text)
        key = f" {root} "
        halves = ((stem(text[:at]), stem(text[at:])) for at in range(1, min(len(text), 20) - 1))
        known = self.lexicon.keys
        apart = [f" {a} {b} " for a, b in halves if f" {b} " in known or b in _STOP_STEMS]
        near = [f" {root[:6]}"] if len(root) >= 5 else []
        if base := re.fullmatch(
            r"(?:un|non|dis|in|im|ir|re|pre)(\w{4,})|(\w{4,})(?:er|or|less)", root
        ):
            near.append(f" {stem(base[1] or base[2])} ")
        # "Not suitable" is "unsuitable". The denial is weighed by itself.
        if root.startswith(("un", "in")) and self._is_denial(text):
            apart.append(f" {stem(text[2:])} ")
        apart += [f" {prefix}{root} " for prefix in ("un", "in") if self._is_denial(prefix + text)]
        weight = 0.25 if key in self.lexicon.light else 1.0
        return Word(key, weight, (*self.lexicon.synonyms(key), *apart), tuple(near))

    def _is_denial(self, word: str) -> bool:
        return bool(self.phrases.negative.fullmatch(word))

    def clause_starts(self, sentence: str) -> list[int]:
        breaks = list(_BREAK.finditer(sentence))
        starts = []
        for at, match in enumerate(breaks):
            end = breaks[at + 1].start() if at + 1 < len(breaks) else len(sentence)
            piece = sentence[match.end() : end]
            is_date = (
                match[0] == ", " and sentence[match.start() - 1].isdigit() and piece[:4].isdigit()
            )
            if not is_date and (match["strong"] or piece.count(" ") > 3 or _VERB.search(piece)):
                starts.append(match.end())
        return starts

    def values(self, sentence: str) -> list[Value]:
        return read_values(sentence)

    def names(self, sentence: str) -> list[Value]:
        return read_names(sentence, self._common)

    def asks(self, question: str) -> list[Ask]:
        return read_asks(question)
