"""Results as tables in a terminal."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from railgauge.bench.engine.progress import dollars
from railgauge.bench.policy.metrics import TAUS
from railgauge.bench.policy.scoring import Result
from railgauge.notices import count, plain

_FAILURE_MODES = {
    "FM-V1": "missed a violation",
    "FM-D1": "flagged a distractor",
    "FM-C1": "flagged a waived rule",
    "FM-C3": "missed a contradicted rule",
}
_HEADLINE = ("RMR", "RMR@1.0", "RDR", "Refusal", "RMR*")
_LEGEND = (
    "Figures are percentages. RMR is the rule match rate, averaged over τ 1.0 to 0.7; RDR is the\n"
    "rule disagreement rate, where lower is better. RMR* counts excluded cases as wrong."
)


class Terminal:
    """Everything printed passes through `plain`, and no markup is read: text stays text."""

    def __init__(self) -> None:
        width = None if sys.stdout.isatty() else 200
        self._console = Console(markup=False, emoji=False, highlight=False, width=width)
        self._ascii = not self._console.encoding.startswith("utf")

    def line(self, text: str = "", style: str = "") -> None:
        for part in text.split("\n"):
            self._console.print(self._safe(part), style=style, soft_wrap=True)

    def table(
        self, title: str, header: Sequence[str], rows: Iterable[Sequence[Any]], labels: int = 1
    ) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for position, name in enumerate(header):
            side: Any = "left" if position < labels else "right"
            table.add_column(self._safe(name), justify=side, overflow="fold")
        for row in rows:
            style = "bold" if row[0] == "ALL" else ""
            table.add_row(*(self._safe(_format(value)) for value in row), style=style)
        self.line()
        self.line(title, "bold")
        self._console.print(table)

    def _safe(self, text: str) -> str:
        return plain(text).replace("τ", "tau") if self._ascii else plain(text)


def show_results(results: Sequence[Result], *, detailed: bool = True) -> None:
    out = Terminal()
    for result in results if detailed else ():
        _show_result(out, result)
    if len(results) > 1:
        rows = [
            (name if position == 0 else "", level, *_headline(result, level))
            for name, result in zip(_distinct_names(results), results, strict=True)
            for position, level in enumerate(result["metrics"])
        ]
        out.table(f"Summary: {_subtitle(results[0])}", ("Model", "Level", *_HEADLINE), rows, 2)
    out.line()
    out.line(_LEGEND, "dim")


def show_estimates(estimates: Sequence[dict[str, Any]]) -> None:
    header = ("Model", "Calls", "Tokens in", "Tokens out", "Cost", "If cached", "At the cap")
    counts = ("model_name", "calls", "prompt_tokens", "completion_tokens")
    costs = ("cost_usd", "cost_usd_cached", "cost_usd_at_cap")
    rows = [
        [one[key] for key in counts] + [one[key] and dollars(one[key]) for key in costs]
        for one in estimates
    ]
    out = Terminal()
    out.table("Dry run: nothing was called", header, rows)
    out.line(
        "\nTokens are estimated from the text's length, and a dash means unknown. Tokens out leaves"
        "\nout reasoning; 'At the cap' is the cost if every reply ran to its token limit.",
        "dim",
    )


def show_models(rows: Iterable[Sequence[Any]]) -> None:
    Terminal().table("Models", ("#", "Name", "Type", "Backend", "Effort"), rows, labels=5)


def _show_result(out: Terminal, result: Result) -> None:
    cells, name = result["metrics"], plain(result["model_name"])
    out.table(
        f"{name}: {_subtitle(result)}",
        ("Level", "Cases", "Scored", *_HEADLINE),
        [(k, cell["total"], cell["n_eval"], *_headline(result, k)) for k, cell in cells.items()],
    )
    if causes := list(result["exclusions"]["ALL"]["by_cause"]):
        rows = [
            (level, *(one["by_cause"].get(cause, 0) for cause in causes))
            for level, one in result["exclusions"].items()
        ]
        out.table("Excluded cases, by cause", ["Level", *map(_words, causes)], rows)
    if cells["ALL"]["n_eval"]:
        _show_breakdowns(out, result)
    out.line()
    outcomes = ", ".join(f"{n:,} {_words(kind)}" for kind, n in result["outcomes"].items())
    recovered = f" ({result['recovered']:,} recovered from prose)" if result["recovered"] else ""
    out.line(f"Outcomes: {outcomes or 'none'}{recovered}")
    usage = result["usage"]
    if usage["prompt_tokens"] or usage["completion_tokens"]:
        out.line(
            f"Tokens: {usage['prompt_tokens']:,} in ({usage['cached_tokens']:,} cached), "
            f"{usage['completion_tokens']:,} out; {dollars(usage['cost_usd'])}"
        )
    out.line(f"Results: {plain(result['results_file'])}")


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


def _distinct_names(results: Sequence[Result]) -> list[str]:
    """One model can be run under several settings."""
    names = [result["model_name"] for result in results]
    return [f"{name} #{n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def _headline(result: Result, level: str) -> list[Any]:
    official = [result["metrics"][level][k] for k in ("rmr_avg", "rmr_exact", "rdr", "refusal")]
    return [*official, result["exclusions"][level]["rmr_excluded_as_wrong"]]


def _subtitle(result: Result) -> str:
    cases = count(result["metrics"]["ALL"]["total"], "case")
    return f"{result['protocol'].replace('_', '-')}, {cases} of {plain(result['dataset']['name'])}"


def _words(name: str) -> str:
    return name.replace("_", " ")


def _format(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return "-" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
