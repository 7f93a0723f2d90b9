"""What the auditor needs to know of a language."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.lexicon import Lexicon
from railgauge.rag.diagnosis.languages.values import Value


class Word(NamedTuple):
    """What is looked for in a text's `searchable` form, when a word is looked for."""

    key: str
    weight: float
    """From 0 to 1: how much it means when the word is missing."""
    synonyms: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    """Pieces and other spellings, which count for less."""

    @property
    def forms(self) -> tuple[str, ...]:
        return self.key, *self.synonyms


@dataclass(slots=True, eq=False)
class Term:
    """A word or a value in a question or an answer."""

    text: str
    start: int
    end: int
    word: Word
    value: Value | None = None


class Ask(NamedTuple):
    """A kind of answer that a question calls for."""

    name: str
    start: int
    end: int
    """The words that ask for it."""
    counted: str = ""
    """The thing to count, or the unit to answer in."""


class Phrases(NamedTuple):
    """All but `sentence_end` are matched against lower case."""

    sentence_end: re.Pattern[str]
    refers_back: re.Pattern[str]
    """Opens a sentence whose subject is in the one before."""
    value_break: re.Pattern[str]
    """Stands between the words about one value and the words about the next. Group
    `strong` is preferred."""
    list_break: re.Pattern[str]
    phrase_break: re.Pattern[str]
    """Splits a sentence more finely than clauses do."""
    stands_alone: re.Pattern[str]
    """Found in a phrase that is more than a date or a name before what it is about."""
    before_thing: re.Pattern[str]
    after_thing: re.Pattern[str]
    """What stands before and after a noun. The first is matched against a few characters."""
    idiom: re.Pattern[str]
    """Looks like a negation, and is none."""
    negation: re.Pattern[str]
    """A particle that denies. Group `head` is what it denies."""
    negative: re.Pattern[str]
    """A word that denies by its meaning."""
    condition: re.Pattern[str]
    contrast: re.Pattern[str]
    """Ends where a clause that says "but" begins."""
    restriction: re.Pattern[str]
    """Such as "only", from which a denial of everything else follows."""
    citation: re.Pattern[str]
    framing: re.Pattern[str]
    """An assistant's words about its sources and itself."""
    request: re.Pattern[str]
    """The courtesies around a question."""
    closed_question: re.Pattern[str]
    abstention: re.Pattern[str]
    advice: re.Pattern[str]
    """A courtesy, or a hint to ask elsewhere."""
    yes_or_no: re.Pattern[str]
    """Opens an answer. Group `no` is set for a no."""
    deferral: re.Pattern[str]
    """A document's way to say that a fact is elsewhere, or not known yet."""
    in_turn: re.Pattern[str]
    """Such as "respectively"."""
    directed: re.Pattern[str]
    """Stands between two names or values that cannot change places."""
    operations: dict[str, re.Pattern[str]]
    """Signs of a sum, difference, product or quotient."""
    answer_words: dict[str, re.Pattern[str]]
    """For an ask's name, words that answer it without a value, as "free" does a price."""


class Language(ABC):
    """Texts reach a language with full-width forms folded, and at their original length."""

    code: str
    folder: Path
    """Holds the lexicon's three lists."""
    phrases: Phrases

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.folder, self.key_of)

    def is_ordinary(self, key: str) -> bool:
        """Whether a word is neither a name nor jargon."""
        return key in self.lexicon.keys

    @abstractmethod
    def share(self, text: str) -> float:
        """How much of the text is in this language's script, from 0 to 1."""

    @abstractmethod
    def searchable(self, text: str) -> str:
        """The text without inflection and spelling variants, so that keys are substrings of it.

        A NUL between spaces stays, so that many sentences can be done in one call.
        """

    @abstractmethod
    def key_of(self, entry: str) -> str:
        """For a word or phrase in its dictionary form."""

    @abstractmethod
    def vocabulary(self, searchable: str) -> set[str]:
        """The content words, roughly. It must be quick."""

    @abstractmethod
    def present(self, keys: Iterable[str], searchable: str, vocabulary: set[str]) -> list[str]:
        """The keys that are substrings of a long text."""

    @abstractmethod
    def terms(self, text: str) -> list[Term]:
        """The content words."""

    @abstractmethod
    def clause_starts(self, sentence: str) -> list[int]:
        """Where each clause but the first begins. A list of nouns is not split."""

    @abstractmethod
    def values(self, sentence: str) -> list[Value]:
        """Quantities, dates, times and codes, in order."""

    @abstractmethod
    def names(self, sentence: str) -> list[Value]: ...

    @abstractmethod
    def asks(self, question: str) -> list[Ask]: ...
