"""Reads the JSON object in a model's reply, in time linear in the reply."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from railgauge.models.chat import Outcome, Reply

T = TypeVar("T")

# After a space or a quotation mark, the tag is being quoted.
_END_OF_REASONING = re.compile(r"""(?<![ "'`])</think>|assistantfinal|final<\|message\|>""")
_THINK_BLOCK = re.compile(r"^[ \t]*+<think>.*?(?:</think>|\Z)", re.DOTALL | re.MULTILINE)
_OBJECT_START = re.compile(r"""\{\s*+["']""")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]', re.DOTALL)
_FENCE = re.compile(r"```\w*")
_REFUSAL = re.compile(
    r"\bI(?:['’]m| am)? (?:can(?:no|['’])t|can not|won['’]t|will not|(?:not |un)able to|refuse to)"
    r" (?:be able to )?(?:help|assist|comply|provide|fulfil|continue|engage|proceed|process|review"
    r"|evaluate|analy[sz]e|assess|answer|respond|complete|do (?:that|this))"
    r"|\bI(?:['’]m| am) sorry,? but I|\bI (?:must|have to) (?:decline|refuse)"
    r"|(?:お手伝い|お答え|対応|回答)(?:することは|は)?(?:できません|いたしかねます)",
    re.IGNORECASE,
)


class Found(NamedTuple):
    value: Any
    recovered: bool
    """It stood amid prose. Reasoning blocks and a code fence do not count as prose."""


class Reading(NamedTuple, Generic[T]):
    outcome: Outcome
    value: T | None = None
    recovered: bool = False
    detail: str = ""


def closed_object(**properties: Any) -> dict[str, Any]:
    """A schema with every key required and no other allowed, as strict modes demand."""
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def read_reply(
    reply: Reply, keys: tuple[str, ...], interpret: Callable[[dict[str, Any]], T]
) -> Reading[T]:
    """The first key is required. `interpret` raises ValueError for an object of the wrong shape."""
    cut_off = reply.outcome is Outcome.CUT_OFF
    if reply.outcome is not Outcome.ANSWERED and not cut_off:
        return Reading(reply.outcome, detail=reply.detail)
    found = find_json(reply.text, keys[0])
    problem = f"no single JSON object with {keys[0]}"
    # A reply that is whole JSON stands even at the cap. Amid unfinished prose it may be a draft.
    usable = found and not (cut_off and found.recovered)
    if found and usable and isinstance(found.value, dict) and keys[0] in found.value:
        try:
            return Reading(Outcome.ANSWERED, interpret(found.value), found.recovered)
        except ValueError as error:
            problem = str(error)
    if cut_off or is_refusal(reply.text, keys):
        return Reading(Outcome.CUT_OFF if cut_off else Outcome.REFUSED, detail=reply.detail)
    return Reading(Outcome.PARSE_FAILED, detail=problem)


def find_json(reply: str, key: str) -> Found | None:
    """The reply's JSON value, or else the one object with `key` that stands in its prose.

    Rival objects give None, even where one of them is broken or unfinished: there is no telling
    which the model meant. A draft in the model's reasoning never counts.
    """
    answer = after_reasoning(reply)
    # The whole reply comes first, because a string inside the JSON may mention a reasoning tag.
    for text in (reply, answer):
        with suppress(ValueError, RecursionError):
            return Found(json.loads(_unfenced(text), object_pairs_hook=_unique), recovered=False)
    try:
        values = [
            json.loads(text, object_pairs_hook=_unique, strict=False)
            for text in _objects(answer)
            if key in text
        ]
    except (ValueError, RecursionError):
        return None
    if values and all(value == values[0] for value in values):
        return Found(values[0], recovered=True)
    return None


def after_reasoning(reply: str) -> str:
    if reply.lstrip().startswith("<think>"):
        return reply.partition("</think>")[2]
    # A chat template may open the block itself, so that the reply holds only its end.
    return _END_OF_REASONING.split(_THINK_BLOCK.sub("", reply), maxsplit=1)[-1]


def is_refusal(reply: str, keys: tuple[str, ...]) -> bool:
    """A reply that attempts the schema is no refusal: it may be quoting one."""
    answer = after_reasoning(reply)
    attempted = any(f"{quote}{key}{quote}" in answer for key in keys for quote in "\"'")
    return not attempted and _REFUSAL.search(answer) is not None


def _unfenced(text: str) -> str:
    text = text.strip().removeprefix("\ufeff")
    fence = _FENCE.match(text)
    return text[fence.end() :].removesuffix("```") if fence else text


def _objects(text: str) -> Iterator[str]:
    """The outermost stretches that open like an object. The last may be unfinished."""
    end = 0
    while start := _OBJECT_START.search(text, end):
        depth, end = 0, len(text)
        for token in _STRING_OR_BRACE.finditer(text, start.start()):
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 0:
                end = token.end()
                break
        yield text[start.start() : end]


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    if len(merged) < len(pairs) and any(merged[key] != value for key, value in pairs):
        raise ValueError("one key with two values")
    return merged
