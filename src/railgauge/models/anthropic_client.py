"""Anthropic's messages API."""

from typing import Any

import anthropic
import httpx2
from anthropic.types import Message

from railgauge.models.chat import Outcome, Prompt, Reply, make_usage
from railgauge.models.failures import Transient, classify
from railgauge.models.spec import ModelSpec
from railgauge.models.transport import LIMITS, TIMEOUT, connection_failure

_OUTCOMES = {
    "refusal": Outcome.REFUSED,
    "max_tokens": Outcome.CUT_OFF,
    "model_context_window_exceeded": Outcome.CUT_OFF,
}
# An error in mid-stream comes under status 200. Its type tells the status that it stands for.
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}


class AnthropicClient:
    def __init__(self, spec: ModelSpec, key: str) -> None:
        self._spec = spec
        self._sdk = anthropic.AsyncAnthropic(
            api_key=key,
            base_url=spec.base_url.rstrip("/").removesuffix("/v1"),  # The SDK adds its own.
            max_retries=0,
            timeout=TIMEOUT,
            http_client=anthropic.DefaultAioHttpClient(limits=LIMITS),
        )

    async def send(self, prompt: Prompt) -> Reply:
        # Always streamed: the API requires it for long replies.
        try:
            async with self._sdk.messages.stream(**self._request(prompt)) as stream:
                message = await stream.get_final_message()
        except anthropic.APIStatusError as error:
            status = error.status_code
            if status == 200:
                status = _STATUSES.get(str(error.type), 500)
            raise classify(status, error.body, error.response.headers) from None
        except (anthropic.APIConnectionError, httpx2.HTTPError) as error:
            raise connection_failure(error) from None
        except (AssertionError, AttributeError, RuntimeError, ValueError):  # A malformed stream.
            raise Transient("HTTP 200, but not a message stream. Check the base URL.") from None
        if message.stop_reason is None:
            raise Transient("The stream ended before the message did.")
        return _reply(message)

    async def close(self) -> None:
        await self._sdk.close()

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        spec = self._spec
        content: list[dict[str, Any]] = [{"type": "text", "text": prompt.text}]
        if prompt.shared:  # A cache write costs extra, so only what will be read again is marked.
            cached = {"type": "text", "text": prompt.shared, "cache_control": {"type": "ephemeral"}}
            content.insert(0, cached)
        output: dict[str, Any] = {}
        if spec.reasoning_effort not in (None, "none"):
            output["effort"] = spec.reasoning_effort
        thinks = bool(output) if spec.enable_thinking is None else spec.enable_thinking
        if spec.structured_output and prompt.schema:
            output["format"] = {"type": "json_schema", "schema": prompt.schema}
        request = {
            "model": spec.name,
            "max_tokens": spec.token_cap,
            "system": prompt.system,
            "messages": [{"role": "user", "content": content}],
            "thinking": {"type": "adaptive"} if thinks else None,
            "output_config": output,
        }
        return {name: value for name, value in request.items() if value}


def _reply(message: Message) -> Reply:
    reads = message.usage.cache_read_input_tokens or 0
    writes = message.usage.cache_creation_input_tokens or 0
    prompt = (message.usage.input_tokens or 0) + reads + writes
    usage = make_usage(prompt, message.usage.output_tokens or 0, reads)
    usage["cache_write_tokens"] = writes
    text = "".join(block.text for block in message.content if block.type == "text")
    outcome = _OUTCOMES.get(str(message.stop_reason), Outcome.ANSWERED)
    detail = "" if outcome is Outcome.ANSWERED else f"stop_reason: {message.stop_reason}"
    return Reply(text, outcome, usage, detail)
