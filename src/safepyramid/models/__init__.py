"""The guard interface, under the SafePyramid harness's import path."""

from railgauge import BaseGuardModel, SafetyResult, parse_structured_output, register_guard

__all__ = ["BaseGuardModel", "SafetyResult", "parse_structured_output", "register_guard"]
