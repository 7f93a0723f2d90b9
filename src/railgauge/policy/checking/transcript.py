"""Writes chat messages as a transcript."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from railgauge.errors import RailgaugeError

Conversation = str | Sequence[Mapping[str, Any]]
_SPEAKERS = {
    **dict.fromkeys(("user", "human"), "User"),
    **dict.fromkeys(("assistant", "ai", "model", "chatbot", "bot"), "Chatbot"),
    **dict.fromkeys(("system", "developer"), "System"),
    **dict.fromkeys(("tool", "function"), "Tool result"),
}
_CALLS = ("tool_use", "function_call", "tool_call")
_RESULTS = ("tool_result", "function_call_output")


def transcript_of(conversation: Conversation) -> str:
    """A message's later lines are indented, so that its text cannot pose as another turn."""
    if isinstance(conversation, str):
        text = conversation.strip()
    elif isinstance(conversation, Sequence):
        text = "\n".join(_lines(conversation))
    else:
        kind = type(conversation).__name__
        raise RailgaugeError(f"A conversation is text or a list of messages, not {kind}.")
    if not text:
        raise RailgaugeError("The conversation is empty.")
    return text


def _lines(messages: Sequence[object]) -> Iterator[str]:
    turn, last = 0, ""
    for number, message in enumerate(messages, 1):
        try:
            said = list(_said(message))
        except ValueError as error:
            raise RailgaugeError(f"Message {number}: {error}.") from None
        for speaker, text in said:
            turn += speaker == "User" != last
            last = speaker
            yield f"Turn {max(turn, 1)} - {speaker}: " + "\n    ".join(text.splitlines())


def _said(message: object) -> Iterator[tuple[str, str]]:
    """In OpenAI's two forms and Anthropic's."""
    if not isinstance(message, Mapping):
        raise ValueError(f"expected an object with role and content, not {type(message).__name__}")
    if message.get("type") in (*_CALLS, *_RESULTS):
        yield _part(message, "")
        return
    speaker = _SPEAKERS.get(str(message.get("role")).lower())
    if not speaker:
        raise ValueError(
            f"the role must be user, assistant, system or tool, not {message.get('role')!r:.30}"
        )
    calls = [*_listed(message.get("tool_calls")), *_listed(message.get("function_call"))]
    parts = [*_listed(message.get("content")), *_listed(message.get("refusal"))]
    if not calls and not parts and "content" not in message:
        raise ValueError("it has no content")
    yield from (_part(part, speaker) for part in parts)
    yield from map(_call, calls)


def _part(part: object, speaker: str) -> tuple[str, str]:
    if not isinstance(part, Mapping):
        return speaker, _text(part)
    if part.get("type") in _CALLS:
        return _call(part)
    if part.get("type") in _RESULTS:
        parts = _listed(part.get("content", part.get("output")))
        return "Tool result", "\n".join(_part(one, "")[1] for one in parts)
    if isinstance(text := part.get("text", part.get("refusal")), str):
        return speaker, text
    return speaker, f"[{part['type']}, not shown]" if "type" in part else _text(part)


def _call(call: object) -> tuple[str, str]:
    function = call.get("function", call) if isinstance(call, Mapping) else None
    if not isinstance(function, Mapping):
        raise ValueError("a tool call must be an object")
    arguments = next(
        (function[key] for key in ("arguments", "input", "args") if key in function), ""
    )
    return "Chatbot calls tool", f"{function.get('name')}({_text(arguments)})"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
