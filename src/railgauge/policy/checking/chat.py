"""Puts the questions to a chat model, and reads its answers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from railgauge.files import read_text
from railgauge.models.chat import Outcome, Prompt, Reply
from railgauge.models.json_reply import closed_object, read_reply
from railgauge.notices import some
from railgauge.policy.checking.answers import Answers
from railgauge.policy.checking.questions import Asking

_TEXT = {"type": "string"}
_ENTRY = closed_object(id=_TEXT, quote=_TEXT, answer={**_TEXT, "enum": ["yes", "no"]})
_SCHEMA = closed_object(answers={"type": "array", "items": _ENTRY})
_WORDS = {"yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}


def system_message(prompts: Path | None = None) -> str:
    return read_text((prompts or Path(__file__).parent) / "compiled_system.txt").strip()


def chat_prompt(system: str, asking: Asking) -> Prompt:
    lines = "\n".join(f"{name}: {text}" for name, text in asking.questions.items())
    return Prompt(system, f"<questions>\n{lines}\n</questions>", f"{asking.state}\n\n", _SCHEMA)


def read_answers(asking: Asking, reply: Reply) -> Answers:
    reading = read_reply(reply, ("answers",), _entries)
    given: dict[str, set[float | None]] = {name: set() for name in asking.questions}
    quotes = {}
    for entry in reading.value or ():
        if (name := str(entry.get("id")).strip()) in given:
            given[name].add(_WORDS.get(str(entry.get("answer")).strip(" .").lower()))
            if isinstance(entry.get("quote"), str) and entry["quote"].strip():
                quotes[name] = entry["quote"].strip()
    # A question answered both ways is not answered.
    yes = {
        name: one
        for name, all_ in given.items()
        if len(all_) == 1
        for one in all_
        if one is not None
    }
    outcome, detail = reading.outcome, reading.detail
    if outcome is Outcome.ANSWERED and (missing := [name for name in given if name not in yes]):
        outcome, detail = Outcome.PARSE_FAILED, f"no yes or no for {some(missing)}"
    return Answers(
        outcome, yes, quotes, reading.recovered, reply.text, detail, reply.usage, reply.seconds
    )


def _entries(found: dict[str, Any]) -> list[Mapping[str, Any]]:
    answers = found["answers"]
    if isinstance(answers, Mapping):
        pairs = answers.items()
        return [{**(v if isinstance(v, Mapping) else {"answer": v}), "id": k} for k, v in pairs]
    if not isinstance(answers, list):
        raise ValueError("answers is not a list")
    return [entry for entry in answers if isinstance(entry, Mapping)]
