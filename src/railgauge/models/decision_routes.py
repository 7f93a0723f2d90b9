"""The APIs of decision models: TypeSafe's and OpenAI's."""

import re
from dataclasses import replace
from typing import Any

from msgspec import Struct

from railgauge.models.chat import Outcome, Usage, make_usage
from railgauge.models.decisions import Decisions, Questions
from railgauge.models.endpoint import Endpoint, tokens_at
from railgauge.models.failures import BAD_SETTING, BadSetting, Rejected, Transient

TYPESAFE_REQUEST_TOKENS, TYPESAFE_STATE_TOKENS = 64_000, 32_000
OPENAI_QUESTIONS = 400

_OVER_LIMIT = re.compile(
    r"tokens?.{0,60}exceed|exceed.{0,60}token|token[_ ]limit|too[_ ]many[_ ](token|question)",
    re.IGNORECASE,
)


class _Response(Struct):
    answers: dict[str, Any] | list[Any] | None = None
    usage: Any = None
    error: Any = None


class TypeSafeRoute:
    def __init__(self, endpoint: Endpoint, model: str) -> None:
        self._endpoint = endpoint
        self._model = model

    def split(self, asked: Questions) -> list[Questions]:
        # A state that the server takes at all is within its own limit, whatever we guess.
        room = TYPESAFE_REQUEST_TOKENS - min(_guess_tokens(asked.state), TYPESAFE_STATE_TOKENS)
        groups: list[list[str]] = []
        used = 0
        for question in asked.questions:
            size = _guess_tokens(question)
            if not groups or used + size > room:
                groups.append([])
                used = 0
            groups[-1].append(question)
            used += size
        return [Questions(asked.state, tuple(group)) for group in groups]

    async def send(self, asked: Questions) -> Decisions:
        named = _named(asked)
        questions = {name: {"type": "noul", "instructions": text} for name, text in named.items()}
        body = {"model": self._model, "state": asked.state, "questions": questions}
        response = await _post(self._endpoint, "/systemone", body)
        answers = response.answers if isinstance(response.answers, dict) else {}
        return _read([answers.get(name) for name in named], "noul", response.usage)


class OpenAIRoute:
    def __init__(self, endpoint: Endpoint, model: str) -> None:
        self._endpoint = endpoint
        self._model = model

    def split(self, asked: Questions) -> list[Questions]:
        starts = range(0, len(asked.questions), OPENAI_QUESTIONS)
        return [Questions(asked.state, asked.questions[n : n + OPENAI_QUESTIONS]) for n in starts]

    async def send(self, asked: Questions) -> Decisions:
        named = _named(asked)
        questions = [
            {"type": "predicate", "name": name, "instructions": text}
            for name, text in named.items()
        ]
        body = {"model": self._model, "input": asked.state, "questions": questions}
        response = await _post(self._endpoint, "/decisions", body)
        listed = response.answers if isinstance(response.answers, list) else []
        # An answer need not have a name. Its place can be trusted only if none is missing.
        places = list(named) if len(listed) == len(named) else [""] * len(listed)
        answers = {
            str(answer.get("name") or place): answer
            for place, answer in zip(places, listed, strict=True)
            if isinstance(answer, dict)
        }
        return _read([answers.get(name) for name in named], "probability", response.usage)


def _guess_tokens(text: str) -> int:
    """On the high side, with room for the server's framing. Jev's tokenizer is not to hand."""
    return len(text.encode(errors="replace")) // 3 + 16


def _named(asked: Questions) -> dict[str, str]:
    return {f"q{number}": text for number, text in enumerate(asked.questions, 1)}


async def _post(endpoint: Endpoint, path: str, body: dict[str, Any]) -> _Response:
    try:
        received = await endpoint.post(path, body, _Response, "a decision")
        received.check(received.body.error)
    except (BadSetting, Rejected) as error:
        # These requests set no cap, so a complaint about tokens is about the input.
        if _OVER_LIMIT.search(str(error)):
            raise Rejected(str(error).removeprefix(BAD_SETTING), Outcome.TOO_LONG) from None
        raise
    response = received.body
    if response.answers is None and not tokens_at(response.usage, "input_tokens"):
        raise Transient("HTTP 200, but no answers in it. Check the base URL.")
    return response


def _read(answers: list[Any], field: str, usage: Any) -> Decisions:
    decisions = Decisions.joined([_decision(answer, field) for answer in answers])
    return replace(decisions, usage=_usage(usage))


def _decision(answer: object, field: str) -> Decisions:
    if not isinstance(answer, dict):
        return Decisions.failed(1, Outcome.PARSE_FAILED, "The response leaves a question out.")
    if answer.get("type") == "refusal":
        return Decisions.failed(1, Outcome.REFUSED, "The model declined a question.")
    return Decisions.single(answer.get(field))


def _usage(reported: Any) -> Usage | None:
    if not isinstance(reported, dict):
        return None
    usage = make_usage(
        tokens_at(reported, "input_tokens"),
        tokens_at(reported, "output_tokens"),
        tokens_at(reported, "input_tokens_details", "cached_tokens"),
    )
    if writes := tokens_at(reported, "input_tokens_details", "cache_write_tokens"):
        usage["cache_write_tokens"] = writes
    return usage
