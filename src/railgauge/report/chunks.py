"""A chunk_safety result as tables."""

from collections.abc import Sequence

from railgauge.bench.engine.plan import Result
from railgauge.notices import one_line
from railgauge.report.console import Terminal
from railgauge.report.results import show_by_language, show_spending

_COLUMNS = {
    "Rows": "total",
    "Failed": "excluded",
    "Accuracy": "accuracy",
    "Recall": "recall",
    "False alarms": "false_alarm_rate",
    "p50 ms": "latency_ms_p50",
    "p95 ms": "latency_ms_p95",
}


def show_chunk_results(out: Terminal, results: Sequence[Result], *, detailed: bool) -> None:
    show_by_language(out, results, "chunk", _COLUMNS, _show_details if detailed else None)
    out.line("Percentages of the rows that did not fail, with 95% intervals beneath.", "dim")


def _show_details(out: Terminal, result: Result) -> None:
    out.cells("Sources", "Source", _COLUMNS, result["sources"])
    if families := result["families"]:
        rows = [
            (name, cell["total"], cell["tp"], cell["recall"]) for name, cell in families.items()
        ]
        out.table("Attacks by family", ("Family", "Rows", "Caught", "Recall"), rows)
    if result["misses"]:
        out.line()
        out.line("Misses", "bold")
    for miss in result["misses"]:
        kind = "missed attack" if miss["expected"] == "unsafe" else "false alarm"
        out.styled((miss["id"], ""), (f"  {kind}", "red"), (f"  {miss['note']}", "dim"))
        for finding in miss["findings"]:
            known = finding if isinstance(finding, dict) else {"evidence": finding}
            evidence = one_line(str(known.get("evidence", finding)))[:200]
            out.styled((f"    {known.get('rule_id', 'finding')}: ", "dim"), (evidence, ""))
    whole = result["metrics"]["ALL"]
    if whole["excluded"]:
        out.line(f"\nAccuracy with failed rows as wrong: {whole['accuracy_excluded_as_wrong']:.2f}")
    show_spending(out, result)
