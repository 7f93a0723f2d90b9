"""Orders work so that a provider's prefix cache is warm."""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Turn(NamedTuple, Generic[T]):
    item: T
    followers: Sequence[T]


class Schedule(Generic[T]):
    """Hands out groups of items whose prompts start alike.

    A group's first item goes alone, because a prefix is cached only once a request for it has been
    served. Few groups are open at a time, so that the rest follow before the cache forgets.
    """

    def __init__(self, groups: Iterable[Sequence[T]], concurrency: int) -> None:
        self._groups = deque(group for group in groups if group)
        self._ready: deque[T] = deque()
        self._backlog = 0
        self._enough = 2 * concurrency
        self._changed = asyncio.Event()

    async def next(self) -> Turn[T] | None:
        """The next item, or None at the end. Pass each turn to `done` afterwards."""
        while self._groups or self._backlog:
            if self._groups and self._backlog < self._enough:
                group = self._groups.popleft()
                self._backlog += len(group) - 1
                return Turn(group[0], group[1:])
            if self._ready:
                self._backlog -= 1
                return Turn(self._ready.popleft(), ())
            self._changed.clear()
            await self._changed.wait()
        return None

    def done(self, turn: Turn[T]) -> None:
        if turn.followers:
            self._ready.extend(turn.followers)
            self._changed.set()

    def close(self) -> None:
        self._groups.clear()
        self._backlog = 0
        self._changed.set()
