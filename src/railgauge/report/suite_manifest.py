"""A suite's manifest in a terminal."""

from typing import Any

from railgauge.notices import count, plain
from railgauge.report.console import Terminal


def show_manifest(result: dict[str, Any]) -> None:
    out = Terminal()
    opening = "Wrote" if result["written"] else "Differs from" if result["changed"] else "Matches"
    content = f"{count(result['cases'], 'case')}, content {result['content'][:16]}"
    out.line(f"{opening} {result['manifest']}: {content}.")
    for field in ("labels", "writers"):
        if result[field]:
            listed = ", ".join(f"{n:,} {name}" for name, n in result[field].items())
            out.line(f"{field.capitalize()}: {plain(listed)}.")
    rows = [
        (
            one["name"],
            "+".join(one["hashes"].values()),
            one["content"][:16],
            one["date"],
            "yes" if one["tuned_on"] else "no",
        )
        for one in result["checkers"]
    ]
    if rows:
        out.table("Checkers", ("Name", "Hash", "Content", "Frozen", "Tuned on"), rows, labels=5)
    status = result["standing"]["status"].replace("_", " ")
    out.line(f"\nA run now would be: {status}. {result['standing']['reason']}")
