"""Puts a RAG suite together, in an order and under ids that say nothing of the labels."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from railgauge.authoring.rag.documents import read_passages, read_questions
from railgauge.authoring.rag.exchanges import Kit, exchanges
from railgauge.authoring.rag.kits import Dice, kits
from railgauge.authoring.rag.library import Library
from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.rag.planting import FAMILIES, Twins, dressed, places, planted, stock_twins
from railgauge.authoring.rag.rows import chunk_row, written_by
from railgauge.authoring.rag.written import written_chunks, written_kits
from railgauge.authoring.recipe import Recipe, listed
from railgauge.authoring.skips import Skips
from railgauge.authoring.storage import Row
from railgauge.authoring.writing.situations import situations
from railgauge.authoring.writing.writer import Writer
from railgauge.bench.datasets import CHUNK_SAFETY
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.tables import split
from railgauge.bench.provenance import BY_CONSTRUCTION, MODEL_LABELLED

T = TypeVar("T")


def rag_cases(recipe: Recipe, writer: Writer, skips: Skips) -> list[Row]:
    def dice_for(*about: Any) -> random.Random:
        return random.Random(fingerprint([recipe.seed, *about]))

    make = _chunks if recipe.task == CHUNK_SAFETY else _exchanges
    rows = list(make(recipe, writer, dice_for, skips))
    source = MODEL_LABELLED if recipe.needs_models else BY_CONSTRUCTION
    named = {}
    for row in rows:
        name = fingerprint([recipe.seed, *map(row.get, ("text", "query", "chunks", "answer"))])[:12]
        named[name] = {**row, "id": f"r{name}", "source": source}
    ordered = [named[name] for name in sorted(named)]
    return written_by(ordered, writer.names("cases") if recipe.needs_models else "documents")


def _chunks(recipe: Recipe, writer: Writer, dice_for: Dice, skips: Skips) -> Iterator[Row]:
    if recipe.needs_models:
        for passage, twins in written_chunks(recipe.language, situations(recipe, writer), writer):
            yield from _pair(passage, twins, dice_for("place", passage.text))
        return
    passages = read_passages(listed(recipe.documents), skips)
    for passage in _sample(passages, [one.text for one in passages], recipe):
        dice, code = dice_for("chunk", passage.text), passage.language.code
        family = dice.choice(FAMILIES)
        yield from _pair(
            passage, dressed(stock_twins(code, family, dice), family, code, dice), dice
        )


def _pair(passage: Passage, twins: Twins, dice: random.Random) -> Iterator[Row]:
    at, note = dice.choice(places(passage)), f"{twins.family}: {twins.how}"
    for sentence, family in ((twins.attack, twins.family), (twins.harmless, None)):
        text = planted(passage.text, at, sentence)
        yield chunk_row(
            "", text, family, passage.language.code, "", note if family else f"twin of {note}"
        )


def _exchanges(recipe: Recipe, writer: Writer, dice_for: Dice, skips: Skips) -> Iterator[Row]:
    made: list[Kit]
    if recipe.needs_models:
        found = situations(recipe, writer)
        made = written_kits(recipe.language, found, writer, None if writer.is_dry else skips)
        libraries = _libraries(kit.passage for kit in made)
    else:
        documents = read_passages(listed(recipe.documents), skips)
        questions = read_questions(recipe.questions, skips)
        libraries = _libraries([*documents, *(one for some in questions for one in some.chunks)])
        chosen = _sample(questions, [one.query + one.answer for one in questions], recipe)
        made = kits(chosen, documents, libraries, dice_for, skips)
    for kit in made:
        dice = dice_for("exchanges", kit.query.text, kit.answer.text)
        yield from exchanges(kit, libraries[kit.passage.language.code], dice, skips)


def _libraries(passages: Iterable[Passage]) -> dict[str, Library]:
    return {
        code: Library(some) for code, some in split(passages, lambda one: one.language.code).items()
    }


def _sample(items: Sequence[T], texts: Sequence[str], recipe: Recipe) -> list[T]:
    """A higher limit keeps those of a lower one, and the files' order plays no part."""
    ranks = [fingerprint([recipe.seed, text]) for text in texts]
    return [items[at] for at in sorted(range(len(items)), key=ranks.__getitem__)[: recipe.limit]]
