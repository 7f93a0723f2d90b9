"""Scans of one short text, which cost less than a trip to a worker.

Those that arrive together are scanned together: that halves their time, as the scanner stays in the
processor's cache, and lets them share one trip, which puts the other cores to use.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from railgauge.rag.safety.scanner import Scanner
from railgauge.server import jobs
from railgauge.server.faults import Fault
from railgauge.server.jobs import Reply
from railgauge.server.pool import Pool

TINY = 8_000
"""Bytes. A text of this size takes milliseconds at worst."""
FEW, GROUP = 4, 16
MOST_AWAY = 16
"""Groups with the workers. Beyond that the server scans too, and so accepts requests slower."""


@dataclass
class _Group:
    bodies: list[bytes] = field(default_factory=list)
    outcomes: list[Reply | Fault] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)


class TinyScans:
    def __init__(self, scanner: Scanner, pool: Pool, is_pool_busy: Callable[[], bool]) -> None:
        self._scanner = scanner
        self._pool = pool
        self._is_pool_busy = is_pool_busy
        self._open: _Group | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def scan(self, body: bytes) -> Reply:
        if not (group := self._open) or len(group.bodies) == GROUP:
            group = self._open = _Group()
            task = asyncio.create_task(self._run(group))  # After the requests that are ready now.
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        place = len(group.bodies)
        group.bodies.append(body)
        await group.done.wait()
        if isinstance(outcome := group.outcomes[place], Fault):
            raise outcome.copy()
        return outcome

    async def _run(self, group: _Group) -> None:
        if self._open is group:
            self._open = None
        bodies = group.bodies
        try:
            if len(bodies) < FEW or len(self._tasks) > MOST_AWAY or self._is_pool_busy():
                group.outcomes = jobs.scan_each(self._scanner, bodies)
            else:
                group.outcomes = await self._pool.run(jobs.scan_each, bodies)
        except Fault as fault:
            group.outcomes = [fault.copy()] * len(bodies)
        finally:
            group.done.set()
