"""A scored run, case by case: what intervals, comparisons and reports are worked out from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.source import Source

Cell = dict[str, Any]
Ratio = tuple[float, float]


class Metric(NamedTuple):
    """A percentage: the sum of the cases' numerators over the sum of their denominators."""

    key: str
    name: str
    about: str
    higher_is_better: bool = True
    counts_failures: bool = False
    """It is taken over every case, and not only the scored ones."""
    mean_of: tuple[str, ...] = ()
    """It is the mean of these ratios, less any that has no case."""

    @property
    def ratios(self) -> tuple[str, ...]:
        return self.mean_of or (self.key,)


class Mark(NamedTuple):
    """How a run did on one case."""

    case: Any
    expected: Any
    said: Any
    """Both as JSON can hold them."""
    excluded: str | None
    is_right: bool
    ratios: Mapping[str, Ratio]
    """A ratio that is left out is not about this case."""
    scored: Any
    """The task's own view."""
    cluster: int | None = None
    """Cases that share this are not independent."""
    has_gaps: bool = False
    """Some of its calls failed, though it may be scored on the rest."""


class Measures(NamedTuple):
    """A task's headline figures, the first of which ranks runs."""

    metrics: tuple[Metric, ...]
    figures: Callable[[Sequence[Mark]], Cell]
    facets: tuple[str, str]
    """The fields of a case by which figures are broken down. The first is the main one."""
    sections: Mapping[str, Callable[[Any], str | None]]
    """The parts of a result that have slices, each giving a case's slice there, if it has one."""


@dataclass(frozen=True)
class Scorecard:
    result: dict[str, Any]
    source: Source
    runs: Sequence[Record]
    measures: Measures
    marks: Sequence[Mark]
    lines: Mapping[str, Sequence[Record]]
    """The journal's lines that count, by case. Kept only when asked for."""
    curves: Callable[[], dict[str, Any]] = dict
    """Gives `sweep` and `calibration`, where there are probabilities. They take time."""
