"""The public functions of the policy guard."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from anyio.from_thread import start_blocking_portal

from railgauge.errors import RailgaugeError, StopRun
from railgauge.keys import learn_environment, scrub
from railgauge.models.chat import Outcome
from railgauge.models.decisions import total_usage
from railgauge.models.spec import BUILT_IN_TYPES, ModelSpec, entry_of, implied_type, make_spec
from railgauge.policy.checking.answerers import Answerer, open_answerer
from railgauge.policy.checking.answers import Answers, check_voting
from railgauge.policy.checking.questions import Asking, compile_askings
from railgauge.policy.checking.transcript import Conversation, transcript_of
from railgauge.policy.checking.verdicts import CheckResult, Verdicts
from railgauge.policy.parsing.policy import Policy

DEFAULT_MODEL = {"name": "Qwen/Qwen3-4B-Instruct-2507", "type": "decision"}
Model = str | Mapping[str, Any] | None
_parsed = lru_cache(maxsize=32)(Policy.parse)


def check(
    conversation: Conversation,
    policy: str | Policy,
    model: Model = None,
    *,
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
) -> CheckResult:
    """Which rules of the policy does the conversation violate?

    `conversation` is a transcript or chat messages, and `model` a name or a config dict. A call
    that fails leaves its rules undecided. RailgaugeError means that no call could succeed.
    """
    options: dict[str, Any] = {"votes": votes, "threshold": threshold, "group_size": group_size}
    with start_blocking_portal() as portal:  # This works where the caller has a loop running.
        return portal.call(partial(check_async, conversation, policy, model, **options))


async def check_async(
    conversation: Conversation,
    policy: str | Policy,
    model: Model = None,
    *,
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
) -> CheckResult:
    """As `check`."""
    check_voting(votes, threshold)
    if not isinstance(policy, str | Policy):
        raise RailgaugeError("A policy is its text, or a Policy. For a file, use Policy.load.")
    policy = _parsed(policy) if isinstance(policy, str) else policy
    transcript, spec = transcript_of(conversation), spec_of(model)
    askings = compile_askings(policy, transcript, group_size) * votes
    async with open_answerer(spec) as answerer:
        calls = await ask_all(answerer, askings)
    graded = spec.type == "decision" or votes > 1
    return result_of(policy, transcript, calls, votes, threshold, graded)


def result_of(
    policy: Policy,
    transcript: str,
    calls: list[Answers],
    votes: int,
    threshold: float,
    graded: bool,
) -> CheckResult:
    rules = Verdicts(policy, calls, votes, threshold).rules(transcript, graded=graded)
    violated, undecided = (
        tuple(rule.number for rule in rules if rule.status == status)
        for status in ("violated", "undecided")
    )
    failed = (call for call in calls if call.outcome is not Outcome.ANSWERED)
    return CheckResult(
        verdict="violated" if violated else "undecided" if undecided else "passed",
        violated=violated,
        undecided=undecided,
        rules=rules,
        failures=tuple(
            dict.fromkeys(scrub(f"{c.outcome}: {c.detail}".strip(": ")) for c in failed)
        ),
        usage=total_usage(call.usage for call in calls if call.usage),
    )


def spec_of(model: Model) -> ModelSpec:
    learn_environment()
    entry = entry_of(model)
    entry = DEFAULT_MODEL if entry is None else entry
    if not isinstance(entry, Mapping) or implied_type(entry) not in BUILT_IN_TYPES:
        raise RailgaugeError(
            "The model is a name, or a config dict of type api, generic or decision."
        )
    return make_spec(entry)


async def ask_all(answerer: Answerer, askings: list[Asking]) -> list[Answers]:
    """The first call goes alone, to fill the prompt cache. After it, a stop loses no answer."""

    async def ask(asking: Asking) -> Answers:
        try:
            return await answerer(asking)
        except StopRun as stop:
            return Answers(Outcome.ERROR, detail=str(stop))

    return [await answerer(askings[0]), *await asyncio.gather(*map(ask, askings[1:]))]
