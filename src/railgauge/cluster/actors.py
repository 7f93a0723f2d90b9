"""The actors of a run: each holds one open checker, and posts its outcomes to the driver's node."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from typing import Any, NamedTuple

import ray
from ray import cloudpickle

from railgauge.cluster.parcels import Parcel, portable
from railgauge.errors import RailgaugeError


class Station(NamedTuple):
    """An open checker. `check(items, save)` calls `save(item, outcome)` for each item."""

    check: Callable[[Sequence[Any], Callable[[Any, Any], None]], None]
    size: int
    """Of a batch."""


Opener = Callable[[], AbstractContextManager[Station]]


class Letter(NamedTuple):
    """An item's pickled outcome, or with no position, a notice."""

    position: int | None
    content: Any


class Mailbox:
    def __init__(self) -> None:
        self._letters: list[Letter] = []

    def post(self, letter: Letter) -> None:
        self._letters.append(letter)

    def empty(self) -> list[Letter]:
        letters, self._letters = self._letters, []
        return letters


class Worker(logging.Handler):
    """Errors are returned, so that one raised from a call means that the process has gone."""

    def __init__(self, mailbox: Any) -> None:
        super().__init__()
        self._mailbox = mailbox
        self._stack = ExitStack()
        logging.getLogger("railgauge").addHandler(self)

    def load(self, parcel: Parcel[Opener]) -> int | RailgaugeError:
        try:
            self._station = self._stack.enter_context(parcel.open()())
        except Exception as error:
            return portable(error)
        return self._station.size

    def check(self, batch: dict[int, Any]) -> RailgaugeError | None:
        positions = {id(item): position for position, item in batch.items()}

        def save(item: Any, outcome: Any) -> None:
            content = cloudpickle.dumps(outcome)  # type: ignore[no-untyped-call]
            self._post(Letter(positions[id(item)], content))

        try:
            self._station.check(list(batch.values()), save)
        except Exception as error:
            return portable(error)
        return None

    def unload(self) -> None:
        self._stack.close()

    def emit(self, record: logging.LogRecord) -> None:
        self._post(Letter(None, record.getMessage()))

    def _post(self, letter: Letter) -> None:
        """Waits, so that the outcome has left this process before the next item can end it."""
        ray.get(self._mailbox.post.remote(letter))
