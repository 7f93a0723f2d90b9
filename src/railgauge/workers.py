"""Maps a function over a stream in order, on several processes once the stream proves long."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing import parent_process
from signal import SIG_IGN, SIGINT, signal
from threading import Thread
from typing import TypeVar

from railgauge.errors import RailgaugeError

T = TypeVar("T")
R = TypeVar("R")
BATCH_SIZE = 250_000
OVERHEAD = 200
"""Characters that take as long to scan as an empty text does."""


def in_batches(
    function: Callable[[T], R], items: Iterable[T], size: Callable[[T], int], workers: int
) -> Iterator[R]:
    if workers <= 1:
        yield from map(function, items)
        return
    batches = _batches(items, size)
    for batch in islice(batches, 1):
        yield from map(function, batch)
    waiting: deque[Future[list[R]]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=_start)  # Processes start with the first task.
    try:
        for batch in batches:
            waiting.append(pool.submit(_map, function, batch))
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()
    except BrokenProcessPool:
        raise RailgaugeError(
            "A worker process died, perhaps for lack of memory. Try fewer workers."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start() -> None:
    """Ctrl-C is left to the parent. If that is killed, a worker would wait for work for ever."""
    signal(SIGINT, SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _map(function: Callable[[T], R], batch: list[T]) -> list[R]:
    return [function(item) for item in batch]


def _batches(items: Iterable[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    batch: list[T] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item) + OVERHEAD
        if total >= BATCH_SIZE:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
