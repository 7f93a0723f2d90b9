"""Runs jobs in worker processes, of which the first takes small inputs only.

The standard pool cannot stop one job that runs too long, and fails every job when one process dies.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from railgauge.errors import RailgaugeError
from railgauge.rag.safety.scanner import Scanner
from railgauge.server.faults import Fault, log

T = TypeVar("T")
_BROKEN = (EOFError, OSError, RuntimeError)
"""What a pipe to a dead process raises; the last under uvloop."""


@dataclass(eq=False)
class _Job:
    call: tuple[Callable[..., Any], tuple[Any, ...]]
    is_large: bool
    is_abandoned: Callable[[], Awaitable[bool]] | None
    outcome: asyncio.Future[Any]

    def settle(self, value: object) -> None:
        if not self.outcome.done():
            self.outcome.set_result(value)


class Pool:
    def __init__(self, scanner: Scanner, size: int, timeout: float) -> None:
        self._scanner = scanner
        self._size = size
        self._timeout = timeout
        self._waiting: list[_Job] = []
        self._changed = asyncio.Event()
        self.alive = 0
        self.restarts = 0

    @property
    def is_whole(self) -> bool:
        return self.alive == self._size

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keepers = [asyncio.create_task(self._keep(at > 0)) for at in range(self._size)]
        try:
            while not self.is_whole:
                if self.restarts:
                    raise RailgaugeError("A worker process could not start.")
                self._changed.clear()
                await self._changed.wait()
            yield
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.wait(keepers)

    async def run(
        self,
        job: Callable[..., T],
        *arguments: Any,
        is_large: bool = False,
        is_abandoned: Callable[[], Awaitable[bool]] | None = None,
    ) -> T:
        """`job(scanner, *arguments)`, or a Fault. One abandoned before its turn is skipped."""
        outcome: asyncio.Future[T | Fault] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job((job, arguments), is_large, is_abandoned, outcome))
        self._changed.set()
        if isinstance(value := await outcome, Fault):
            raise value.copy()
        return value

    async def _keep(self, takes_large: bool) -> None:
        """Keeps one process at work, and replaces it whenever it ends."""
        while True:
            try:
                async with self._process() as process:
                    await self._work(process, takes_large)
                pause = 0
            except _BROKEN as error:
                log.error("A worker process could not start (%s).", type(error).__name__)
                while job := self._next(takes_large):
                    job.settle(Fault("unavailable", "Not checked: no worker could be started."))
                pause = 1
            self.restarts += 1
            self._changed.set()
            await asyncio.sleep(pause)

    @asynccontextmanager
    async def _process(self) -> AsyncIterator[Process]:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "railgauge.server.worker"),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is left to the server, which lets jobs finish.
        )
        ended = asyncio.create_task(process.wait())
        ended.add_done_callback(lambda _: self._changed.set())
        try:
            await _exchange(process, self._scanner)
            self.alive += 1
            self._changed.set()
            try:
                yield process
            finally:
                self.alive -= 1
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await ended

    async def _work(self, process: Process, takes_large: bool) -> None:
        """Returns when the process is of no more use."""
        while process.returncode is None:
            if not (job := self._next(takes_large)):
                self._changed.clear()
                await self._changed.wait()
            elif job.outcome.done() or (job.is_abandoned and await job.is_abandoned()):
                job.settle(Fault("unavailable", "Not checked: the sender has gone."))
            elif not await self._carry_out(process, job):
                return
        log.error("An idle worker process has ended, and is being replaced.")

    async def _carry_out(self, process: Process, job: _Job) -> bool:
        try:
            async with asyncio.timeout(self._timeout):
                job.settle(await _exchange(process, job.call))
            return True
        except TimeoutError:
            cause, code = f"it took more than {self._timeout:g} s", "timed_out"
        except _BROKEN:
            cause, code = "its worker process died", "checker_failed"
        log.error("An input was not checked: %s. The worker is being replaced.", cause)
        job.settle(Fault(code, f"Not checked: {cause}."))
        return False

    def _next(self, takes_large: bool) -> _Job | None:
        job = next((one for one in self._waiting if takes_large or not one.is_large), None)
        if job:
            self._waiting.remove(job)
        return job


async def _exchange(process: Process, message: object) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(pickle.dumps(message))
    size = int.from_bytes(await process.stdout.readexactly(8))
    return pickle.loads(await process.stdout.readexactly(size))
