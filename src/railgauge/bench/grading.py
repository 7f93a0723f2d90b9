"""Finishes any task's result with what is needed to trust it: intervals, and its standing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from railgauge.bench.engine.predictions import Predictions
from railgauge.bench.engine.scorecard import Mark, Measures, Scorecard
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.tables import split
from railgauge.bench.standing import standing

Sections = Mapping[str, Mapping[str, Sequence[Mark]]]
"""The cases behind each cell of a result, as in `["languages"]["ja"]`."""


def sections_of(marks: Sequence[Mark], measures: Measures) -> Sections:
    """The whole comes last in `metrics`, as ALL."""

    def sliced(slice_of: Callable[[Any], str | None]) -> dict[str, list[Mark]]:
        inside = (mark for mark in marks if slice_of(mark.case) is not None)
        return split(inside, lambda mark: str(slice_of(mark.case)))

    found = {name: sliced(slice_of) for name, slice_of in measures.sections.items()}
    return {"metrics": {**found.pop("metrics", {}), "ALL": marks}, **found}


def graded(
    result: dict[str, Any],
    sections: Sections,
    measures: Measures,
    source: Source,
    found: Predictions[Any],
) -> Scorecard:
    from railgauge.bench.engine import intervals  # NumPy would add to a run's peak memory.

    marks = sections["metrics"]["ALL"]
    margins = {
        section: {name: intervals.intervals(some, measures.metrics) for name, some in cells.items()}
        for section, cells in sections.items()
    }
    result = result | {
        "intervals": {"method": intervals.describe_method(marks), **margins},
        "standing": standing(source, [*found.runs, *[{}] * found.has_unrecorded]),
    }
    return Scorecard(result, source, found.runs, measures, marks, found.lines_by_case())


def figures_by(sections: Sections, measures: Measures) -> dict[str, Any]:
    return {
        section: {name: measures.figures(marks) for name, marks in cells.items()}
        for section, cells in sections.items()
    }
