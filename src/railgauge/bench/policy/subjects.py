"""What is being measured: a chat model, a custom guard or a baseline, behind one interface."""

import gc
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.runner import Batched, Checker, Concurrent
from railgauge.bench.policy.baselines import BASELINES
from railgauge.bench.policy.dataset import Source
from railgauge.bench.policy.guard_checker import Save, open_guard
from railgauge.bench.policy.records import Item
from railgauge.errors import RailgaugeError, describe
from railgauge.keys import read_key
from railgauge.models import connect
from railgauge.models.chat import Prompt, Reply
from railgauge.models.prices import PriceList
from railgauge.models.spec import ModelSpec, make_spec
from railgauge.policy.prompts import Templates
from railgauge.policy.registry import find_loader, is_custom
from railgauge.policy.replies import Answer, read_verdict, read_violations
from railgauge.policy.rules import paired_rules

Opened = AbstractContextManager[Checker[Item, Answer]]


@dataclass(frozen=True)
class Setup:
    """What all the subjects of one call share."""

    protocol: str
    source: Source
    templates: Templates
    batch_size: int


class Subject:
    name: str

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def describe(self) -> dict[str, Any]:
        """The subject's part of a journal's `run`."""
        raise NotImplementedError

    def check_ready(self) -> None:
        """Raise if the subject could not be opened, before any other has spent money."""

    def open(self, portal: BlockingPortal) -> Opened:
        raise NotImplementedError


class ChatModel(Subject):
    def __init__(self, setup: Setup, spec: ModelSpec) -> None:
        super().__init__(setup)
        self.name = spec.name
        self.spec = spec
        self.prices = PriceList(spec)

    def describe(self) -> dict[str, Any]:
        return {
            "settings": self.spec.settings(),
            "environment": self.spec.environment(),
            "prompt_hash": fingerprint([self.setup.templates.of(self.setup.protocol)]),
        }

    def check_ready(self) -> None:
        connect.check_ready(self.spec)

    def open(self, portal: BlockingPortal) -> Opened:
        return self._open_client(portal) if self.spec.backend else self._open_engine()

    def prompt(self, item: Item) -> Prompt:
        case, templates = item.case, self.setup.templates
        if item.rule is None:
            return templates.per_policy(case.policy, case.conversation)
        paired = paired_rules(item.rule, case.rules)
        return templates.per_rule(case.conversation, case.framework, item.rule, paired)

    def _read(self, item: Item, reply: Reply) -> Answer:
        if reply.usage and (cost := self.prices.cost(reply.usage)) is not None:
            reply = replace(reply, usage={**reply.usage, "cost_usd": cost})
        return read_verdict(reply, item.rule.rule) if item.rule else read_violations(reply)

    @contextmanager
    def _open_client(self, portal: BlockingPortal) -> Iterator[Checker[Item, Answer]]:
        client = connect.open_client(self.spec, self.setup.batch_size)

        async def check(item: Item) -> Answer:
            return self._read(item, await client.complete(self.prompt(item)))

        try:
            yield Concurrent(check, self.setup.batch_size, client.halt)
        finally:
            portal.call(client.close)

    @contextmanager
    def _open_engine(self) -> Iterator[Checker[Item, Answer]]:
        engines = [connect.open_engine(self.spec)]

        def check(items: Sequence[Item], save: Save) -> None:
            prompts = [self.prompt(item) for item in items]
            engines[0].generate(prompts, lambda n, got: save(items[n], self._read(items[n], got)))

        try:
            yield Batched(check, max(self.setup.batch_size, self.spec.vllm.max_num_seqs or 0))
        finally:
            engines.clear()  # The next model needs the memory.
            gc.collect()


class Guard(Subject):
    """A guard that the caller passed, or one to be made from a config entry when its turn comes."""

    def __init__(
        self, setup: Setup, guard: Any = None, entry: dict[str, Any] | None = None
    ) -> None:
        super().__init__(setup)
        self._entry = entry
        read_key(str((entry or {}).get("api_key_env")))  # The guard may quote it in an error.
        self._make = find_loader(entry) if entry else lambda _: guard

    @property
    def name(self) -> str:  # type: ignore[override]
        if self._entry and self._entry.get("type") and self._entry.get("name"):
            return str(self._entry["name"])
        return str(getattr(self._guard, "model_name", "") or type(self._guard).__name__)

    @cached_property
    def _guard(self) -> Any:
        try:
            return self._make(dict(self._entry or {}))
        except Exception as error:
            raise RailgaugeError(f"Cannot make the guard. {describe(error)}") from error

    def describe(self) -> dict[str, Any]:
        entry = self._entry or {}
        # Hashed, because a custom type's options are the user's own and may hold secrets.
        options = {key: entry[key] for key in entry.keys() - {"name", "type", "device"}}
        settings = {
            "type": "guard",
            "guard": entry.get("type") or type(self._guard).__qualname__,
            "options": fingerprint([options])[:16] if options else None,
        }
        return {"settings": settings}

    def open(self, portal: BlockingPortal) -> Opened:
        per_rule, size = self.setup.protocol == "per_rule", self.setup.batch_size
        made_here = self._entry is not None
        return open_guard(self._guard, portal, per_rule=per_rule, size=size, made_here=made_here)


class Baseline(Subject):
    def __init__(self, setup: Setup, name: str) -> None:
        super().__init__(setup)
        self.name = name

    def describe(self) -> dict[str, Any]:
        return {"settings": {"type": "baseline"}}

    def open(self, portal: BlockingPortal) -> Opened:
        predict = BASELINES[self.name](self.setup.source.cases)

        def check(items: Sequence[Item], save: Save) -> None:
            cases = {item.case.id: item.case for item in items}
            flagged = {key: tuple(sorted(predict(case))) for key, case in cases.items()}
            for item in items:
                save(item, Answer(violated=flagged[item.case.id]))

        return nullcontext(Batched(check, self.setup.batch_size))


def make_subject(model: Any, setup: Setup) -> Subject:
    if isinstance(model, str | os.PathLike):
        model = {"name": os.fspath(model)}
    if isinstance(model, Mapping):
        if is_custom(model):
            return Guard(setup, entry=dict(model))
        if str(model.get("name")) in BASELINES:
            return Baseline(setup, model["name"])
        return ChatModel(setup, make_spec(model))
    methods = ("evaluate", "evaluate_batch", "evaluate_per_rule_batch")
    if isinstance(model, type) or not any(hasattr(model, method) for method in methods):
        raise RailgaugeError(
            f"A model is a name, a config dict or a guard instance, not {model!r}."
        )
    return Guard(setup, guard=model)
