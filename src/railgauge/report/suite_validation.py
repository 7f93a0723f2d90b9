"""A suite's faults, and its validators' agreement, in a terminal."""

import shlex
from collections import Counter
from typing import Any

from railgauge.bench.engine.progress import dollars
from railgauge.notices import count, plain
from railgauge.report.console import Terminal, words

MOST = 10
"""Findings of one kind. --json has them all."""


def show_validation(result: dict[str, Any]) -> None:
    out = Terminal()
    _show_findings(out, result)
    if "agreement" in result:
        _show_agreement(out, result["agreement"])
        outcomes = ", ".join(f"{n:,} {kind}" for kind, n in result["outcomes"].items())
        out.line(f"\nCases: {outcomes}.")
        show_usage(out, result["usage"])
        show_statuses(result)


def show_statuses(result: dict[str, Any]) -> None:
    out = Terminal()
    out.line(
        f"Kept {result['kept']:,}, dropped {result['dropped']:,}, queued {result['queued']:,}; "
        f"a person decided {result['reviewed']:,}."
    )
    out.line(f"Suite: {plain(result['output'])}\nEvidence: {plain(result['evidence'])}")
    step = "review" if result["queued"] else "freeze"
    if result["queued"] or result["kept"]:
        out.line(f"Next: railgauge suite {step} {plain(shlex.quote(result['output']))}")


def show_usage(out: Terminal, usage: dict[str, Any]) -> None:
    if usage["prompt_tokens"] or usage["completion_tokens"]:
        out.line(
            f"Tokens, with earlier runs: {usage['prompt_tokens']:,} in, "
            f"{usage['completion_tokens']:,} out; {dollars(usage['cost_usd'])}"
        )


def _show_findings(out: Terminal, result: dict[str, Any]) -> None:
    seen = Counter[tuple[str, str]]()
    for one in sorted(result["findings"], key=lambda one: one["level"]):
        seen[kind := (one["level"], one["check"])] += 1
        if seen[kind] <= MOST:
            case = f" {one['id']}:" if one["id"] else ""
            colour = "red" if one["level"] == "error" else "yellow"
            out.styled((one["level"], colour), (f" [{one['check']}]{case} {one['message']}", ""))
    for (level, check), times in seen.items():
        if times > MOST:
            out.line(f"{level} [{check}] and {times - MOST:,} more, which --json lists.")
    levels = Counter(one["level"] for one in result["findings"])
    totals = f"{count(levels['error'], 'error')}, {count(levels['warning'], 'warning')}"
    out.line(f"{plain(result['suite'])}: {count(result['cases'], 'case')}, {totals}.")
    if not result["task"]:
        out.line("The other checks need a suite that loads.")
    elif best := max(result["blind"], key=lambda one: one["auroc"], default=None):
        chance = "" if best["significant"] else ", which may be chance at this size"
        out.line(
            f"Best blind baseline: the {best['cue']} for '{best['label']}', "
            f"AUROC {best['auroc']:.2f}{chance}."
        )
    else:
        out.line("No blind baseline was tried: there are too few cases of some label.")


def _show_agreement(out: Terminal, agreement: dict[str, Any]) -> None:
    rows = [
        (
            one["name"],
            ", ".join(f"{n:,} {words(kind)}" for kind, n in one["failures"].items()) or None,
            *(one[key] for key in ("asked", "answered", "agreement", "alpha")),
        )
        for one in agreement["validators"]
    ]
    header = ("Validator", "Failures", "Asked", "Answered", "Agrees %", "Alpha")
    out.table("Agreement with the suite's labels", header, rows, labels=2)
    if agreement["unanimous"] is not None:
        alpha = "undefined" if agreement["alpha"] is None else f"{agreement['alpha']:.2f}"
        out.line(
            f"All agree with the label on {agreement['unanimous']:.1f}% of cases. "
            f"Krippendorff's alpha among the validators: {alpha}."
        )
