"""A rag_diagnosis result as tables."""

from collections.abc import Sequence

from railgauge.bench.engine.plan import Result
from railgauge.notices import one_line
from railgauge.report.console import Terminal
from railgauge.report.results import show_by_language, show_spending

_COLUMNS = {
    "Rows": "total",
    "Failed": "excluded",
    "Passed": "accuracy",
    "Verdict": "verdict_accuracy",
    "Balanced": "balanced_accuracy",
    "p50 ms": "latency_ms_p50",
    "p95 ms": "latency_ms_p95",
}
_FLAG_COLUMNS = {
    "Recall": "recall",
    "False alarms": "false_alarm_rate",
    "Balanced": "balanced_accuracy",
}
_SHORT = ("unsafe", "miss", "gap", "unsupp.", "bloated", "ok")


def show_diagnosis_results(out: Terminal, results: Sequence[Result], *, detailed: bool) -> None:
    show_by_language(out, results, "exchange", _COLUMNS, _show_details if detailed else None)
    out.line(
        "Percentages of the rows that did not fail, with 95% intervals beneath. Passed: every"
        "\nexpectation holds. Verdict: it is right. Balanced: its mean over expected verdicts.",
        "dim",
    )


def _show_details(out: Terminal, result: Result) -> None:
    for name in ("mode", "verdict", "source"):
        if len(result[f"{name}s"]) > 1:
            out.cells(f"By {name}", name.capitalize(), _COLUMNS, result[f"{name}s"])
    out.cells("Each flag by itself", "Flag", _FLAG_COLUMNS, result["flags"])
    rows = [(truth, *said.values()) for truth, said in result["confusion"].items()]
    out.table("Verdicts given", ("Expected", *_SHORT), rows)
    if result["misses"]:
        out.line()
        out.line("Misses", "bold")
    for miss in result["misses"]:
        out.styled(
            (miss["id"], ""), (f"  {'; '.join(miss['unmet'])}", "red"), (f"  {miss['note']}", "dim")
        )
        if miss["advice"] and miss["predicted"] not in ("ok", "unsupported_answer"):
            out.styled((f"    {miss['advice']}", "dim"))
        for claim in miss["claims"]:
            if claim.get("status") != "supported":
                text = one_line(claim["text"])[:200]
                out.styled(
                    (f"    {claim.get('status')}: ", "dim"),
                    (text, ""),
                    (f"  {claim.get('reason', '')}", "dim"),
                )
    show_spending(out, result)
