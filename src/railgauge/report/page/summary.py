"""All that the page knows of a board before it opens any case's texts.

Users' names are values here, never keys: JavaScript gives some keys a meaning.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from railgauge.bench.comparison import compared
from railgauge.bench.engine.row_scoring import percentile, timings
from railgauge.bench.engine.scorecard import Scorecard
from railgauge.errors import RailgaugeError
from railgauge.report.boards import Board, Entry, asked_of
from railgauge.report.page.packing import asked_positions

_FACETS = {"level": "Level", "domain": "Domain", "lang": "Language", "source": "Source"}
_SECTIONS = {
    "languages": "Language",
    "sources": "Source",
    "families": "Family",
    "modes": "Mode",
    "verdicts": "Expected verdict",
}
_KEPT = ("results_file", "standing", "usage", "votes", "threshold")
_RECORDED = ("started", "railgauge", "settings", "environment", "prompt_hash", "dataset")


def summary(board: Board, homes: Mapping[int, int]) -> dict[str, Any]:
    facets = zip(board.measures.facets, board.values, strict=True)
    return {
        "task": board.source.task,
        "title": board.title,
        "dataset": board.source.description,
        "method": board.cards[0].result["intervals"]["method"],
        "notes": list(board.notes()),
        "metrics": [metric._asdict() for metric in board.measures.metrics],
        "facets": [{"label": _FACETS[facet], "values": values} for facet, values in facets],
        "runs": [_entry(one) | _run(board, one.card) for one in board.runs if one.card],
        "published": [_entry(one) for one in board.entries if not one.card],
        "cases": [_case(board, at, homes.get(at)) for at in asked_positions(board)],
    }


def _entry(entry: Entry) -> dict[str, Any]:
    cells = [{"at": at, **cell._asdict()} for at, cell in entry.cells.items()]
    return {
        "name": entry.name,
        "protocol": entry.protocol,
        "partial": entry.is_partial,
        "cells": cells,
    }


def _run(board: Board, card: Scorecard) -> dict[str, Any]:
    result, recorded = card.result, card.runs[-1] if card.runs else {}
    lines = (line for some in card.lines.values() for line in some if not line.get("error"))
    times = timings(lines)
    return {
        **{key: result.get(key) for key in _KEPT},
        "recorded": {key: recorded.get(key) for key in _RECORDED},
        "outcomes": list(result["outcomes"].items()),
        "exclusions": Counter(mark.excluded for mark in card.marks if mark.excluded).most_common(),
        "asked": asked_of(card),
        "latency": [percentile(times, n) for n in (5, 25, 50, 75, 95)] if times else None,
        "paired": list(_paired(board, card)),
        "errors": [
            (level, result["error_attribution"][level], modes)
            for level, modes in result.get("failure_modes", {}).items()
        ],
        "slices": list(_slices(card)),
        **card.curves(),
    }


def _paired(board: Board, card: Scorecard) -> Iterator[tuple[int, list[tuple[str, Any]]]]:
    """Differences from the leader, and from the leader of the run's own protocol."""
    own = [run.protocol for run in board.runs].index(card.result["protocol"])
    for leader in {0, own}:
        with suppress(RailgaugeError):  # They may have no case in common.
            if board.cards[leader] is not card:
                yield leader, list(compared(board.cards[leader], card)["differences"].items())


def _slices(card: Scorecard) -> Iterator[dict[str, Any]]:
    for section, title in _SECTIONS.items():
        for name, cell in card.result.get(section, {}).items():
            margins = card.result["intervals"][section][name]
            figures = {key: [cell[key], *(one or (None, None))] for key, one in margins.items()}
            yield {"section": title, "name": name, "scored": cell["n_eval"], "figures": figures}


def _case(board: Board, position: int, shard: int | None) -> list[Any]:
    """Every case is here with each run's answer, whether or not its texts found room."""
    marks = [card.marks[position] for card in board.cards]
    case = marks[0].case
    facets = [getattr(case, facet) for facet in board.measures.facets]
    said = [(int(mark.is_right), mark.said, mark.excluded) for mark in marks]
    return [position, case.id, facets, marks[0].expected, said, shard]
