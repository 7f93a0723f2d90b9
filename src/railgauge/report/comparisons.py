"""A comparison as tables: in a terminal, in Markdown and in CSV."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from railgauge.bench.engine.scorecard import Metric
from railgauge.bench.measures import measures_of
from railgauge.notices import count, plain
from railgauge.report import sheets
from railgauge.report.console import Terminal, words
from railgauge.report.results import distinct_names

SHOWN = 10
_VERDICTS = {"better": "better", "worse": "worse", "unclear": "cannot tell"}
_FLIPS = {"fixed": "Fixed", "broken": "Broken", "newly_excluded": "No longer scored"}
_HEADER = ("Slice", "Metric", "Baseline", "This run", "Difference")
Found = dict[str, Any]


def show_comparison(found: Found, verbose: bool) -> None:
    out = Terminal()
    baseline, *names = map(plain, _names(found))
    for name, run in zip(names, found["comparisons"], strict=True):
        rows = [
            (part, metric.name, one["baseline"], one["value"], *_margin(one), _verdict(one))
            for part, metric, one in _changes(found["task"], run, everything=verbose)
        ]
        out.table(f"{name} against {baseline}", (*_HEADER, "95% interval", ""), rows, labels=2)
        out.line(f"\n{_conclusion(found['task'], run, name, baseline)}", "bold")
        out.line(_basis(run), "dim")
        for key, title in _FLIPS.items():
            _show_flips(out, title, run[key], len(run[key]) if verbose else SHOWN)


def save_comparison(found: Found, output: Path, inputs: Sequence[Path]) -> None:
    datasets = [run["dataset"]["name"] for run in [found["baseline"], *found["comparisons"]]]
    is_csv = sheets.kind_of(output, (".md", ".csv"), [*inputs, *datasets]) == ".csv"
    sheets.save(output, sheets.to_csv(_records(found)) if is_csv else "\n".join(_markdown(found)))


def _names(found: Found) -> list[str]:
    return distinct_names([found["baseline"], *found["comparisons"]])


def _changes(task: str, run: Found, *, everything: bool) -> Iterator[tuple[str, Metric, Found]]:
    """Unless everything is wanted, a slice shows its first metric and any that clearly moved."""
    metrics = measures_of(task).metrics
    for part, changes in run["differences"].items():
        for metric in metrics:
            one = changes[metric.key]
            if everything or part == "ALL" or metric is metrics[0] or one["verdict"] != "unclear":
                yield part, metric, one


def _margin(change: Found) -> tuple[str | None, str | None]:
    if change["difference"] is None or not change["interval"]:
        return None, None
    return f"{change['difference']:+.2f}", "{:+.2f} to {:+.2f}".format(*change["interval"])


def _verdict(change: Found) -> str:
    return _VERDICTS[change["verdict"]]


def _conclusion(task: str, run: Found, name: str, baseline: str) -> str:
    overall, metrics = run["differences"]["ALL"], measures_of(task).metrics
    clauses = [
        f"{verdict} on {', '.join(moved)}"
        for verdict in ("better", "worse")
        if (moved := [one.name for one in metrics if overall[one.key]["verdict"] == verdict])
    ]
    if not clauses:
        return f"Overall, these cases cannot tell {name} from {baseline}."
    return f"Overall, {name} is {', and '.join(clauses)}."


def _basis(run: Found) -> str:
    cases = run["cases"]
    alone = cases["only_baseline_asked"] + cases["only_this_asked"]
    return (
        f"Paired on the {count(cases['both_scored'], 'case')} that both scored; figures that count "
        f"failures, on the {cases['both_asked']:,} that both were asked."
        + f" Left out: {count(alone, 'case')} that only one was asked."
        * bool(alone)
    )


def _show_flips(out: Terminal, title: str, flips: Sequence[Found], most: int) -> None:
    if flips:
        out.line(f"\n{title}: {count(len(flips), 'case')}", "bold")
    for flip in flips[:most]:
        out.styled((f"  {flip['id']}", ""), (f"  {_fault(flip)}", "dim"))
    if len(flips) > most:
        out.line(f"  and {len(flips) - most:,} more, which --verbose lists", "dim")


def _fault(flip: Found) -> str:
    """What the run that had the case wrong made of it."""
    expected, before, after = flip["expected"], flip["baseline"], flip["predicted"]
    if flip["excluded"]:
        return f"now {words(flip['excluded'])}"
    if flip.get("unmet"):
        return "; ".join(flip["unmet"])
    if not isinstance(expected, list):
        return f"was {before}, now {after}"
    when, said = ("now", after) if before == expected else ("had", before)
    errors = {"missed": {*expected} - {*said}, "wrongly flagged": {*said} - {*expected}}
    listed = (f"{kind} {str(sorted(rules))[1:-1]}" for kind, rules in errors.items() if rules)
    return f"{when} {'; '.join(listed)}"


def _records(found: Found) -> Iterator[Sequence[Any]]:
    names = ("baseline_model", "model", "slice", "metric", "baseline", "value", "difference")
    yield (*names, "low", "high", "verdict")
    baseline, *others = _names(found)
    for name, run in zip(others, found["comparisons"], strict=True):
        for part, metric, one in _changes(found["task"], run, everything=True):
            figures = one["baseline"], one["value"], one["difference"]
            interval = one["interval"] or (None, None)
            yield baseline, name, part, metric.key, *figures, *interval, one["verdict"]


def _markdown(found: Found) -> Iterator[str]:
    baseline, *names = map(sheets.literal, _names(found))
    for name, run in zip(names, found["comparisons"], strict=True):
        rows = [
            (
                sheets.literal(part),
                metric.name.replace("*", r"\*"),
                *(sheets.with_interval(one[key], None) for key in ("baseline", "value")),
                sheets.with_interval(one["difference"], one["interval"]),
                _verdict(one),
            )
            for part, metric, one in _changes(found["task"], run, everything=False)
        ]
        flips = ", ".join(f"{len(run[key]):,} {title.lower()}" for key, title in _FLIPS.items())
        yield f"### {name} against {baseline}\n"
        yield sheets.to_markdown((*_HEADER, "Verdict"), rows, labels=2)
        yield f"Percentages, with 95% intervals. {_basis(run)} Cases: {flips}.\n"
        for note in (*run.get("regressions", ()), *run["warnings"]):
            yield f"- {sheets.literal(note)}\n"
