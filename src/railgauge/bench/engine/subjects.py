"""What is being measured. A chat model serves any task that can word its questions."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from time import perf_counter
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.runner import Batched, Checker, Concurrent
from railgauge.models import connect
from railgauge.models.chat import Prompt, Reply
from railgauge.models.prices import PriceList
from railgauge.models.spec import ModelSpec

Opened = AbstractContextManager[Checker[Any, Any]]


class Subject:
    name: str

    def describe(self) -> dict[str, Any]:
        """The subject's part of a journal's `run`."""
        raise NotImplementedError

    def check_ready(self) -> None:
        """Raise if the subject could not be opened, before any other has spent money."""

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        """A copy on another machine makes its own guard, which may hold what cannot be pickled."""
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }


@dataclass(frozen=True)
class Wording:
    """How a task puts a work item to a chat model, and reads the reply."""

    prompt: Callable[[Any], Prompt]
    read: Callable[[Any, Reply], Any]
    prompt_hash: str
    reply_tokens: int
    """A guess at the visible reply. Reasoning can be many times more."""


class ChatModel(Subject):
    def __init__(self, spec: ModelSpec, wording: Wording) -> None:
        self.name = spec.name
        self.spec = spec
        self.wording = wording
        self.prices = PriceList(spec)

    def describe(self) -> dict[str, Any]:
        return {
            "settings": self.spec.settings(),
            "environment": self.spec.environment(),
            "prompt_hash": self.wording.prompt_hash,
        }

    def check_ready(self) -> None:
        connect.check_ready(self.spec)

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        if self.spec.backend:
            return self._open_client(portal, batch_size)
        return self._open_engine(batch_size)

    def _read(self, item: Any, reply: Reply, started: float) -> Any:
        reply = replace(self.prices.priced(reply), seconds=perf_counter() - started)
        return self.wording.read(item, reply)

    @contextmanager
    def _open_client(self, portal: BlockingPortal, size: int) -> Iterator[Checker[Any, Any]]:
        client = connect.open_client(self.spec, size)

        async def check(item: Any) -> Any:
            started = perf_counter()
            return self._read(item, await client.complete(self.wording.prompt(item)), started)

        try:
            yield Concurrent(check, size, client.halt)
        finally:
            portal.call(client.close)

    @contextmanager
    def _open_engine(self, size: int) -> Iterator[Checker[Any, Any]]:
        engines = [connect.open_engine(self.spec)]

        def check(items: Sequence[Any], save: Callable[[Any, Any], None]) -> None:
            started = perf_counter()

            def emit(position: int, reply: Reply) -> None:
                save(items[position], self._read(items[position], reply, started))

            engines[0].generate([self.wording.prompt(item) for item in items], emit)

        try:
            yield Batched(check, max(size, self.spec.vllm.max_num_seqs or 0))
        finally:
            engines.clear()  # The next model needs the memory.
            gc.collect()
