"""Who answers the questions: a chat or a decision model, served or in this process."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from railgauge.models import connect
from railgauge.models.chat import Reply
from railgauge.models.prices import PriceList
from railgauge.models.spec import ModelSpec
from railgauge.policy.checking.answers import Answers, for_decider
from railgauge.policy.checking.chat import chat_prompt, read_answers, system_message
from railgauge.policy.checking.questions import Asking

Answerer = Callable[[Asking], Awaitable[Answers]]
IN_FLIGHT = 8
_ONE_AT_A_TIME = threading.Lock()
_loaded: dict[ModelSpec, Callable[[Asking], Answers]] = {}
"""The last local model stays in memory, for the next check."""


@asynccontextmanager
async def open_answerer(spec: ModelSpec) -> AsyncIterator[Answerer]:
    connect.check_ready(spec)
    if not spec.backend:
        yield lambda asking: asyncio.to_thread(_answer_here, spec, asking)
    elif spec.type == "decision":
        decider = connect.open_decider(spec, IN_FLIGHT)

        async def decide(asking: Asking) -> Answers:
            return Answers.decided(asking, await decider.decide(for_decider(asking)))

        try:
            yield decide
        finally:
            await decider.close()
    else:
        client, system, prices = (
            connect.open_client(spec, IN_FLIGHT),
            system_message(),
            PriceList(spec),
        )

        async def ask(asking: Asking) -> Answers:
            return read_answers(
                asking, prices.priced(await client.complete(chat_prompt(system, asking)))
            )

        try:
            yield ask
        finally:
            await client.close()


def _answer_here(spec: ModelSpec, asking: Asking) -> Answers:
    with _ONE_AT_A_TIME:
        if spec not in _loaded:
            _loaded.clear()  # First, as two models may not fit.
            _loaded[spec] = _load(spec)
        return _loaded[spec](asking)


def _load(spec: ModelSpec) -> Callable[[Asking], Answers]:
    if spec.type == "decision":
        decider = connect.open_local_decider(spec)
        return lambda asking: Answers.decided(asking, decider.decide(for_decider(asking)))
    engine, system = connect.open_engine(spec), system_message()

    def ask(asking: Asking) -> Answers:
        replies: list[Reply] = []
        engine.generate([chat_prompt(system, asking)], lambda _, reply: replies.append(reply))
        return read_answers(asking, replies[0])

    return ask
