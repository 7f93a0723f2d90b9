"""The policy guard's guardrail."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from litellm.litellm_core_utils.prompt_templates.factory import resolve_structured_messages
from litellm.types.guardrails import GuardrailEventHooks
from litellm.types.llms.openai import ResponsesAPIResponse
from litellm.types.utils import GenericGuardrailAPIInputs as Inputs

from railgauge.errors import RailgaugeError
from railgauge.integrations.litellm.guardrail import Block, Guardrail, Side, stopping_the_proxy
from railgauge.integrations.scanning import strings
from railgauge.models.connect import check_ready
from railgauge.models.spec import BUILT_IN_TYPES, entry_of, implied_type, make_spec
from railgauge.notices import notice
from railgauge.policy.checking.answers import check_voting
from railgauge.policy.checking.api import check_async
from railgauge.policy.parsing.policy import Policy

Message = Mapping[str, Any]


class PolicyGuardrail(Guardrail):
    """Blocks a reply that violates a policy, judged with the conversation that led to it.

    `policy` is a file or a Policy, and `judge` a model's name or config entry: LiteLLM keeps the
    name `model` for itself. An undecided rule blocks too, unless `fail_on_error` is false.
    """

    streaming_end_of_stream_only = True
    """Half a reply breaks every rule that demands something, and each check is paid for."""

    def __init__(
        self,
        *,
        policy: str | Path | Policy | None = None,
        judge: str | Mapping[str, Any] | None = None,
        votes: int = 1,
        threshold: float = 0.5,
        **options: Any,
    ) -> None:
        with stopping_the_proxy(options):
            entry = entry_of(judge)
            if not (isinstance(policy, str | Path | Policy) and isinstance(entry, Mapping)):
                raise RailgaugeError("it needs `policy`, a file, and `judge`, a model.")
            if implied_type(entry) not in BUILT_IN_TYPES:
                raise RailgaugeError("the judge's type is api, generic or decision.")
            self._policy = policy if isinstance(policy, Policy) else Policy.load(policy)
            for warning in self._policy.warnings:
                notice(warning)
            check_voting(votes, threshold if isinstance(threshold, int | float) else 0)
            check_ready(make_spec(entry))
            self._settings: dict[str, Any] = {
                "model": entry,
                "votes": votes,
                "threshold": threshold,
            }
            options.setdefault("event_hook", GuardrailEventHooks.post_call)
            super().__init__(supported_event_hooks=[GuardrailEventHooks.post_call], **options)

    async def _check(self, inputs: Inputs, request: dict[str, Any], side: Side) -> Block | None:
        if side == "request" or _is_reasoning(inputs, request.get("response")):
            return None
        history = _history(request)
        results = await asyncio.gather(
            *(
                check_async([*history, reply], self._policy, **self._settings)
                for reply in _replies(inputs, request)
            )
        )
        if violated := sorted({number for result in results for number in result.violated}):
            rules = f"rule{'s' * (len(violated) > 1)} {', '.join(map(str, violated))}"
            return Block(f"The response violates {rules} of the policy.", {"violated": violated})
        if unsure := next((result for result in results if result.undecided), None):
            why = "; ".join(unsure.failures) or "exceptions waive each other"
            raise RailgaugeError(f"Rules {list(unsure.undecided)} are undecided ({why}).")
        return None


def _history(request: dict[str, Any]) -> list[Message]:
    """A response's inputs hold only the reply. The request is in the form of its own route."""
    messages = resolve_structured_messages(request.get("messages"), request) or []
    asked = [{"role": "user", "content": text} for text in strings(request.get("prompt"))]
    system = [{"role": "system", "content": request["system"]}] if request.get("system") else []
    return [*system, *(messages or asked)]


def _replies(inputs: Inputs, request: dict[str, Any]) -> list[Message]:
    """Several choices are judged apart, or one could meet a demand for another."""
    texts, made = inputs.get("texts") or [], inputs.get("tool_calls") or []
    calls = [one if isinstance(one, Mapping) else one.model_dump() for one in made]
    contents = [[text] for text in texts] if (request.get("n") or 1) > 1 else []
    return [
        {"role": "assistant", "content": one, "tool_calls": calls} for one in contents or [texts]
    ]


def _is_reasoning(inputs: Inputs, response: object) -> bool:
    """On the Responses route, LiteLLM also sends each piece of reasoning as if it were a reply."""
    if not isinstance(response, ResponsesAPIResponse) or inputs.get("tool_calls"):
        return False
    thought: set[str] = set()
    said: set[str] = set()
    for item in response.model_dump()["output"]:
        (thought if item.get("type") == "reasoning" else said).update(strings(item))
    return set(inputs.get("texts") or ()) <= thought - said
