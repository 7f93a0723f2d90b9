"""What both guardrails do with a verdict, and without one."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from litellm.exceptions import GuardrailRaisedException
from litellm.integrations.custom_guardrail import CustomGuardrail
from litellm.types.utils import GenericGuardrailAPIInputs as Inputs
from litellm.types.utils import GuardrailStatus

from railgauge.errors import RailgaugeError, describe
from railgauge.keys import scrub
from railgauge.notices import notice
from railgauge.rag.safety.scanner import mask_secrets

Side = Literal["request", "response"]


class Block(NamedTuple):
    message: str
    """For the client."""
    details: dict[str, Any]
    """For LiteLLM's logs. Neither quotes the traffic."""


@contextmanager
def stopping_the_proxy(options: dict[str, Any]) -> Iterator[None]:
    """On a ValueError or a TypeError, the proxy would start and serve without the guardrail."""
    try:
        yield
    except (ValueError, TypeError, RailgaugeError) as error:
        name = options.get("guardrail_name") or "railgauge"
        raise RailgaugeError(f"Guardrail {name}: {error}") from None


class Guardrail(CustomGuardrail, ABC):
    """The proxy passes every guardrail the defaults of all the others, hence `options`."""

    def __init__(self, *, fail_on_error: bool = True, **options: Any) -> None:
        if options.get("action", "block") != "block":
            raise RailgaugeError("its only action is block.")
        self.fail_on_error = fail_on_error
        # Otherwise a streamed reply reaches the client before its verdict.
        self.streaming_buffer_until_moderated = options.get(
            "streaming_buffer_until_moderated", True
        )
        super().__init__(**{"guardrail_name": "railgauge", **options})

    @abstractmethod
    async def _check(self, inputs: Inputs, request: dict[str, Any], side: Side) -> Block | None:
        """Raises where there is no verdict."""

    async def apply_guardrail(
        self,
        inputs: Inputs,
        request_data: dict[str, Any],
        input_type: Side,
        logging_obj: Any = None,
    ) -> Inputs:
        started = time.time()

        def record(status: GuardrailStatus, details: dict[str, Any]) -> None:
            self.add_standard_logging_guardrail_information_to_request_data(
                guardrail_json_response=details,
                request_data=request_data,
                guardrail_status=status,
                guardrail_provider="railgauge",
                start_time=started,
                end_time=(ended := time.time()),
                duration=ended - started,
            )

        try:
            seconds = self.timeout if isinstance(self.timeout, int | float) else None
            async with asyncio.timeout(seconds):
                block = await self._check(inputs, request_data, input_type)
        except Exception as error:
            cause = mask_secrets(scrub(describe(error)))
            notice(f"Guardrail {self.guardrail_name} could not check a {input_type}. {cause}")
            # Left to itself, LiteLLM would log this as an intervention, or as a success.
            record("guardrail_failed_to_respond", {"error": cause})
            if self.fail_on_error is False:
                return inputs
            raise self._stop(f"The {input_type} could not be checked.", verdict=False) from None
        if block is None:
            return inputs
        record("guardrail_intervened", block.details)
        raise self._stop(block.message, verdict=True)

    def _stop(self, message: str, *, verdict: bool) -> Exception:
        return GuardrailRaisedException(
            self.guardrail_name,
            self.render_violation_message(message) if verdict else message,
            should_wrap_with_default_message=False,
            status_code=400 if verdict else 503,
            blocked_content=verdict,
        )
