"""What every adapter of the scanner needs."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from railgauge.rag.safety.findings import Finding
from railgauge.rag.safety.scanner import Scanner

ScannerSource = Scanner | str | Path | Mapping[str, Any] | None


def scanner_of(source: ScannerSource) -> Scanner:
    return source if isinstance(source, Scanner) else Scanner(source)


def strings(value: object) -> Iterator[str]:
    """Every text in a nested value, its keys among them."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, BaseModel):
        yield from strings(value.model_dump())
    elif isinstance(value, Mapping):
        yield from strings(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        for inner in value:
            yield from strings(inner)


def summary(finding: Finding) -> dict[str, Any]:
    """Without the evidence: that is the attack itself, decoded, and this may reach a model."""
    return {"rule_id": finding.rule_id, "family": finding.family, "severity": finding.severity}


def named(summaries: Iterable[Mapping[str, Any]]) -> str:
    return ", ".join(dict.fromkeys(one["rule_id"] for one in summaries))
