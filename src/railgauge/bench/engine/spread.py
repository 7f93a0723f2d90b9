"""A subject that runs on a Ray cluster: each actor opens it once, and runs the usual runner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from anyio.from_thread import BlockingPortal, start_blocking_portal

from railgauge.bench.engine.runner import Batched, Checker, run
from railgauge.bench.engine.subjects import ChatModel, Subject
from railgauge.cluster.connection import Address, check_cluster, connected
from railgauge.cluster.ledger import KILLER
from railgauge.errors import RailgaugeError
from railgauge.keys import learn_environment, read_key, scrub
from railgauge.models.chat import Outcome
from railgauge.notices import count, notice

if TYPE_CHECKING:
    from railgauge.cluster.actors import Station

Save = Callable[[Any, Any], None]


class Spread(Subject):
    """It describes itself as the subject does, so a run can be resumed with or without Ray.

    `model` is what the subject was made from, and `answer` the task's type of answer.
    """

    def __init__(
        self, subject: Subject, model: Any, address: Address, answer: Callable[..., Any]
    ) -> None:
        self._subject = subject
        self._entry = model if isinstance(model, Mapping) else {}
        self._spec = subject.spec if isinstance(subject, ChatModel) else None
        self._is_served = bool(self._spec and self._spec.backend)
        self._address = address
        self._killed = answer(Outcome.ERROR, detail=KILLER)

    @property
    def name(self) -> str:  # type: ignore[override]
        return self._subject.name

    def describe(self) -> dict[str, Any]:
        return self._subject.describe()

    def check_ready(self) -> None:
        """A model's folder need only be on the nodes that load it."""
        check_cluster(self._address)
        if self._is_served:
            self._subject.check_ready()

    @contextmanager
    def open(self, portal: BlockingPortal, batch_size: int) -> Iterator[Checker[Any, Any]]:
        """One process can fill a provider's rate limit, and then no key has to travel."""
        if self._is_served or self.describe()["settings"]["type"] == "baseline":
            notice(f"{self.name} loads no model here, so it runs in this process and not on Ray.")
            with self._subject.open(portal, batch_size) as checker:
                yield checker
            return
        with connected(self._address):
            yield Batched(partial(self._check, batch_size), 2**62)

    def _check(self, batch_size: int, items: Sequence[Any], save: Save) -> None:
        from railgauge.cluster.pool import Pool

        opener = partial(_station, self._subject, batch_size, self._entry.get("api_key_env"))
        pool = Pool(items, save, lambda item: save(item, self._killed))
        pool.run(opener, gpus=self._gpus(), most=ceil(len(items) / batch_size))

    def _gpus(self) -> int:
        from railgauge.cluster.nodes import places

        settings, device = self.describe()["settings"], str(self._entry.get("device") or "auto")
        is_light = settings["type"] in ("scanner", "auditor") and not settings.get("nli")
        if is_light or not device.startswith(("auto", "cuda")):
            return 0
        wanted = (self._spec.vllm.tensor_parallel_size if self._spec else None) or 1
        if places(wanted):
            return wanted
        if device != "auto" or wanted > 1:
            raise RailgaugeError(f"No node of the cluster has {count(wanted, 'GPU')}.")
        return 0


@contextmanager
def _station(subject: Subject, batch_size: int, key_variable: Any) -> Iterator["Station"]:
    """Runs in an actor. Its node may have keys that the driver does not know, and cannot mask."""
    from railgauge.cluster.actors import Station

    learn_environment()
    read_key(str(key_variable))
    subject.check_ready()
    with start_blocking_portal() as portal, subject.open(portal, batch_size) as checker:

        def check(items: Sequence[Any], save: Save) -> None:
            groups = [[item] for item in items]
            run(groups, checker, lambda item, answer: save(item, _scrubbed(answer)), portal)

        yield Station(check, max(batch_size, checker.size if isinstance(checker, Batched) else 0))


def _scrubbed(value: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        own = [one.name for one in fields(value) if one.init]
        return replace(value, **{name: _scrubbed(getattr(value, name)) for name in own})
    if isinstance(value, Mapping):
        return {key: _scrubbed(inner) for key, inner in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(_scrubbed, value))
    return scrub(value) if type(value) is str else value
