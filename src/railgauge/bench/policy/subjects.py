"""Custom guards and baselines, as subjects of the policy task."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.runner import Batched
from railgauge.bench.engine.subjects import Opened, Subject
from railgauge.bench.policy.baselines import BASELINES
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.guard_checker import Save, open_guard
from railgauge.bench.policy.records import Item
from railgauge.errors import RailgaugeError, describe
from railgauge.keys import read_key
from railgauge.policy.registry import find_loader
from railgauge.policy.replies import Answer


class Guard(Subject):
    """A guard that the caller passed, or one to be made from a config entry when its turn comes."""

    def __init__(
        self, per_rule: bool, guard: Any = None, entry: dict[str, Any] | None = None
    ) -> None:
        self._per_rule = per_rule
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

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        made_here = self._entry is not None
        return open_guard(
            self._guard, portal, per_rule=self._per_rule, size=batch_size, made_here=made_here
        )


class Baseline(Subject):
    def __init__(self, name: str, dataset: Sequence[Case]) -> None:
        self._dataset = dataset
        self.name = name

    def describe(self) -> dict[str, Any]:
        return {"settings": {"type": "baseline"}}

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        predict = BASELINES[self.name](self._dataset)

        def check(items: Sequence[Item], save: Save) -> None:
            cases = {item.case.id: item.case for item in items}
            flagged = {key: tuple(sorted(predict(case))) for key, case in cases.items()}
            for item in items:
                save(item, Answer(violated=flagged[item.case.id]))

        return nullcontext(Batched(check, batch_size))
