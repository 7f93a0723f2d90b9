"""The scanner and the policy guard, as guardrails of the LiteLLM proxy."""

from railgauge.errors import missing_extra

try:
    import litellm  # noqa: F401
except ImportError as error:
    raise missing_extra("litellm", error) from None

from railgauge.integrations.litellm.policy import PolicyGuardrail
from railgauge.integrations.litellm.scan import ScanGuardrail

__all__ = ["PolicyGuardrail", "ScanGuardrail"]
