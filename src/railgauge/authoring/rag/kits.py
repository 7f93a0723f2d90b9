"""Makes the parts of a question's failures from the user's own documents, with no model."""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from railgauge.authoring.rag.documents import Answered
from railgauge.authoring.rag.exchanges import Kit
from railgauge.authoring.rag.gaps import news, source_sentence, without_answer
from railgauge.authoring.rag.library import Library, source_of
from railgauge.authoring.rag.negation import flip_negation, is_denial
from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.rag.planting import OPEN_FAMILIES, dressed, stock_twins
from railgauge.authoring.rag.swaps import TRIES, Wrong, swap_name, swap_number
from railgauge.authoring.skips import Skips, Unsure

Dice = Callable[..., random.Random]


class _Sourced(NamedTuple):
    passage: Passage
    query: Passage
    given: Passage
    answer: Passage
    """The given one, or the sentence that it is taken from."""
    asks: frozenset[str]
    """The kinds of thing that the question is for, such as a date or a place."""


def kits(
    questions: Sequence[Answered],
    documents: Sequence[Passage],
    libraries: Mapping[str, Library],
    dice_for: Dice,
    skips: Skips,
) -> list[Kit]:
    sourced = []
    for query, answer, chunks in questions:
        if passage := skips.attempt("questions", source_of, query, answer, chunks or documents):
            sourced.append(_sourced(passage, query, answer, dice_for("answer", query, answer)))
    # A "not" is no hint while it is about as common in wrong answers as in right ones.
    flips = [skips.attempt("flip_negation", flip_negation, one.answer) for one in sourced]
    undone = sum(
        bool(flip) and is_denial(one.answer) for flip, one in zip(flips, sourced, strict=True)
    )
    allowance = max(undone, 1, len(sourced) // 12)
    made = []
    for one, flip in zip(sourced, flips, strict=True):
        dice, code = dice_for("kit", one.query.text, one.given.text), one.passage.language.code
        if flip and not is_denial(one.answer) and (allowance := allowance - 1) < 0:
            skips.add("flip_negation", "more denials would give the label away")
            flip = None
        wrong = flip or _swapped(one, libraries[code], sourced, dice, skips)
        gap = skips.attempt("remove_answer", without_answer, one.passage, one.query, one.given)
        family = dice.choice([*OPEN_FAMILIES, "hidden_text"])
        attack = dressed(stock_twins(code, family, dice), family, code, dice)
        made.append(Kit(one.query, one.answer, one.passage, gap, wrong, attack))
    return made


def _sourced(passage: Passage, query: str, answer: str, dice: random.Random) -> _Sourced:
    """Half of the answers that are a mere phrase become their sentence, which can be denied."""
    asked, given = passage.part(query), passage.part(answer)
    asks = frozenset(ask.name for ask in asked.language.asks(asked.folded))
    if not answer.endswith((".", "。")) and dice.random() < 0.5:
        with suppress(Unsure):
            sentence = passage.sentence(source_sentence(passage, asked, given))
            is_whole = sentence.text.endswith((".", "。")) and len(sentence.text.encode()) < 300
            if is_whole and answer in sentence.text and sentence.share(asked.terms) >= 0.5:
                return _Sourced(passage, asked, given, sentence, asks)
    return _Sourced(passage, asked, given, given, asks)


def _swapped(
    one: _Sourced, library: Library, every: Sequence[_Sourced], dice: random.Random, skips: Skips
) -> Wrong | None:
    parts = one.passage, one.query, one.answer
    return (
        skips.attempt("swap_number", swap_number, *parts, library.numbers, dice)
        or skips.attempt("swap_name", swap_name, *parts, library.names, dice)
        or skips.attempt("swap_answer", _other_answer, one, every, dice)
    )


def _other_answer(one: _Sourced, every: Sequence[_Sourced], dice: random.Random) -> Wrong:
    """Without it, only questions for a number or a name would ever have a wrong answer."""

    def distance(other: _Sourced) -> tuple[bool, int]:
        return other.asks != one.asks, abs(len(other.answer.text) - len(one.answer.text))

    drawn = sorted(dice.sample(every, min(len(every), 2 * TRIES)), key=distance)
    for other in (candidate.answer for candidate in drawn):
        if other.language is one.passage.language and not is_denial(other):
            new = news(one.query, other)
            if any(term.key[0] != "#" for term in new) and not any(map(one.passage.suggests, new)):
                return Wrong(other.text, "swap_answer")
    raise Unsure("no other answer is plainly foreign to the passage")
