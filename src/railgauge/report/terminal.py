"""Results, estimates and models as tables in a terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.progress import dollars
from railgauge.report.chunks import show_chunk_results
from railgauge.report.console import Terminal
from railgauge.report.diagnoses import show_diagnosis_results
from railgauge.report.policy import show_policy_results

_SHOW = {
    "policy": show_policy_results,
    "chunk_safety": show_chunk_results,
    "rag_diagnosis": show_diagnosis_results,
}


def show_results(results: Sequence[Result], *, detailed: bool = True) -> None:
    for task, show in _SHOW.items():
        if own := [result for result in results if result["task"] == task]:
            show(Terminal(), own, detailed=detailed)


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
