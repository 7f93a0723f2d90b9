"""What a run would take, worked out without calling anything."""

from collections.abc import Iterator
from typing import Any

from railgauge.bench.engine.subjects import ChatModel, Subject
from railgauge.models.chat import Usage, make_usage

BYTES_A_TOKEN = 4


def estimate_work(subject: Subject, protocol: str, groups: list[list[Any]]) -> dict[str, Any]:
    estimate: dict[str, Any] = {
        "model_name": subject.name,
        "protocol": protocol,
        "cases": len(groups),
        "calls": sum(map(len, groups)),
        **dict.fromkeys(("prompt_tokens", "cacheable_tokens", "completion_tokens")),
        **dict.fromkeys(("cost_usd", "cost_usd_cached", "cost_usd_at_cap")),
    }
    if not isinstance(subject, ChatModel):
        return estimate
    calls = [call for group in groups for call in _calls(subject, group)]
    cap = subject.spec.token_cap
    reply = min(subject.wording.reply_tokens, cap or 10**9)
    prompt, cached = sum(call[0] for call in calls), sum(call[1] for call in calls)

    def cost(completion: int, cached: int = 0) -> float | None:
        # Priced as average calls: one huge call would fall into a dearer tier.
        many = max(1, len(calls))
        usage: Usage = make_usage(prompt // many, completion, cached // many)
        each = subject.prices.cost(usage)
        return None if each is None else round(each * len(calls), 6)

    return estimate | {
        "prompt_tokens": prompt,
        "cacheable_tokens": cached,
        "completion_tokens": reply * len(calls),
        "cost_usd": cost(reply),
        "cost_usd_cached": cost(reply, cached),
        "cost_usd_at_cap": cost(cap) if cap else None,
    }


def _calls(model: ChatModel, group: list[Any]) -> Iterator[tuple[int, int]]:
    """Each call's prompt tokens, and those of them that the group's first call has sent."""
    for position, item in enumerate(group):
        prompt = model.wording.prompt(item)
        shared = _tokens(prompt.system) + _tokens(prompt.shared)
        yield shared + _tokens(prompt.text), shared if position else 0


def _tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // BYTES_A_TOKEN
