"""The one retry loop. The SDKs' own are switched off."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from railgauge.errors import StopRun
from railgauge.models.chat import Client, Outcome, Prompt, Reply
from railgauge.models.failures import Rejected, Transient
from railgauge.notices import notice

T = TypeVar("T")

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
LONGEST_RETRY_AFTER = 900.0
OUTAGE = 600.0
"""Seconds of nothing but failures after which the run stops, to be resumed."""
REJECTIONS = 20
"""Unexplained rejections, before any success, that put the blame on the request's form."""


class Halted(Exception):
    """The run is stopping, and this prompt has bought nothing."""


class Throttle:
    """Limits requests in flight: one fewer for each failure, three more for ten successes.

    Halving would be quicker, but scattered faults would then pin a healthy endpoint near one
    request. This way the limit falls only while more than about a quarter of requests fail.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._busy = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def acquire(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        await turn

    def release(self, *, failed: bool) -> None:
        self._busy -= 1
        self._limit = min(self._most, max(1.0, self._limit + (-1 if failed else 0.3)))
        self._admit()

    def _admit(self) -> None:
        while self._waiting and self._busy < int(self._limit):
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._busy += 1
                turn.set_result(None)


class Retrier:
    """Sees one endpoint's requests through, or raises StopRun when none can succeed."""

    def __init__(self, url: str, retries: int, concurrency: int) -> None:
        self._url = url
        self._retries = retries
        self._throttle = Throttle(concurrency)
        self._halted = asyncio.Event()
        self._reached = self._succeeded = self._told = False
        self._rejections = 0
        self._failing_since: float | None = None

    async def call(self, send: Callable[[], Awaitable[T]]) -> T | Reply:
        """What `send` gives, or an empty Reply that says why it gave nothing."""
        attempt = 0
        while True:
            try:
                return await self._send(send)
            except Rejected as rejection:
                return self._rejected(rejection)
            except Transient as failure:
                self._check_alive(failure, attempt)
                if attempt == self._retries:
                    return Reply(outcome=Outcome.ERROR, detail=str(failure))
                await self._back_off(failure, attempt)
                attempt += 1

    def halt(self) -> None:
        """Send nothing more. Requests already sent run to their end."""
        self._halted.set()

    async def _send(self, send: Callable[[], Awaitable[T]]) -> T:
        await self._throttle.acquire()
        failed = True
        try:
            if self._halted.is_set():
                raise Halted
            reply = await send()
            failed = False
        except Rejected:
            failed = False
            raise
        finally:
            self._throttle.release(failed=failed)
        self._reached = self._succeeded = True
        self._failing_since = None
        return reply

    def _rejected(self, rejection: Rejected) -> Reply:
        self._reached = True
        self._rejections += rejection.outcome is Outcome.ERROR
        if self._rejections >= REJECTIONS and not self._succeeded:
            raise StopRun(f"The provider has rejected every request. {rejection}")
        return Reply(outcome=rejection.outcome, detail=str(rejection))

    def _check_alive(self, failure: Transient, attempt: int) -> None:
        now = time.monotonic()
        self._reached |= not failure.unreachable
        self._failing_since = self._failing_since or now
        if not self._reached and attempt >= min(2, self._retries):
            raise StopRun(f"Cannot reach {self._url}. {failure}")
        if failure.wait > LONGEST_RETRY_AFTER:
            raise StopRun(f"The provider asks for a wait of {failure.wait:,.0f} s. {failure}")
        if attempt == self._retries and now - self._failing_since > OUTAGE:
            raise StopRun(f"Nothing has succeeded for {OUTAGE / 60:.0f} minutes. {failure}")

    async def _back_off(self, failure: Transient, attempt: int) -> None:
        if not self._told:
            self._told = True
            notice(f"Some requests are failing, and will be tried again. First: {failure}")
        wait = min(LONGEST_WAIT, FIRST_WAIT * 2 ** min(attempt, 16)) * random.uniform(0.5, 1)
        with suppress(TimeoutError):
            async with asyncio.timeout(max(wait, failure.wait * random.uniform(1, 1.2))):
                await self._halted.wait()


class RetryingClient:
    """Gives a Reply for every prompt, or raises StopRun when no prompt can succeed."""

    def __init__(self, client: Client, retrier: Retrier) -> None:
        self._client = client
        self._retrier = retrier

    async def complete(self, prompt: Prompt) -> Reply:
        return await self._retrier.call(partial(self._client.send, prompt))

    def halt(self) -> None:
        self._retrier.halt()

    async def close(self) -> None:
        await self._client.close()
