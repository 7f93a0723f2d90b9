"""The chat-completions API: OpenAI, Gemini, xAI, OpenRouter and compatible servers."""

import re
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from railgauge.models.chat import Outcome, Prompt, Reply, Usage, make_usage
from railgauge.models.endpoint import Endpoint, tokens_at
from railgauge.models.failures import BadSetting, Rejected, Transient
from railgauge.models.providers import COMPATIBLE, PROVIDERS
from railgauge.models.spec import ModelSpec, without_nulls

# Gemini's blocks arrive as finish reasons such as "content_filter: PROHIBITED_CONTENT".
_BLOCKED = re.compile("filter|safety|prohibited|blocklist|recitation|spii|refusal")
_CAP_TOO_HIGH = re.compile(
    "max_(completion_|output_)?tokens(?! must be at least)|in the (output|completion)"
)


class _Message(Struct):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message | None = None
    finish_reason: str | None = None
    logprobs: Any = None
    error: Any = None


class _Completion(Struct):
    choices: list[_Choice] | None = None
    usage: Any = None
    error: Any = None


class Completed(NamedTuple):
    reply: Reply
    logprobs: Any


class OpenAIClient:
    def __init__(self, spec: ModelSpec, key: str) -> None:
        self._spec = spec
        self._body = _common_body(spec)
        self._cap = without_nulls({PROVIDERS[spec.backend].cap_field: spec.token_cap})
        self._endpoint = Endpoint(spec, key)

    async def send(self, prompt: Prompt) -> Reply:
        body = {**self._body, "messages": prompt.messages()}
        if self._spec.structured_output and prompt.schema:
            schema = {"name": "reply", "strict": True, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        cap = self._cap
        try:
            return await self._post(body | cap)
        except (BadSetting, Rejected) as error:
            if self._spec.chosen_cap or not cap or not _CAP_TOO_HIGH.search(str(error)):
                raise
        # Our default cap is above this model's own limit, which then serves as the cap.
        reply = await self._post(body)
        self._cap = {}
        return reply

    async def close(self) -> None:
        await self._endpoint.close()

    async def _post(self, body: dict[str, Any]) -> Reply:
        return (await post_chat(self._endpoint, body, self._spec.backend)).reply


async def post_chat(endpoint: Endpoint, body: dict[str, Any], backend: str) -> Completed:
    received = await endpoint.post("/chat/completions", body, _Completion, "a chat completion")
    completion = received.body
    choice = completion.choices[0] if completion.choices else None
    received.check(completion.error or (choice and choice.error))
    reply = _reply(choice, _usage(completion.usage, backend), backend)
    return Completed(reply, choice.logprobs if choice else None)


def _reply(choice: _Choice | None, usage: Usage | None, backend: str) -> Reply:
    if choice is None and backend == "gemini" and usage:
        return Reply("", Outcome.REFUSED, usage, "The prompt was blocked.")
    if choice is None and usage and usage["total_tokens"]:  # Billed, so not asked for again.
        return Reply("", Outcome.PARSE_FAILED, usage, "The response has no choices.")
    if choice is None or choice.finish_reason == "error":
        raise Transient("HTTP 200, but no completion in it.")
    message = choice.message or _Message()
    text = message.content or ""
    if isinstance(text, list):
        text = "".join(str(part.get("text")) for part in text if part.get("type") == "text")
    finish = (choice.finish_reason or "stop").lower()
    detail = f"finish_reason: {choice.finish_reason}"
    if finish in ("length", "max_tokens"):
        return Reply(text, Outcome.CUT_OFF, usage, detail)
    odd_at_gemini = backend == "gemini" and finish != "stop" and not text
    if message.refusal or _BLOCKED.search(finish) or odd_at_gemini:
        return Reply(text or message.refusal or "", Outcome.REFUSED, usage, detail)
    return Reply(text, usage=usage)


def _common_body(spec: ModelSpec) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": spec.name,
        "temperature": spec.generation.temperature,
        "top_p": spec.generation.top_p,
    }
    if spec.backend != "openrouter":
        body["reasoning_effort"] = spec.reasoning_effort
    elif spec.reasoning_effort:
        body["reasoning"] = {"effort": spec.reasoning_effort}
    elif spec.enable_thinking is not None:
        body["reasoning"] = {"enabled": spec.enable_thinking}
    if spec.backend == COMPATIBLE and spec.enable_thinking is not None:
        body["chat_template_kwargs"] = {"enable_thinking": spec.enable_thinking}
    return without_nulls(body)


def _usage(reported: Any, backend: str) -> Usage | None:
    if not isinstance(reported, dict):
        return None
    tokens = partial(tokens_at, reported)
    prompt, completion = tokens("prompt_tokens"), tokens("completion_tokens")
    reasoning = tokens("completion_tokens_details", "reasoning_tokens")
    # xAI and Gemini bill reasoning but leave it out of completion_tokens. The total has it.
    total = tokens("total_tokens") or prompt + completion + (reasoning if backend == "xai" else 0)
    cached = tokens("prompt_tokens_details", "cached_tokens")
    usage = make_usage(prompt, max(completion, total - prompt), cached)
    if reasoning:
        usage["reasoning_tokens"] = reasoning
    if backend == "openrouter" and isinstance(reported.get("cost"), int | float):
        usage["cost_usd"] = reported["cost"]
    return usage
