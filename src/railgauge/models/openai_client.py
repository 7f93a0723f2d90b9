"""The chat-completions API: OpenAI, Gemini, xAI, OpenRouter and compatible servers."""

import json
import os
import re
from typing import Any
from urllib.parse import parse_qsl

import httpx2
import msgspec
import openai
from msgspec import Struct

from railgauge.models.chat import Outcome, Prompt, Reply, Usage, make_usage
from railgauge.models.failures import BadSetting, Rejected, Transient, classify
from railgauge.models.providers import COMPATIBLE, PROVIDERS
from railgauge.models.spec import ModelSpec, without_nulls
from railgauge.models.transport import LIMITS, TIMEOUT, connection_failure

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
    error: Any = None


class _Completion(Struct):
    choices: list[_Choice] | None = None
    usage: Any = None
    error: Any = None


class OpenAIClient:
    def __init__(self, spec: ModelSpec, key: str) -> None:
        self._spec = spec
        self._body = _common_body(spec)
        self._cap = without_nulls({PROVIDERS[spec.backend].cap_field: spec.token_cap})
        self._headers = {} if spec.backend == "openai" else _withheld_headers(key)
        url, _, query = spec.base_url.partition("?")
        self._sdk = openai.AsyncOpenAI(
            api_key=key,
            base_url=url,
            default_query=dict(parse_qsl(query)),
            max_retries=0,
            timeout=TIMEOUT,
            http_client=openai.DefaultAioHttpClient(limits=LIMITS),
        )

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
        await self._sdk.close()

    async def _post(self, body: dict[str, Any]) -> Reply:
        # `post` skips the SDK's typed layer, which costs more time than the rest of a call.
        try:
            response = await self._sdk.post(
                "/chat/completions",
                cast_to=httpx2.Response,
                content=json.dumps(body).encode(),
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            raise classify(error.status_code, error.body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise connection_failure(error) from None
        try:
            completion = msgspec.convert(json.loads(response.content), _Completion)
        except (ValueError, RecursionError):
            raise Transient("HTTP 200, but not a chat completion. Check the base URL.") from None
        choice = completion.choices[0] if completion.choices else None
        if problem := completion.error or (choice and choice.error):  # OpenRouter does this.
            code = str(problem.get("code")) if isinstance(problem, dict) else ""
            raise classify(int(code) if code.isdecimal() else 200, problem, response.headers)
        return self._reply(choice, _usage(completion.usage, self._spec.backend))

    def _reply(self, choice: _Choice | None, usage: Usage | None) -> Reply:
        if choice is None and self._spec.backend == "gemini" and usage:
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
        odd_at_gemini = self._spec.backend == "gemini" and finish != "stop" and not text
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


def _withheld_headers(key: str) -> dict[str, Any]:
    """The SDK adds OpenAI account headers from the environment. No other host may see them."""
    lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    withheld = dict.fromkeys([*names, "OpenAI-Organization", "OpenAI-Project"], openai.omit)
    return {**withheld, "Authorization": f"Bearer {key}"}


def _usage(reported: Any, backend: str) -> Usage | None:
    """Odd usage figures never cost the answer that came with them."""
    if not isinstance(reported, dict):
        return None

    def tokens(*path: str) -> int:
        value: Any = reported
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return value if isinstance(value, int) else 0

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
