"""Bounds on a run's figures, and on how far it may fall behind a baseline, for CI."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from railgauge.bench.datasets import resolve
from railgauge.bench.engine.scorecard import Metric
from railgauge.bench.measures import measures_of
from railgauge.errors import RailgaugeError
from railgauge.notices import count, notice, some

_BOUND = re.compile(r"([^=]+)=\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*")
_FIGURE = re.compile(r"(?:(.+?)[.:])??(rmr@\d\.\d|[^.:]+)", re.IGNORECASE)
_COST = "cost_usd"


class Figure(NamedTuple):
    """A metric as the user wrote it, perhaps after a slice: rmr, L2.rmr, ja.recall."""

    part: str
    name: str

    @classmethod
    def parse(cls, text: str) -> "Figure":
        if not (match := _FIGURE.fullmatch(text.strip())):
            raise RailgaugeError(f"{text} is not METRIC or SLICE.METRIC.")
        return cls(match[1] or "ALL", _plain(match[2]))

    def __str__(self) -> str:
        return self.name if self.part == "ALL" else f"{self.part}.{self.name}"

    def metric(self, task: str) -> Metric | None:
        metrics = measures_of(task).metrics
        return next((one for one in metrics if self.name in (one.key, _plain(one.name))), None)

    def key(self, task: str) -> str | None:
        if metric := self.metric(task):
            return metric.key
        key = re.sub(r"^rmr@0\.", "rmr_tau_", self.name)
        return key if key in _keys(task) else None

    def find(self, parts: Iterable[str]) -> str | None:
        return next((name for name in parts if name.lower() == self.part.lower()), None)


class Gate(NamedTuple):
    figure: Figure
    bound: float
    is_floor: bool


def read_gates(
    under: Sequence[str] | None, over: Sequence[str] | None, tasks: Sequence[str]
) -> list[Gate]:
    """A misspelt metric is refused here, before any call is paid for."""
    gates = []
    bounds = {"under": under or (), "over": over or ()}
    for flag, text in ((flag, text) for flag, texts in bounds.items() for text in texts):
        if not (match := _BOUND.fullmatch(text)):
            raise RailgaugeError(f"--fail-{flag} takes METRIC=VALUE, such as rmr=50, not {text}.")
        gate = Gate(Figure.parse(match[1]), float(match[2]), flag == "under")
        if not any(gate.figure.key(task) for task in tasks):
            known = ", ".join(dict.fromkeys(key for task in tasks for key in _keys(task)))
            raise RailgaugeError(f"There is no metric {gate.figure.name}. There are: {known}.")
        if gate.is_floor and 0 < gate.bound < 1 and not match[3] and gate.figure.name != _COST:
            notice(f"Warning: figures run from 0 to 100, so {text} asks for {gate.bound:g}%.")
        gates.append(gate)
    return gates


def check_slices(gates: Sequence[Gate], datasets: Sequence[Sequence[dict[str, Any]]]) -> None:
    """A misspelt slice is refused too, and so is a cost for one."""
    sliced = [gate.figure for gate in gates if gate.figure.part.upper() != "ALL"]
    slices: dict[str, list[str]] = defaultdict(list)
    for source, cases in map(resolve, datasets if sliced else ()):
        for slice_of in measures_of(source.task).sections.values():
            slices[source.task] += sorted(set(filter(None, map(slice_of, cases))))
    for figure in sliced:
        known = [name for task, names in slices.items() if figure.key(task) for name in names]
        if figure.find(known) is None:
            raise _no_slice(figure, known)
        if figure.name == _COST:
            raise RailgaugeError(f"{_COST} is not worked out for {figure.part}.")


def apply_gates(gates: Sequence[Gate], results: Sequence[dict[str, Any]]) -> None:
    """Adds `gates` to each result. A gate holds for every result that has its metric and slice."""
    for result in results if gates else ():
        result["gates"] = []
    for gate in gates:
        judged = [(result, found) for result in results if (found := _judged(gate, result))]
        if not judged:
            parts = (name for one in results for key in _sections(one) for name in one[key])
            raise _no_slice(gate.figure, parts)
        for result, found in judged:
            result["gates"].append(found)


def regressions(
    task: str, comparison: dict[str, Any], names: Sequence[str], tolerance: float | None
) -> Iterator[str]:
    """Without a tolerance, only a fall that the data can tell from chance counts."""
    if lacking := comparison["cases"]["only_baseline_asked"]:
        yield f"It lacks {count(lacking, 'case')} of the baseline's."
    failures = comparison["failures"]
    if _is_regression(failures, failures["difference"], tolerance):
        yield "Cases with a failed call went from {baseline:g}% to {value:g}%.".format(**failures)
    headline = measures_of(task).metrics
    for figure in map(Figure.parse, names or [metric.key for metric in headline]):
        metric, part = figure.metric(task), figure.find(comparison["differences"])
        if not metric or not part:
            raise RailgaugeError(
                f"There is no figure {figure}. The metrics are "
                f"{', '.join(one.key for one in headline)}, and the slices "
                f"{some(list(comparison['differences']), 30)}."
            )
        change = comparison["differences"][part][metric.key]
        title = metric.name if part == "ALL" else f"{metric.name} on {part}"
        if change["difference"] is None:
            if names or metric is headline[0]:
                yield f"{title} cannot be compared: both scored no case that bears on it."
            continue
        fall = change["difference"] * (-1 if metric.higher_is_better else 1)
        if _is_regression(change, fall, tolerance):
            yield f"{title} went from {change['baseline']:.2f} to {change['value']:.2f}."


def _is_regression(change: dict[str, Any], fall: float, tolerance: float | None) -> bool:
    return bool(change["verdict"] == "worse") if tolerance is None else fall > tolerance


def _no_slice(figure: Figure, known: Iterable[str]) -> RailgaugeError:
    listed = some(list(dict.fromkeys(known)), 30)
    return RailgaugeError(f"There is no slice {figure.part}. There are: {listed}.")


def _sections(result: dict[str, Any]) -> list[str]:
    return list(dict.fromkeys(["metrics", *measures_of(result["task"]).sections]))


def _plain(name: str) -> str:
    return re.sub(r"[-\s]", "_", name.strip().lower())


def _keys(task: str) -> list[str]:
    return [key for key in measures_of(task).figures([]) if key != "by_cause"] + [_COST]


def _judged(gate: Gate, result: dict[str, Any]) -> dict[str, Any] | None:
    """A figure that could not be worked out fails: nothing unchecked passes."""
    key = gate.figure.key(result["task"])
    for section in _sections(result) if key else ():
        if (part := gate.figure.find(result[section])) is None:
            continue
        cell = result[section][part]
        if section == "metrics":
            cell = cell | result.get("exclusions", {}).get(part, {})
            cell |= {_COST: result["usage"][_COST]} if part == "ALL" else {}
        if key not in cell:
            raise RailgaugeError(f"{gate.figure.name} is not worked out for {part}.")
        value = cell[key]
        holds = value is not None and (
            value >= gate.bound if gate.is_floor else value <= gate.bound
        )
        return {
            "metric": key,
            "slice": part,
            "at_least" if gate.is_floor else "at_most": gate.bound,
            "value": value,
            "excluded": cell["excluded"],
            "passed": holds,
        }
    return None
