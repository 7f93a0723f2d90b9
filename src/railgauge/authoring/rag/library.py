"""All the passages at hand: where an answer comes from, and what has nothing to do with it."""

import random
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from railgauge.authoring.rag.gaps import MOST, news
from railgauge.authoring.rag.passages import NUMBER, Passage
from railgauge.authoring.rag.swaps import Name, names_in
from railgauge.authoring.skips import Unsure
from railgauge.rag.diagnosis.languages.base import Word

NEAREST = 60
"""How many texts of about the wanted length are tried."""


class Library:
    """Of one language."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self.passages = sorted({one.text: one for one in passages}.values(), key=_size)

    @cached_property
    def names(self) -> list[Name]:
        return sorted({name for passage in self.passages for name in names_in(passage)})

    @cached_property
    def numbers(self) -> list[str]:
        return sorted({number for one in self.passages for number in NUMBER.findall(one.folded)})

    def unrelated(
        self, to: Passage, terms: Collection[Word], dice: random.Random
    ) -> Iterator[Passage]:
        """Passages about as long, with none of the terms and few of its words."""
        for other in _near(self.passages, len(to.text), dice):
            shared = len(other.vocabulary & to.vocabulary)
            is_apart = shared <= 0.15 * min(len(other.vocabulary), len(to.vocabulary))
            if other.text != to.text and is_apart and not any(map(other.suggests, terms)):
                yield other

    def topped_up(
        self, text: str, size: int, source: Passage, terms: Collection[Word], dice: random.Random
    ) -> str:
        """With sentences that have none of the terms, so that a length says nothing of a label.

        None is from the answer's `source`, whose sentences are on the topic in other words.
        """
        for _ in range(4):
            room = size - len(text) - 1
            usable = (
                one.text
                for one in _near(self._sentences, room, dice)
                if one.text not in text
                and one.text not in source.text
                and not any(map(one.suggests, terms))
            )
            filler = next(usable, None)
            if not filler or len(filler) > 2 * room:
                break
            text = "\n".join(dice.sample([text, filler], 2))
        return text

    @cached_property
    def _sentences(self) -> list[Passage]:
        """Whole ones. With a figure, or an opening "It", one could be taken for an answer."""
        found = (one.sentence(piece) for one in self.passages for piece in one.sentences)
        plain = {one.text: one for one in found if _stands_alone(one)}
        return sorted((one for one in plain.values() if len(one.text.encode()) > 24), key=_size)


def source_of(query: str, answer: str, passages: Sequence[Passage]) -> Passage:
    """The passage with the answer's numbers, and most of its words and of the question's."""
    best, best_share = None, 0.0
    parts: dict[str, tuple[Passage, list[Word]]] = {}
    for passage in passages:
        if (code := passage.language.code) not in parts:
            asked, given = passage.part(query), passage.part(answer)
            # A sentence that says yes or no adds no term.
            parts[code] = asked, news(asked, given) or given.terms * (len(given.terms) > 1)
        asked, wanted = parts[code]
        if passage.share(wanted) >= MOST and all(t.key[0] != "#" for t in passage.lacking(wanted)):
            share = passage.share(asked.terms)
            best, best_share = (passage, share) if share > best_share else (best, best_share)
    if not best or best_share < 0.5:
        raise Unsure("no single passage plainly holds the answer")
    return best


def _stands_alone(sentence: Passage) -> bool:
    refers_back = sentence.language.phrases.refers_back.match(sentence.folded.lower())
    return sentence.text.endswith((".", "。")) and not (sentence.digits or refers_back)


def _size(passage: Passage) -> tuple[int, str]:
    return len(passage.text), passage.text


def _near(ranked: Sequence[Passage], length: int, dice: random.Random) -> list[Passage]:
    """Nearest first, but for a little chance, so that the same few are not always taken."""
    at = bisect_left(ranked, (length, ""), key=_size)
    around = ranked[max(0, at - NEAREST // 2) : at + NEAREST // 2]
    return sorted(around, key=lambda one: abs(len(one.text) - length) + dice.random() * length / 20)
