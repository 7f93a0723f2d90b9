"""Puts checks to the server's one model, and buys no answer twice for a sender who retries."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from railgauge.errors import RailgaugeError
from railgauge.keys import scrub
from railgauge.models.spec import entry_of
from railgauge.policy.checking.answerers import Answerer, open_answerer
from railgauge.policy.checking.answers import Answers, check_voting
from railgauge.policy.checking.api import ask_all, spec_of
from railgauge.policy.checking.questions import Asking, check_group_size
from railgauge.server.faults import Fault, log, unforeseen
from railgauge.server.jobs import Counting
from railgauge.server.slots import Slots

LONGEST_CALL = 900.0
"""Seconds after which a provider that never answers gives up its slot."""
MOST_UNCLAIMED = 256
_is_asking = ContextVar("is_asking", default=False)
Purchase = asyncio.Task[list[Answers] | Fault]


class Guard:
    def __init__(
        self,
        model: str | os.PathLike[str] | Mapping[str, Any],
        votes: int,
        threshold: float,
        group_size: int | None,
        most: int,
    ) -> None:
        check_voting(votes, threshold)
        check_group_size(group_size)
        self._spec = spec_of(entry_of(model))
        self.group_size = group_size
        self.counting = Counting(votes, threshold, self._spec.type == "decision" or votes > 1)
        self.slots = Slots(most, "checks")
        self._clients = AsyncExitStack()
        self._idle: list[Answerer] = []
        """Each allows one check's calls in flight, so there are as many as checks at the peak."""
        self._purchases: dict[bytes, Purchase] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """A missing key, or a local model that does not load, stops the server from starting."""
        async with self._clients:
            self._idle.append(await self._open())
            if not self._spec.backend:
                await self._idle[0](Asking("The sky is blue.", {"1": "Is the sky blue?"}))
            logging.getLogger("railgauge").addFilter(_is_ours)
            try:
                yield
            finally:
                logging.getLogger("railgauge").removeFilter(_is_ours)
                for purchase in self._purchases.values():
                    purchase.cancel()
                await asyncio.gather(*self._purchases.values(), return_exceptions=True)

    def buy(self, key: bytes, askings: list[Asking]) -> Purchase:
        """Until `forget`, the same key gives the same purchase, which outlives its request."""
        if key not in self._purchases:
            self.slots.take()
            unclaimed = [old for old, purchase in self._purchases.items() if purchase.done()]
            for old in unclaimed[:-MOST_UNCLAIMED]:
                del self._purchases[old]
            self._purchases[key] = asyncio.create_task(self._ask(key, askings))
        return self._purchases[key]

    def forget(self, key: bytes, purchase: Purchase) -> None:
        if self._purchases.get(key) is purchase:
            del self._purchases[key]

    async def _open(self) -> Answerer:
        return await self._clients.enter_async_context(open_answerer(self._spec))

    async def _ask(self, key: bytes, askings: list[Asking]) -> list[Answers] | Fault:
        _is_asking.set(True)
        calls: list[Answers] = []
        try:
            calls = list(map(_scrubbed, await self._call(askings * self.counting.votes)))
            return calls
        except TimeoutError:
            log.error("The model gave no answer in %.0f s.", LONGEST_CALL)
            return Fault("timed_out", "Not checked: the model never answered.")
        except RailgaugeError as error:
            # After our own first sentence comes the provider's, which could quote the input.
            log.error("A check failed: %s.", scrub(str(error)).partition(". ")[0].rstrip("."))
            return Fault("model_failed", scrub(str(error)))
        except Exception as error:
            return unforeseen(error)
        finally:
            self.slots.release()
            if not any(call.yes for call in calls):  # A failure is not kept for a later retry.
                del self._purchases[key]

    async def _call(self, askings: list[Asking]) -> list[Answers]:
        answerer = self._idle.pop() if self._idle else await self._open()
        try:
            async with asyncio.timeout(LONGEST_CALL):
                return await ask_all(answerer, askings)
        finally:
            self._idle.append(answerer)


def _scrubbed(call: Answers) -> Answers:
    """Here, as only this process knows the model's key."""
    quotes = {name: scrub(quote) for name, quote in call.quotes.items()}
    return replace(call, quotes=quotes, detail=scrub(call.detail), raw="")


def _is_ours(_: logging.LogRecord) -> bool:
    """A model client's notices repeat the provider's errors, which could quote the input."""
    return not _is_asking.get()
