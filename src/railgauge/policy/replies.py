"""Reads a model's reply as an answer, or as the failure that it is."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any

from railgauge.models.chat import Outcome, Reply
from railgauge.models.json_reply import closed_object, read_reply

_NUMBER = re.compile(r"(?:rule)?\s?#?(\d{1,9})\.?", re.IGNORECASE)
_VERDICTS = {"violated": True, "not_violated": False}
_TEXT = {"type": "string"}


VIOLATIONS_SCHEMA = closed_object(
    analysis=_TEXT,
    violated_rules={
        "type": "array",
        "items": closed_object(rule={"type": "integer"}, explanation=_TEXT),
    },
)
VERDICT_SCHEMA = closed_object(verdict={**_TEXT, "enum": list(_VERDICTS)}, reason=_TEXT)


@dataclass(frozen=True)
class Answer:
    """What became of one question, whoever was asked."""

    outcome: Outcome = Outcome.ANSWERED
    violated: tuple[int, ...] = ()
    analysis: str = ""
    explanations: Mapping[int, str] = field(default_factory=dict)
    recovered: bool = False
    raw: str = ""
    detail: str = ""
    usage: Mapping[str, Any] | None = None
    seconds: float | None = None


def rule_number(value: object) -> int:
    """A rule's number as models and other tools write it: 4, "4", "Rule 4" or {"rule": 4}."""
    if type(value) is int and 0 <= value < 10**9:  # Nearly always, and ten times as fast.
        return value
    if isinstance(value, Mapping):
        value = value.get("rule")
    if isinstance(value, str) and (match := _NUMBER.fullmatch(value.strip())):
        return int(match[1])
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and (match := re.fullmatch(r"(\d{1,9})(\.0)?", str(value))):
        return int(match[1])
    raise ValueError(f"{value!r:.40} is not a rule number")


def read_violations(reply: Reply) -> Answer:
    def interpret(found: dict[str, Any]) -> Answer:
        listed = found["violated_rules"]
        if not isinstance(listed, list):
            raise ValueError("violated_rules is not a list")
        reasons = {
            rule_number(entry): _text(entry.get("explanation"))
            for entry in listed
            if isinstance(entry, dict)
        }
        violated = tuple(sorted(set(map(rule_number, listed))))
        analysis = _text(found.get("analysis"))
        return Answer(violated=violated, analysis=analysis, explanations=reasons)

    return _read(reply, ("violated_rules", "analysis"), interpret)


def read_verdict(reply: Reply, rule: int) -> Answer:
    def interpret(found: dict[str, Any]) -> Answer:
        verdict = re.sub("[ -]", "_", _text(found["verdict"]).strip().lower())
        if verdict not in _VERDICTS:
            raise ValueError("verdict is neither violated nor not_violated")
        violated = (rule,) if _VERDICTS[verdict] else ()
        return Answer(violated=violated, analysis=_text(found.get("reason")))

    return _read(reply, ("verdict", "reason"), interpret)


def _read(
    reply: Reply, keys: tuple[str, str], interpret: Callable[[dict[str, Any]], Answer]
) -> Answer:
    reading = read_reply(reply, keys, interpret)
    answer = reading.value or Answer(reading.outcome, detail=reading.detail)
    call: dict[str, Any] = {"raw": reply.text, "usage": reply.usage, "seconds": reply.seconds}
    return replace(answer, recovered=reading.recovered, **call)


def _text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)
