"""Chat and decision models, as they answer compiled questions."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.compiled.records import Item
from railgauge.bench.engine.runner import Batched, Checker, Concurrent
from railgauge.bench.engine.subjects import ChatModel, Opened, Wording
from railgauge.models import connect
from railgauge.models.spec import ModelSpec
from railgauge.policy.checking.answers import Answers, for_decider
from railgauge.policy.checking.questions import Asking


class Answering(ChatModel):
    """`unanswered` gives an item's questions, less those that a stopped run has paid for."""

    def __init__(
        self,
        spec: ModelSpec,
        wording: Wording,
        run: dict[str, Any],
        unanswered: Callable[[Item], Asking],
    ) -> None:
        super().__init__(spec, wording)
        self._run = run
        self._unanswered = unanswered

    def describe(self) -> dict[str, Any]:
        """Votes and threshold are no settings: a run may be resumed with more, or another."""
        own = super().describe()
        own["settings"]["group_size"] = self._run["group_size"]
        return own | {"threshold": self._run["threshold"]}

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        if self.spec.type != "decision":
            return super().open(portal, batch_size)
        return self._open_served(portal, batch_size) if self.spec.backend else self._open_local()

    @contextmanager
    def _open_served(self, portal: BlockingPortal, size: int) -> Iterator[Checker[Any, Any]]:
        decider = connect.open_decider(self.spec, size)

        async def check(item: Item) -> Answers:
            asking, started = self._unanswered(item), perf_counter()
            decisions = await decider.decide(for_decider(asking))
            return Answers.decided(asking, decisions, perf_counter() - started)

        try:
            yield Concurrent(check, size, decider.halt)
        finally:
            portal.call(decider.close)

    @contextmanager
    def _open_local(self) -> Iterator[Checker[Any, Any]]:
        deciders = [connect.open_local_decider(self.spec)]

        def check(items: Sequence[Item], save: Callable[[Item, Answers], None]) -> None:
            asking, started = self._unanswered(items[0]), perf_counter()
            decisions = deciders[0].decide(for_decider(asking))
            save(items[0], Answers.decided(asking, decisions, perf_counter() - started))

        try:
            yield Batched(check, 1)
        finally:
            deciders.clear()  # The next model needs the memory.
            gc.collect()
