"""Maps a function over a stream in order, on several processes once the stream proves long."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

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
    # Processes start with the first task. Ctrl-C is left to this one.
    with ProcessPoolExecutor(workers, initializer=signal, initargs=(SIGINT, SIG_IGN)) as pool:
        for batch in batches:
            waiting.append(pool.submit(_map, function, batch))
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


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
