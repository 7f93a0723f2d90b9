"""Railgauge checks what goes into and comes out of an LLM application, and measures guardrails.

The names in `__all__` are the public surface; other submodules are private. Each name is imported
on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from railgauge import suite
    from railgauge.bench.api import estimate, evaluate, evaluate_per_rule
    from railgauge.bench.comparison import compare
    from railgauge.bench.datasets import load_benchmark
    from railgauge.bench.scorecards import score
    from railgauge.cluster.api import audit_log, scan_paths
    from railgauge.errors import RailgaugeError
    from railgauge.models.config import list_models
    from railgauge.policy.checking.api import check, check_async
    from railgauge.policy.checking.verdicts import CheckResult, RuleVerdict
    from railgauge.policy.guard import BaseGuardModel, SafetyResult, parse_structured_output
    from railgauge.policy.parsing.policy import Policy, PolicyRule
    from railgauge.policy.registry import register_guard
    from railgauge.rag.diagnosis.auditor import Auditor, audit
    from railgauge.rag.diagnosis.results import AuditResult, ChunkUse, Claim, Passage
    from railgauge.rag.safety.findings import Finding, ScanResult
    from railgauge.rag.safety.scanner import Scanner, redact, scan, scan_batch
    from railgauge.report.api import write_report
    from railgauge.report.exports import audit_to_parquet, scan_to_parquet
    from railgauge.traffic.audits import Audited
    from railgauge.traffic.scans import Scanned

__all__ = [
    "AuditResult",
    "Audited",
    "Auditor",
    "BaseGuardModel",
    "CheckResult",
    "ChunkUse",
    "Claim",
    "Finding",
    "Passage",
    "Policy",
    "PolicyRule",
    "RailgaugeError",
    "RuleVerdict",
    "SafetyResult",
    "ScanResult",
    "Scanned",
    "Scanner",
    "audit",
    "audit_log",
    "audit_to_parquet",
    "check",
    "check_async",
    "compare",
    "estimate",
    "evaluate",
    "evaluate_per_rule",
    "list_models",
    "load_benchmark",
    "parse_structured_output",
    "redact",
    "register_guard",
    "scan",
    "scan_batch",
    "scan_paths",
    "scan_to_parquet",
    "score",
    "suite",
    "write_report",
]

_HOMES = {
    "bench.api": ("estimate", "evaluate", "evaluate_per_rule"),
    "bench.comparison": ("compare",),
    "bench.datasets": ("load_benchmark",),
    "bench.scorecards": ("score",),
    "cluster.api": ("audit_log", "scan_paths"),
    "report.exports": ("audit_to_parquet", "scan_to_parquet"),
    "errors": ("RailgaugeError",),
    "models.config": ("list_models",),
    "policy.checking.api": ("check", "check_async"),
    "policy.checking.verdicts": ("CheckResult", "RuleVerdict"),
    "policy.parsing.policy": ("Policy", "PolicyRule"),
    "policy.guard": ("BaseGuardModel", "SafetyResult", "parse_structured_output"),
    "policy.registry": ("register_guard",),
    "rag.diagnosis.auditor": ("Auditor", "audit"),
    "traffic.audits": ("Audited",),
    "rag.diagnosis.results": ("AuditResult", "ChunkUse", "Claim", "Passage"),
    "report.api": ("write_report",),
    "rag.safety.findings": ("Finding", "ScanResult"),
    "traffic.scans": ("Scanned",),
    "rag.safety.scanner": ("Scanner", "redact", "scan", "scan_batch"),
}


def __getattr__(name: str) -> Any:
    if name == "suite":
        return import_module("railgauge.suite")
    for module, names in _HOMES.items():
        if name in names:
            return globals().setdefault(name, getattr(import_module(f"railgauge.{module}"), name))
    raise AttributeError(f"module 'railgauge' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
