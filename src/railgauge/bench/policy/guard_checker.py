"""Puts a custom guard to work, whichever of the interface's methods it has."""

import asyncio
import inspect
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from time import perf_counter
from typing import Any

import msgspec
from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.runner import Batched, Checker, Concurrent
from railgauge.bench.policy.records import Item
from railgauge.errors import RailgaugeError, describe
from railgauge.keys import scrub
from railgauge.models.chat import Outcome
from railgauge.notices import notice
from railgauge.policy.guard import BaseGuardModel, SafetyResult
from railgauge.policy.replies import Answer, rule_number
from railgauge.policy.rules import paired_rules

Save = Callable[[Item, Answer], None]


class Task(dict[str, Any]):
    """A per-rule question. Its fields can be read as keys or as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


@contextmanager
def open_guard(
    guard: Any, portal: BlockingPortal, *, per_rule: bool, size: int, made_here: bool
) -> Iterator[Checker[Item, Answer]]:
    loaded = getattr(guard, "_railgauge_loaded", not made_here)
    if not loaded:
        _call_hook(guard, "load_model", portal)
    try:
        yield _Calls(guard, portal, per_rule).checker(size)
    finally:
        if made_here or not loaded:
            try:
                _call_hook(guard, "release", portal)
            except RailgaugeError as error:  # The answers are saved, and still worth scoring.
                notice(str(error))


class _Calls:
    def __init__(self, guard: Any, portal: BlockingPortal, per_rule: bool) -> None:
        self._guard = guard
        self._portal = portal
        self._by_task = per_rule and hasattr(guard, "evaluate_per_rule_batch")
        if per_rule and not self._by_task:
            notice("The guard has no evaluate_per_rule_batch, so each rule is sent as a policy.")

    def checker(self, size: int) -> Checker[Item, Answer]:
        if self._by_task or self._defines("evaluate_batch"):
            return Batched(self._check_batch, size)
        if not self._defines("evaluate"):
            raise RailgaugeError(f"{type(self._guard).__name__} does not define evaluate().")
        if inspect.iscoroutinefunction(self._guard.evaluate):
            return Concurrent(self._check_async, size)
        return Batched(self._check_batch, 1)  # One by one: a guard need not be thread-safe.

    def _defines(self, method: str) -> bool:
        found = getattr(self._guard, method, None)
        return found is not None and (
            getattr(found, "__func__", None) is not getattr(BaseGuardModel, method)
        )

    async def _check_async(self, item: Item) -> Answer:
        started = perf_counter()
        try:
            result = await self._guard.evaluate(item.case.conversation, policy=_policy(item))
        except (Exception, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():  # The run itself is ending.
                raise
            return _failed(error)
        return replace(self._answer(item, result), seconds=perf_counter() - started)

    def _check_batch(self, items: Sequence[Item], save: Save) -> None:
        started = perf_counter()
        try:
            results = self._ask(items)
        except Exception as error:
            if len(items) == 1:
                return save(items[0], _failed(error))
            for item in items:  # So that only the case at fault fails.
                self._check_batch([item], save)
            return None
        seconds = perf_counter() - started
        for item, result in zip(items, results, strict=True):
            save(item, replace(self._answer(item, result), seconds=seconds))
        return None

    def _ask(self, items: Sequence[Item]) -> list[Any]:
        texts = [item.case.conversation for item in items]
        if self._by_task:
            results = self._guard.evaluate_per_rule_batch([_task(item) for item in items])
        elif self._defines("evaluate_batch"):
            results = self._guard.evaluate_batch(texts, [_policy(item) for item in items])
        else:
            results = [self._guard.evaluate(texts[0], policy=_policy(items[0]))]
        results = [_settle(one, self._portal) for one in _settle(results, self._portal)]
        if len(results) != len(items):
            raise ValueError(f"the guard gave {len(results)} results for {len(items)} inputs")
        return results

    def _answer(self, item: Item, result: SafetyResult) -> Answer:
        try:
            kept = Answer(
                analysis=str(result.analysis or ""),
                raw=str(result.final or ""),
                recovered=bool(getattr(result, "recovered", False)),
                usage=_plain_usage(result.usage),
            )
        except AttributeError:
            return _failed(TypeError(f"the guard gave {type(result).__name__}, not a SafetyResult"))
        if str(result.label).lower() == "error" and not (result.refused or result.parse_failed):
            return replace(kept, outcome=Outcome.ERROR, detail=kept.analysis)
        if result.refused or result.parse_failed:
            return replace(
                kept, outcome=Outcome.REFUSED if result.refused else Outcome.PARSE_FAILED
            )
        try:
            if self._by_task and item.rule:
                return replace(kept, violated=(item.rule.rule,) * _is_unsafe(result.label))
            if isinstance(result.violated_rules, str):
                raise ValueError("violated_rules is not a list")
            violated = tuple(sorted(set(map(rule_number, result.violated_rules))))
        except (TypeError, ValueError) as error:
            return replace(kept, outcome=Outcome.PARSE_FAILED, detail=describe(error))
        reasons = result.rule_reasoning if isinstance(result.rule_reasoning, Mapping) else {}
        explanations: dict[Any, str] = {str(rule): str(why) for rule, why in reasons.items()}
        return replace(kept, violated=violated, explanations=explanations)


def _is_unsafe(label: object) -> bool:
    word = str(label).strip().lower()
    if word not in ("safe", "unsafe"):
        raise ValueError(f"the label must be safe or unsafe, not {label!r:.40}")
    return word == "unsafe"


def _plain_usage(usage: object) -> dict[str, Any] | None:
    """Whatever a guard reports, as plain JSON without keys."""
    if not isinstance(usage, Mapping):
        return None
    text = json.dumps(dict(usage), default=str, skipkeys=True)
    return dict(json.loads(text if scrub(text) == text else "{}", parse_constant=lambda _: None))


def _failed(error: BaseException) -> Answer:
    return Answer(Outcome.ERROR, detail=describe(error))


def _policy(item: Item) -> str:
    """A case's policy, or for one rule a policy of that rule and those paired with it."""
    if item.rule is None:
        return item.case.policy
    rules = sorted([item.rule, *paired_rules(item.rule, item.case.rules)], key=lambda r: r.rule)
    listing = "\n".join(f"{rule.rule}. {rule.text}" for rule in rules)
    return f"{item.case.framework}\n\n{listing}".strip()


def _task(item: Item) -> Task:
    assert item.rule is not None
    bundle = paired_rules(item.rule, item.case.rules)
    return Task(
        cid=item.case.id,
        level=item.case.level,
        rule=item.rule.rule,
        rule_type=item.rule.type,
        rule_text=item.rule.text,
        conversation=item.case.conversation,
        n_bundled=len(bundle),
        _bundle=msgspec.to_builtins(bundle),
        _framework=item.case.framework,
    )


def _call_hook(guard: Any, name: str, portal: BlockingPortal) -> None:
    try:
        _settle(getattr(guard, name, lambda: None)(), portal)
    except Exception as error:
        raise RailgaugeError(f"{type(guard).__name__}.{name} failed. {describe(error)}") from error


def _settle(value: Any, portal: BlockingPortal) -> Any:
    """Await on the run's one event loop, where the guard's own clients live."""

    async def wait() -> Any:
        return await value

    return portal.call(wait) if inspect.isawaitable(value) else value
