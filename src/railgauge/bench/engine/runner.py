"""The one runner: it takes work items, calls a checker, and saves each outcome as it arrives."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.schedule import Schedule
from railgauge.models.retry import Halted
from railgauge.notices import count, notice

T = TypeVar("T")
R = TypeVar("R")
UNATTENDED_GRACE = 5.0


@dataclass(frozen=True)
class Concurrent(Generic[T, R]):
    """A checker that waits on others. `halt` tells it to start no further request."""

    check: Callable[[T], Awaitable[R]]
    in_flight: int
    halt: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Batched(Generic[T, R]):
    """A checker that blocks. It calls `save(item, outcome)` for each item, as early as it can."""

    check: Callable[[Sequence[T], Callable[[T, R], None]], None]
    size: int


Checker = Concurrent[T, R] | Batched[T, R]


def run(
    groups: Sequence[Sequence[T]],
    checker: Checker[T, R],
    save: Callable[[T, R], None],
    portal: BlockingPortal,
) -> None:
    """Blocking checkers run on this thread, and concurrent ones on the portal's event loop.

    That leaves this thread to hear Ctrl-C, and works where the caller has a loop running already.
    """
    if isinstance(checker, Batched):
        items = [item for group in groups for item in group]
        for start in range(0, len(items), checker.size):
            checker.check(items[start : start + checker.size], save)
        return
    pool = _Pool(groups, checker, save)
    future = portal.start_task_soon(pool.run)
    try:
        _wait(future)
    except KeyboardInterrupt:
        portal.call(pool.stop)
        _drain(future, pool.busy)
        raise
    future.result()
    if pool.failure:
        raise pool.failure


class _Pool(Generic[T, R]):
    def __init__(
        self, groups: Sequence[Sequence[T]], checker: Concurrent[T, R], save: Callable[[T, R], None]
    ) -> None:
        self._schedule = Schedule(groups, checker.in_flight)
        self._workers = min(checker.in_flight, sum(map(len, groups)))
        self._checker = checker
        self._save = save
        self.busy = 0
        self.failure: BaseException | None = None

    async def run(self) -> None:
        async with asyncio.TaskGroup() as workers:
            for _ in range(self._workers):
                workers.create_task(self._work())
                await asyncio.sleep(0)  # The first requests leave while later ones are being built.

    def stop(self) -> None:
        self._schedule.close()
        self._checker.halt()

    async def _work(self) -> None:
        while turn := await self._schedule.next():
            self.busy += 1
            try:
                with suppress(Halted):
                    self._save(turn.item, await self._checker.check(turn.item))
            except (Exception, KeyboardInterrupt, SystemExit) as error:
                # The other workers finish their calls: those answers are paid for.
                self.failure = self.failure or error
                self.stop()
            finally:
                self.busy -= 1
                self._schedule.done(turn)


def _wait(future: Future[None]) -> None:
    while not future.done():
        wait([future], timeout=0.2)  # An endless wait cannot be interrupted on Windows.


def _drain(future: Future[None], busy: int) -> None:
    """After Ctrl-C, save what is in flight. Only a person can choose to wait for long."""
    try:
        if not wait([future], timeout=0.2).done:
            notice(f"Stopping. Waiting for {count(busy, 'call')} in flight; Ctrl-C abandons them.")
            if sys.stderr.isatty():
                _wait(future)
            wait([future], timeout=UNATTENDED_GRACE)
    finally:
        future.cancel()
