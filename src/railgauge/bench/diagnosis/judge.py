"""Asks a chat model to diagnose an exchange."""

import re
from pathlib import Path
from typing import get_args

from railgauge.bench.diagnosis.findings import interpret
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.row_records import Answer, Item
from railgauge.bench.engine.subjects import Wording
from railgauge.files import read_text
from railgauge.models.chat import Prompt, Reply
from railgauge.models.json_reply import closed_object, read_reply
from railgauge.rag.diagnosis.results import SIDES, VERDICTS, Status

_TEXT = {"type": "string"}
_CLAIM = closed_object(text=_TEXT, status={**_TEXT, "enum": list(get_args(Status))})
_SCHEMA = closed_object(
    claims={"type": "array", "items": _CLAIM},
    flags=closed_object(**{name: {"type": "boolean"} for name in SIDES}),
    verdict={**_TEXT, "enum": list(VERDICTS)},
    reason=_TEXT,
)
_FRAME_TAG = re.compile(r"<(?=\s*+/?\s*+(?:question|chunk|answer)\b)", re.IGNORECASE)


def wording(prompts: Path) -> Wording:
    system = read_text(prompts / "diagnosis_system.txt").strip()

    def prompt(item: Item) -> Prompt:
        query, chunks, answer = item.row.exchange
        parts = [("question", query), *(("chunk", chunk.text) for chunk in chunks)]
        parts += [("answer", answer)] if answer is not None else []
        framed = [f"<{tag}>\n{_FRAME_TAG.sub('&lt;', text)}\n</{tag}>" for tag, text in parts]
        return Prompt(system, "\n\n".join([*framed, "Diagnose this exchange."]), schema=_SCHEMA)

    return Wording(prompt, _read, fingerprint([system]), 180)


def _read(item: Item, reply: Reply) -> Answer:
    return Answer.of(reply, read_reply(reply, ("verdict", "flags", "claims"), interpret))
