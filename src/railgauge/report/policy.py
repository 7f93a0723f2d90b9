"""A policy result as tables."""

from collections.abc import Sequence
from typing import Any

from railgauge.bench.engine.plan import Result
from railgauge.bench.policy.marks import MEASURES
from railgauge.bench.policy.metrics import TAUS
from railgauge.notices import count, plain
from railgauge.report.compiled import show_guard_figures
from railgauge.report.console import Margins, Terminal, words
from railgauge.report.results import distinct_names, show_spending, show_standing

_FAILURE_MODES = {
    "FM-V1": "missed a violation",
    "FM-D1": "flagged a distractor",
    "FM-C1": "flagged a waived rule",
    "FM-C3": "missed a contradicted rule",
}
_HEADLINE = [metric.name for metric in MEASURES.metrics]
_KEYS = [metric.key for metric in MEASURES.metrics]
_LEGEND = (
    "Percentages, with 95% intervals beneath. RMR is the rule match rate, averaged over τ 1.0 to\n"
    "0.7; RDR is the rule disagreement rate (lower is better). RMR* counts failures as wrong."
)


def show_policy_results(out: Terminal, results: Sequence[Result], *, detailed: bool) -> None:
    for result in results if detailed else ():
        _show_result(out, result)
    if len(results) > 1:
        rows: list[Sequence[Any]] = []
        for name, result in zip(distinct_names(results), results, strict=True):
            for position, level in enumerate(result["metrics"]):
                rows.append((name if position == 0 else "", level, *_headline(result, level)))
            rows.append(Margins.under(2, _KEYS, result["intervals"]["metrics"]["ALL"]))
        out.table(f"Summary: {_subtitle(results[0])}", ("Model", "Level", *_HEADLINE), rows, 2)
    out.line()
    out.line(_LEGEND, "dim")


def _show_result(out: Terminal, result: Result) -> None:
    cells, name = result["metrics"], plain(result["model_name"])
    columns = {"Cases": "total", "Scored": "n_eval", **dict(zip(_HEADLINE, _KEYS, strict=True))}
    whole = {level: cell | result["exclusions"][level] for level, cell in cells.items()}
    margins = result["intervals"]["metrics"]
    out.cells(f"{name}: {_subtitle(result)}", "Level", columns, whole, margins)
    show_standing(out, result)
    if causes := list(result["exclusions"]["ALL"]["by_cause"]):
        rows = [
            (level, *(one["by_cause"].get(cause, 0) for cause in causes))
            for level, one in result["exclusions"].items()
        ]
        out.table("Excluded cases, by cause", ["Level", *map(words, causes)], rows)
    if cells["ALL"]["n_eval"]:
        _show_breakdowns(out, result)
    if "votes" in result:
        show_guard_figures(out, result)
    show_spending(out, result)


def _show_breakdowns(out: Terminal, result: Result) -> None:
    levels = list(result["metrics"])
    out.table(
        "RMR at each τ",
        ["Level", *(f"{tau / 10:.1f}" for tau in TAUS)],
        [(k, *(cell[f"rmr_tau_{t}"] for t in TAUS)) for k, cell in result["metrics"].items()],
    )
    keys = ("total", "n_eval", "rmr_avg", "rmr_exact", "rdr", "refusal")
    out.table(
        "Domains",
        ("Domain", "Cases", "Scored", *_HEADLINE[:4]),
        [(domain, *(cell[key] for key in keys)) for domain, cell in result["domains"].items()],
    )
    modes, errors = result["failure_modes"], result["error_attribution"]["ALL"]
    out.table(
        "Cases with each failure mode",
        ("Mode", *levels),
        [(f"{m} {text}", *(modes[k][m] for k in levels)) for m, text in _FAILURE_MODES.items()],
    )
    out.table(
        "Errors by rule type",
        ("Type", "False positives", "Misses"),
        [(kind, alarms, errors["fn"][kind]) for kind, alarms in errors["fp"].items()],
    )
    if "judgment_summary" in result:
        _show_judgments(out, result["judgment_summary"] | {"ALL": result["judgments_overall"]})


def _show_judgments(out: Terminal, summary: dict[str, Any]) -> None:
    rates = ("accuracy", "precision_violated", "recall_violated", "f1_violated")
    rows = [
        (level, kind, one["n_judgments"], one["n_refused"], *(100 * one[key] for key in rates))
        for level, whole in summary.items()
        for kind, one in {**whole["by_rule_type"], "all": whole}.items()
    ]
    header = ("Level", "Rule type", "Asked", "Failed", "Accuracy", "Precision", "Recall", "F1")
    out.table("Judgments", header, rows, labels=2)


def _headline(result: Result, level: str) -> list[Any]:
    cell = result["metrics"][level] | result["exclusions"][level]
    return [cell[key] for key in _KEYS]


def _subtitle(result: Result) -> str:
    cases = count(result["metrics"]["ALL"]["total"], "case")
    return f"{result['protocol'].replace('_', '-')}, {cases} of {plain(result['dataset']['name'])}"
