"""The parts that every task's result has, in a terminal."""

from collections.abc import Callable, Sequence

from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.progress import dollars
from railgauge.notices import count, plain, told_apart
from railgauge.report.console import Terminal, words


def show_by_language(
    out: Terminal,
    results: Sequence[Result],
    noun: str,
    columns: dict[str, str],
    details: Callable[[Terminal, Result], None] | None,
) -> None:
    """A table for each RAG checker, and one that compares several."""
    for result in results:
        whole = result["metrics"]["ALL"]
        title = f"{count(whole['total'], noun)} of {plain(result['dataset']['name'])}"
        languages = result["languages"] | {"ALL": whole}
        margins = result["intervals"]["languages"] | result["intervals"]["metrics"]
        out.cells(
            f"{plain(result['model_name'])}: {title}", "Language", columns, languages, margins
        )
        show_standing(out, result)
        if details:
            details(out, result)
    if len(results) > 1:
        named = list(zip(distinct_names(results), results, strict=True))
        cells = {name: result["metrics"]["ALL"] for name, result in named}
        margins = {name: result["intervals"]["metrics"]["ALL"] for name, result in named}
        out.cells("Summary", "Checker", columns, cells, margins)
    out.line()


def show_spending(out: Terminal, result: Result) -> None:
    out.line()
    outcomes = ", ".join(f"{n:,} {words(kind)}" for kind, n in result["outcomes"].items())
    recovered = f" ({result['recovered']:,} recovered from prose)" if result["recovered"] else ""
    out.line(f"Outcomes: {outcomes or 'none'}{recovered}")
    usage = result["usage"]
    if usage["prompt_tokens"] or usage["completion_tokens"]:
        out.line(
            f"Tokens: {usage['prompt_tokens']:,} in ({usage['cached_tokens']:,} cached), "
            f"{usage['completion_tokens']:,} out; {dollars(usage['cost_usd'])}"
        )
    out.line(f"Results: {plain(result['results_file'])}")


def show_standing(out: Terminal, result: Result) -> None:
    standing = result["standing"]
    status = words(standing["status"]).replace("unknown", "not known to be held out")
    out.line(f"\nStanding: {status}. {plain(standing['reason'])}", "dim")
    if labels := ", ".join(f"{n:,} {words(kind)}" for kind, n in standing["labels"].items()):
        out.line(f"Labels: {plain(labels)}.", "dim")


def distinct_names(results: Sequence[Result]) -> list[str]:
    """One model can be run under several settings."""
    return told_apart([result["model_name"] for result in results])
