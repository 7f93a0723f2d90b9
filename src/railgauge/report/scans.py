"""Scan results for a terminal, and as JSON."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from railgauge.notices import count, one_line, plain
from railgauge.report.console import Terminal
from railgauge.traffic.scans import Scanned

_COLOURS = {"low": "cyan", "medium": "yellow", "high": "red", "critical": "magenta"}


def remark(scanned: Scanned) -> str:
    """Why the scan of this text says little or nothing, if so."""
    if scanned.result is None:
        return f"{'skipped' if scanned.skipped else 'not scanned'}: {scanned.error}"
    return "" if scanned.result.covered else "not covered: mostly neither English nor Japanese"


def kind(scanned: Scanned) -> str:
    """What a summary counts it as."""
    if scanned.result and scanned.result.findings:
        return "unsafe"
    return remark(scanned).partition(":")[0] or "safe"


def warning(scanned: Scanned) -> str:
    """The remark with its place, or nothing."""
    line = f", line {scanned.line}" if scanned.line else ""
    return f"{scanned.path}{line}: {text}" if (text := remark(scanned)) else ""


def summary(counts: Counter[str]) -> str:
    parts = ", ".join(f"{number:,} {name}" for name, number in sorted(counts.items()))
    return f"{count(counts.total(), 'text')}: {parts}"


def show_findings(out: Terminal, scanned: Scanned) -> None:
    findings = scanned.result.findings if scanned.result else ()
    for finding, (line, column) in zip(findings, scanned.positions, strict=True):
        colour = _COLOURS[finding.severity]
        where = f"{scanned.path}:{line}:{column}" + (f" ({scanned.id})" if scanned.id else "")
        details = f"{finding.rule_id}, {finding.severity}, score {finding.score:.2f}"
        out.styled((where, "bold"), (f"  {finding.family}", colour), (f"  {details}", "dim"))
        out.styled(("    ", ""), (one_line(finding.evidence), f"reverse {colour}"))
        if finding.decoding:
            out.line(f"    decoded from: {' > '.join(finding.decoding)}", "dim")
        if finding.signals:
            out.line(f"    signals: {plain(', '.join(finding.signals))}", "dim")
        out.line()


def to_json(scanned: Scanned) -> dict[str, Any]:
    place = {"path": scanned.path, "line": scanned.line, "id": scanned.id}
    if (result := scanned.result) is None:
        return {**place, "label": None, "error": scanned.error, "skipped": scanned.skipped}
    findings = [
        {**asdict(finding), "line": line, "column": column}
        for finding, (line, column) in zip(result.findings, scanned.positions, strict=True)
    ]
    verdict = {"label": result.label, "score": result.score, "covered": result.covered}
    return {**place, **verdict, "findings": findings}
