"""Spreads items over actors, and sees that each gets one outcome, whichever actors die."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import ray
from ray import cloudpickle
from ray.exceptions import RayError, RayTaskError

from railgauge.cluster.actors import Mailbox, Opener, Worker
from railgauge.cluster.connection import cause_of
from railgauge.cluster.ledger import STRIKES
from railgauge.cluster.nodes import Place, beside_driver, places
from railgauge.cluster.parcels import Parcel
from railgauge.errors import RailgaugeError, StopRun
from railgauge.notices import count, notice

PARTS = 8
"""A dead worker's batch is cut into as many. Each further death costs a loading of the model."""
LOADS = 3
TICK, CENSUS, PATIENCE, FAREWELL = 0.05, 1.0, 30.0, 30.0


@dataclass
class _Actor:
    handle: Any
    call: Any
    """What it is doing, or None."""
    size: int = 0
    """Of its batches, once it has loaded."""
    batch: list[int] = field(default_factory=list)


class Pool:
    """`save` runs on the caller's thread, once an item. `give_up` takes its place for a killer."""

    def __init__(
        self,
        items: Sequence[Any],
        save: Callable[[Any, Any], None],
        give_up: Callable[[Any], None],
    ) -> None:
        self._items, self._save, self._give_up = items, save, give_up
        self._left = set(range(len(items)))
        self._fresh = deque(range(len(items)))
        self._again: deque[list[int]] = deque()
        self._strikes = Counter[int]()
        self._failed_loads = Counter[Place]()
        self._said: set[str] = set()
        self._actors: dict[Place, _Actor] = {}
        self._mail: Any = None

    def run(self, opener: Opener, *, gpus: int, most: int) -> None:
        """With at most `most` actors, of `gpus` GPUs each."""
        self._parcel = ray.put(Parcel(opener))
        self._mailbox: Any = ray.remote(Mailbox).options(**beside_driver()).remote()
        counted, active = -math.inf, time.monotonic()
        try:
            while self._left:
                if time.monotonic() - counted > CENSUS:
                    self._staff(places(gpus), most)
                    counted = time.monotonic()
                self._step()
                if any(actor.size for actor in self._actors.values()):
                    active = time.monotonic()
                elif time.monotonic() - active > PATIENCE:
                    need = count(gpus, "free GPU") if gpus else "all its CPUs free"
                    self._say(f"The actors are still loading, or waiting for a node with {need}.")
        finally:
            self._dismiss()

    def _staff(self, available: list[Place], most: int) -> None:
        """Nodes come and go during a run."""
        for place in self._actors.keys() - set(available):
            self._bury(place)
        for place in available:
            is_needed = (self._fresh or self._again) and len(self._actors) < most
            if is_needed and place not in self._actors:
                handle: Any = ray.remote(Worker).options(**place.options()).remote(self._mailbox)
                self._actors[place] = _Actor(handle, handle.load.remote(self._parcel))

    def _step(self) -> None:
        for actor in self._actors.values():
            if not actor.call and (batch := self._next_batch(actor.size)):
                actor.batch = batch
                actor.call = actor.handle.check.remote({n: self._items[n] for n in batch})
        calls = {actor.call: place for place, actor in self._actors.items() if actor.call}
        if not calls:
            return time.sleep(TICK)
        ended, _ = ray.wait(list(calls), timeout=TICK)
        self._read_mail()
        for call in ended:
            self._hear_from(calls[call])
        return None

    def _next_batch(self, size: int) -> list[int]:
        if self._again:
            return [position for position in self._again.popleft() if position in self._left]
        return [self._fresh.popleft() for _ in range(min(size, len(self._fresh)))]

    def _read_mail(self) -> None:
        """After Ctrl-C in here, the same letters are read again."""
        self._mail = self._mail or self._mailbox.empty.remote()
        for position, content in ray.get(self._mail):
            if position is None:
                self._say(content)
            elif position in self._left:  # An actor that was taken for dead may still answer.
                self._left.remove(position)
                self._save(self._items[position], cloudpickle.loads(content))
        self._mail = None

    def _hear_from(self, place: Place) -> None:
        actor = self._actors[place]
        try:
            reply = ray.get(actor.call)
        except RayError as error:
            self._failed_loads[place] += not actor.size
            if isinstance(error, RayTaskError) or self._failed_loads[place] >= LOADS:
                raise StopRun(f"No actor can work on {place.host}. {cause_of(error)}") from error
            return self._bury(place)
        actor.call = None
        if isinstance(reply, RailgaugeError):
            raise type(reply)(f"On {place.host}: {reply}")
        if not actor.size:
            actor.size = reply
            del self._failed_loads[place]
        return self._retry(actor)

    def _bury(self, place: Place) -> None:
        actor = self._actors.pop(place)
        ray.kill(actor.handle)
        self._read_mail()
        if lost := len(self._left.intersection(actor.batch)):
            notice(f"A worker on {place.host} died, with {count(lost, 'item')} unanswered.")
        self._retry(actor)

    def _retry(self, actor: _Actor) -> None:
        """What is left of its batch goes out again in parts, until a killer stands alone."""
        batch, actor.batch = actor.batch, []
        if not (lost := [position for position in batch if position in self._left]):
            return
        self._strikes[lost[0]] += len(batch) == 1
        if self._strikes[lost[0]] >= STRIKES:
            self._left.remove(lost[0])
            self._give_up(self._items[lost[0]])
            return
        size = math.ceil(len(lost) / PARTS)
        self._again.extend(lost[start : start + size] for start in range(0, len(lost), size))

    def _dismiss(self) -> None:
        """What has been answered is saved, however the run ends."""
        actors = self._actors.values()
        ending = [one for one in actors if one.size and not self._left.intersection(one.batch)]
        try:
            with suppress(RayError):
                self._read_mail()
                calls = [actor.handle.unload.remote() for actor in ending]
                ray.wait(calls, num_returns=len(calls), timeout=FAREWELL)
                self._read_mail()
        finally:
            for handle in [*(actor.handle for actor in actors), self._mailbox]:
                ray.kill(handle)

    def _say(self, text: str) -> None:
        """Once, though every actor says it."""
        if text not in self._said:
            self._said.add(text)
            notice(text)
