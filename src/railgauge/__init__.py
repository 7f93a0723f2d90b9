"""Railgauge measures guardrails for LLM applications.

The names in `__all__` are the public surface; submodules are private. Each name is imported on
first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from railgauge.bench.policy.api import estimate, evaluate, evaluate_per_rule, score
    from railgauge.bench.policy.dataset import load_benchmark
    from railgauge.errors import RailgaugeError
    from railgauge.models.config import list_models
    from railgauge.policy.guard import BaseGuardModel, SafetyResult, parse_structured_output
    from railgauge.policy.registry import register_guard

__all__ = [
    "BaseGuardModel",
    "RailgaugeError",
    "SafetyResult",
    "estimate",
    "evaluate",
    "evaluate_per_rule",
    "list_models",
    "load_benchmark",
    "parse_structured_output",
    "register_guard",
    "score",
]

_HOMES = {
    "bench.policy.api": ("estimate", "evaluate", "evaluate_per_rule", "score"),
    "bench.policy.dataset": ("load_benchmark",),
    "errors": ("RailgaugeError",),
    "models.config": ("list_models",),
    "policy.guard": ("BaseGuardModel", "SafetyResult", "parse_structured_output"),
    "policy.registry": ("register_guard",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"railgauge.{module}"), name)
    raise AttributeError(f"module 'railgauge' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
