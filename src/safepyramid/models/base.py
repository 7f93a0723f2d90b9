"""The per-policy prompt, in Railgauge's wording, under the SafePyramid harness's import path."""

from railgauge import BaseGuardModel, SafetyResult, parse_structured_output
from railgauge.policy.prompts import STRUCTURED_POLICY_PROMPT

__all__ = ["STRUCTURED_POLICY_PROMPT", "BaseGuardModel", "SafetyResult", "parse_structured_output"]
