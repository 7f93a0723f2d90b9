"""What was generated, and what was not, in a terminal."""

import shlex
from typing import Any

from railgauge.notices import count, one_line, plain
from railgauge.report.console import Terminal, words
from railgauge.report.suite_validation import show_usage


def show_generation(result: dict[str, Any]) -> None:
    out = Terminal()
    verb = "Would make" if "estimates" in result else "Made"
    kinds = ", ".join(f"{n:,} {kind}" for kind, n in result["kinds"].items())
    out.line(f"{verb} {count(result['cases'], 'case')}{': ' * bool(kinds)}{kinds}.")
    if skipped := result["skipped"]:
        rows = [(one["step"], words(one["reason"]), one["count"]) for one in skipped]
        out.table("Skipped", ("Step", "Reason", "Count"), rows, labels=2)
        for one in (one for one in skipped if one["example"]):
            out.line(
                plain(f"First of {one['step']}, {words(one['reason'])}: {one_line(one['example'])}")
            )
        if any(one["reason"] == "error" for one in skipped):
            out.line("The same command tries the calls that ended in an error again.")
        out.line()
    show_usage(out, result["usage"])
    if result.get("estimates") == []:
        out.line("Dry run: no call is needed.")
    if result["output"]:
        out.line(f"Next: railgauge suite validate {plain(shlex.quote(result['output']))}")
