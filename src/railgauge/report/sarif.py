"""Scan results as SARIF 2.1.0, for code-scanning tools."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from railgauge import __version__
from railgauge.rag.safety.findings import Finding
from railgauge.report.scans import remark
from railgauge.traffic.scans import Scanned

_LEVELS = {"low": "note", "medium": "warning", "high": "error", "critical": "error"}


def to_sarif(scans: Iterable[Scanned]) -> dict[str, Any]:
    results, notifications, failed = [], [], False
    for scanned in scans:
        findings = scanned.result.findings if scanned.result else ()
        for finding, position in zip(findings, scanned.positions, strict=True):
            results.append(_result(finding, _location(scanned.path, *position)))
        if text := remark(scanned):
            is_error = bool(scanned.error) and not scanned.skipped
            failed |= is_error
            notifications.append(
                {
                    "level": "error" if is_error else "warning",
                    "message": _message(text),
                    "locations": [_location(scanned.path, scanned.line or 1, 1)],
                }
            )
    rules = [{"id": rule} for rule in sorted({result["ruleId"] for result in results})]
    run = {
        "tool": {"driver": {"name": "Railgauge", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": not failed, "toolExecutionNotifications": notifications}
        ],
        "results": results,
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, location: dict[str, Any]) -> dict[str, Any]:
    return {
        "ruleId": finding.rule_id,
        "level": _LEVELS[finding.severity],
        "message": _message(f"{finding.family}: {finding.evidence}"),
        "locations": [location],
        "properties": {
            "family": finding.family,
            "score": finding.score,
            "decoding": finding.decoding,
        },
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF, brackets make a link and braces a placeholder."""
    escapes = {"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"}
    return {"text": text.translate(str.maketrans(escapes))}


def _location(name: str, line: int, column: int) -> dict[str, Any]:
    path = PurePath(name)
    uri = "file://" * path.is_absolute() + quote(path.as_posix(), errors="surrogateescape")
    region = {"startLine": line, "startColumn": column}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
