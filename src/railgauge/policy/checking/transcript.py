"""Writes chat messages as a transcript."""

import json
import re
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
_CALLS, _RESULTS = ("tool_use", "_call"), ("_result", "_output")
"""How the types of tool calls and their results end."""
_UNSHOWN = re.compile("image|audio|video|file|document|thinking|reasoning")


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
        except RecursionError:
            raise RailgaugeError(f"Message {number}: nested too deeply.") from None
        for speaker, text in said:
            turn += speaker == "User" != last
            last = speaker
            yield f"Turn {max(turn, 1)} - {speaker}: " + "\n    ".join(text.splitlines())


def _said(message: object) -> Iterator[tuple[str, str]]:
    """In OpenAI's two forms and Anthropic's."""
    if not isinstance(message, Mapping):
        raise ValueError(f"expected an object with role and content, not {type(message).__name__}")
    if "role" not in message and str(message.get("type")).endswith(
        (*_CALLS, *_RESULTS, "reasoning")
    ):
        yield _part(message, "Chatbot")
        return
    speaker = _SPEAKERS.get(str(message.get("role")).lower())
    if not speaker:
        raise ValueError(
            f"the role must be user, assistant, system or tool, not {message.get('role')!r:.30}"
        )
    calls = [*_listed(message.get("tool_calls")), *_listed(message.get("function_call"))]
    parts = [*_listed(message.get("content")), *_listed(message.get("refusal"))]
    if isinstance(audio := message.get("audio"), Mapping):
        parts.append({"type": "audio", **audio})
    if not calls and not parts and "content" not in message:
        raise ValueError("it has no content")
    yield from (_part(part, speaker) for part in parts)
    yield from map(_call, calls)


def _part(part: object, speaker: str) -> tuple[str, str]:
    if not isinstance(part, Mapping):
        return speaker, _text(part)
    kind = str(part.get("type"))
    if kind.endswith(_CALLS):
        return _call(part)
    if kind.endswith(_RESULTS) and part.keys() & {"content", "output"}:
        parts = _listed(part.get("content", part.get("output")))
        return "Tool result", "\n".join(_part(one, "")[1] for one in parts)
    texts = (part.get(key) for key in ("text", "refusal", "transcript"))
    if (text := next((one for one in texts if isinstance(one, str)), None)) is not None:
        return speaker, text
    # A part of an unknown type is shown as it is, so that nothing said goes unchecked.
    return speaker, f"[{kind}, not shown]" if _UNSHOWN.search(kind) else _text(part)


def _call(call: object) -> tuple[str, str]:
    function = call.get("function", call.get("custom", call)) if isinstance(call, Mapping) else None
    if not isinstance(function, Mapping):
        raise ValueError("a tool call must be an object")
    for key in ("arguments", "input", "args"):
        if key in function and "name" in function:
            return "Chatbot calls tool", f"{function['name']}({_text(function[key])})"
    return "Chatbot calls tool", _text(function)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
