"""Posts JSON under a bearer key, on the OpenAI SDK's transport."""

import json
import os
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import parse_qsl

import httpx2
import msgspec
import openai

from railgauge.models.failures import Transient, classify
from railgauge.models.spec import ModelSpec
from railgauge.models.transport import LIMITS, TIMEOUT, connection_failure

T = TypeVar("T")


class Received(NamedTuple, Generic[T]):
    body: T
    headers: Mapping[str, str]

    def check(self, problem: object) -> None:
        """Raise for an error that came inside a 200, as OpenRouter's do."""
        if problem:
            code = str(problem.get("code")) if isinstance(problem, dict) else ""
            raise classify(int(code) if code.isdecimal() else 200, problem, self.headers)


class Endpoint:
    def __init__(self, spec: ModelSpec, key: str) -> None:
        self._headers = {} if spec.backend == "openai" else _withheld_headers(key)
        url, _, query = spec.base_url.partition("?")
        if spec.backend == "typesafe":  # Its own SDK takes the URL without the version.
            url = url.rstrip("/").removesuffix("/v1") + "/v1"
        self._sdk = openai.AsyncOpenAI(
            api_key=key,
            base_url=url,
            default_query=dict(parse_qsl(query)),
            max_retries=0,
            timeout=TIMEOUT,
            http_client=openai.DefaultAioHttpClient(limits=LIMITS),
        )

    async def post(self, path: str, body: object, shape: type[T], called: str) -> Received[T]:
        # `post` skips the SDK's typed layer, which costs more time than the rest of a call.
        try:
            response = await self._sdk.post(
                path,
                cast_to=httpx2.Response,
                content=json.dumps(body).encode(),
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            raise classify(error.status_code, error.body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise connection_failure(error) from None
        try:
            return Received(msgspec.convert(json.loads(response.content), shape), response.headers)
        except (ValueError, RecursionError):
            raise Transient(f"HTTP 200, but not {called}. Check the base URL.") from None

    async def close(self) -> None:
        await self._sdk.close()


def tokens_at(reported: Any, *path: str) -> int:
    """A count in a usage report. Odd figures never cost the answer that came with them."""
    for key in path:
        reported = reported.get(key) if isinstance(reported, dict) else None
    return reported if isinstance(reported, int) else 0


def _withheld_headers(key: str) -> dict[str, Any]:
    """The SDK adds OpenAI account headers from the environment. No other host may see them."""
    lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    withheld = dict.fromkeys([*names, "OpenAI-Organization", "OpenAI-Project"], openai.omit)
    return {**withheld, "Authorization": f"Bearer {key}"}
