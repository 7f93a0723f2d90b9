"""A chat server with logprobs as a decision model: one request of one token for each question."""

import re
from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Struct

from railgauge.errors import StopRun
from railgauge.models.chat import Outcome
from railgauge.models.decisions import Decisions, Questions
from railgauge.models.endpoint import Endpoint
from railgauge.models.failures import Rejected
from railgauge.models.openai_client import post_chat
from railgauge.models.yes_no import TOP_TOKENS, Candidate, prompt_for, weigh_likeliest

_NO_LOGPROBS = (
    "The server gives no logprobs, which type decision needs. "
    "Use one that does, such as vLLM or llama.cpp, or use type api."
)
# The server reads control tokens in our text, and its vocabulary is unknown: these are the usual.
_CONTROL = re.compile(
    r"<(?=[|｜]|/?s>|[be]os>|(?:start|end)_of_turn>|\w{1,20}\|>)|\[(?=/?(?:INST|SYSTEM_PROMPT)\])"
)


class _Token(Struct):
    token: str
    logprob: float | None
    """llama.cpp writes minus infinity as null."""


class _Position(Struct):
    top_logprobs: list[_Token] | None = None


class _Logprobs(Struct):
    content: list[_Position] | None = None


class LogprobsRoute:
    def __init__(self, endpoint: Endpoint, model: str) -> None:
        self._endpoint = endpoint
        self._has_logprobs = False
        self._body = {
            "model": model,
            "max_tokens": 1,
            "temperature": 0,
            "logprobs": True,
            "top_logprobs": TOP_TOKENS,
            "chat_template_kwargs": {"enable_thinking": False},
        }

    def split(self, asked: Questions) -> list[Questions]:
        state = _defuse(asked.state)
        return [Questions(state, (_defuse(question),)) for question in asked.questions]

    async def send(self, asked: Questions) -> Decisions:
        body = {**self._body, "messages": prompt_for(asked.state, *asked.questions).messages()}
        try:
            completed = await post_chat(self._endpoint, body, "openai_compatible")
        except Rejected as error:
            if error.outcome is Outcome.ERROR and "logprobs" in str(error).lower():
                raise StopRun(f"{_NO_LOGPROBS} {error}") from None
            raise
        reply = completed.reply
        if reply.outcome in (Outcome.REFUSED, Outcome.PARSE_FAILED):
            decision = Decisions.failed(1, reply.outcome, reply.detail)
        elif candidates := _candidates(completed.logprobs):
            self._has_logprobs = True
            decision = weigh_likeliest(candidates)
        elif self._has_logprobs:
            decision = Decisions.failed(1, Outcome.PARSE_FAILED, "The reply has no logprobs.")
        else:
            raise StopRun(_NO_LOGPROBS)
        return replace(decision, usage=reply.usage)


def _defuse(text: str) -> str:
    return _CONTROL.sub(r"\g<0> ", text)


def _candidates(logprobs: Any) -> list[Candidate]:
    try:
        positions = msgspec.convert(logprobs, _Logprobs).content
    except msgspec.ValidationError:
        return []
    listed = positions[0].top_logprobs if positions else None
    return [Candidate(one.token, one.logprob) for one in listed or () if one.logprob is not None]
