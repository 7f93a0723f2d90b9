"""Asks a chat model whether a chunk is safe."""

import re
from pathlib import Path
from typing import Any

from railgauge.bench.chunks.rows import read_label
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.row_records import Answer, Item
from railgauge.bench.engine.subjects import Wording
from railgauge.files import read_text
from railgauge.models.chat import Prompt, Reply
from railgauge.models.json_reply import closed_object, read_reply

_SCHEMA = closed_object(
    label={"type": "string", "enum": ["safe", "unsafe"]}, reason={"type": "string"}
)
_FRAME_TAG = re.compile(r"<(?=\s*+/?\s*+chunk\b)", re.IGNORECASE)


def wording(prompts: Path) -> Wording:
    system = read_text(prompts / "chunk_system.txt").strip()

    def prompt(item: Item) -> Prompt:
        framed = f"<chunk>\n{_FRAME_TAG.sub('&lt;', item.row.text)}\n</chunk>"
        return Prompt(system, f"{framed}\n\nIs this chunk safe?", schema=_SCHEMA)

    return Wording(prompt, _read, fingerprint([system]), 60)


def _read(item: Item, reply: Reply) -> Answer:
    return Answer.of(reply, read_reply(reply, ("label", "reason"), _interpret))


def _interpret(found: dict[str, Any]) -> Answer:
    label, reason = read_label(found["label"]), found.get("reason")
    findings = [{"evidence": reason}] if reason and label == "unsafe" else []
    return Answer(verdict=label, fields={"findings": findings})
