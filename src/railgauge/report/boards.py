"""A leaderboard: the runs on one dataset, with their figures for every slice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from railgauge.bench.comparison import unlike
from railgauge.bench.engine.intervals import intervals
from railgauge.bench.engine.scorecard import Mark, Scorecard
from railgauge.bench.scorecards import Choice, narrowed
from railgauge.report.published import Figures, published_rows

TITLES = {"policy": "Policy", "chunk_safety": "Chunk safety", "rag_diagnosis": "RAG diagnosis"}
Slice = tuple[str | None, str | None]
"""A value of each facet, such as a level and a domain. None is all of them."""
WHOLE: Slice = None, None


class Cell(NamedTuple):
    figures: Figures
    scored: int | None = None
    total: int | None = None


class Entry(NamedTuple):
    name: str
    protocol: str
    cells: dict[Slice, Cell]
    card: Scorecard | None = None
    published_by: str | None = None
    is_partial: bool = False
    """Another run was asked clearly more cases, or scored twice as many. It ranks last."""


class Board:
    def __init__(self, cards: Sequence[Scorecard]) -> None:
        self.source, self.measures = cards[0].source, cards[0].measures
        self.title = TITLES[self.source.task]
        sizes = [(asked_of(card), card.result["metrics"]["ALL"]["n_eval"]) for card in cards]
        most_asked, most_scored = map(max, zip(*sizes, strict=True))
        runs = [
            Entry(name, card.result["protocol"], _cells(card), card)._replace(
                is_partial=asked < 0.95 * most_asked or 2 * scored < most_scored
            )
            for name, card, (asked, scored) in zip(_names(cards), cards, sizes, strict=True)
        ]
        self.runs = sorted(runs, key=self._rank)
        self.cards = [run.card for run in self.runs if run.card]

    @cached_property
    def entries(self) -> list[Entry]:
        """The runs and the published rows, from the best."""
        return sorted([*self.runs, *self._published()], key=self._rank)

    @cached_property
    def values(self) -> list[list[str]]:
        """Of each facet."""
        slices = self.runs[0].cells
        return [sorted({one for at in slices if (one := at[side]) is not None}) for side in (0, 1)]

    def notes(self) -> Iterator[str]:
        """What a reader must know before ranking these rows."""
        whole = len(self.source.cases)
        asked = {asked_of(card) for card in self.cards}
        if len(asked) > 1:
            yield "The runs were not all asked the same cases. Only paired differences are fair."
        elif (some := asked.pop()) < whole:
            yield f"The runs cover {some:,} of the dataset's {whole:,} cases."
        firsts: dict[str, tuple[str, Scorecard]] = {}
        for run, card in zip(self.runs, self.cards, strict=True):
            name, first = firsts.setdefault(run.protocol, (run.name, card))
            yield from (f"{name} and {run.name}: {reason}" for reason in unlike(first, card))
            yield from (f"{run.name}: {warning}" for warning in card.result["warnings"])
        if len({entry.protocol for entry in self.entries}) > 1:
            yield "Each protocol is a track of its own: rows compare only within one."
        for source in dict.fromkeys(one.published_by for one in self.entries if not one.card):
            yield f"Published rows were not run here, and cover every case. They are from {source}."

    def _rank(self, entry: Entry) -> tuple[bool, float]:
        figure = entry.cells.get(WHOLE, Cell({})).figures.get(self.measures.metrics[0].key)
        return entry.is_partial, -figure[0] if figure and figure[0] is not None else 1

    def _published(self) -> Iterator[Entry]:
        """With one level chosen, that level's figure stands for the whole."""
        facet, here = self.measures.facets[0], self.values[0]
        is_narrowed = len(here) == 1 < len({getattr(case, facet) for case in self.source.cases})
        for row in published_rows(self.source.name):
            by_slice = {at: one for at, one in row.by_slice.items() if at is None or at in here}
            if is_narrowed:
                by_slice[None] = row.by_slice.get(here[0], {})
            cells: dict[Slice, Cell] = {(at, None): Cell(one) for at, one in by_slice.items()}
            yield Entry(row.name, row.protocol, cells, published_by=row.source)


def boards_of(cards: Sequence[Scorecard], choice: Choice) -> list[Board]:
    """Runs on different datasets are never ranked together."""
    groups = defaultdict(list)
    for card in cards:
        groups[list(TITLES).index(card.source.task), card.source.description["hash"]].append(card)
    by_task = sorted(groups.items(), key=lambda group: group[0][0])
    return [Board(narrowed(same, choice)) for _, same in by_task]


def asked_of(card: Scorecard) -> int:
    return sum(mark.excluded != "missing" for mark in card.marks)


def _names(cards: Sequence[Scorecard]) -> list[str]:
    """A model that ran twice under one protocol is told apart by its files."""
    keys = [(card.result["model_name"], card.result["protocol"]) for card in cards]
    names = []
    for card, (model, protocol) in zip(cards, keys, strict=True):
        stem = Path(card.result["results_file"]).stem.removesuffix(f"_{model.rpartition('/')[2]}")
        names.append(f"{model} ({stem})" if keys.count((model, protocol)) > 1 else model)
    return names


def _cell(card: Scorecard, marks: Sequence[Mark]) -> Cell:
    figures, margins = card.measures.figures(marks), intervals(marks, card.measures.metrics)
    return Cell(
        {key: [figures[key], *(margin or (None, None))] for key, margin in margins.items()},
        figures["n_eval"],
        figures["total"],
    )


def _cells(card: Scorecard) -> dict[Slice, Cell]:
    slices: dict[Slice, list[Mark]] = defaultdict(list)
    for mark in card.marks:
        first, second = ((getattr(mark.case, facet), None) for facet in card.measures.facets)
        for at in product(first, second):
            slices[at].append(mark)
    return {at: _cell(card, marks) for at, marks in slices.items()}
