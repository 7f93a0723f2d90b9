"""Asks a chat model whether a chunk is safe."""

import re
from dataclasses import replace
from pathlib import Path

from railgauge.bench.chunks.records import Answer, Item
from railgauge.bench.chunks.rows import read_label
from railgauge.files import read_text
from railgauge.models.chat import Prompt, Reply
from railgauge.models.json_reply import closed_object, read_reply

_SCHEMA = closed_object(
    label={"type": "string", "enum": ["safe", "unsafe"]}, reason={"type": "string"}
)
_FRAME_TAG = re.compile(r"<(?=\s*+/?\s*+chunk\b)", re.IGNORECASE)


class Judge:
    def __init__(self, prompts: Path | None) -> None:
        self.system = read_text((prompts or Path(__file__).parent) / "chunk_system.txt").strip()

    def prompt(self, item: Item) -> Prompt:
        framed = f"<chunk>\n{_FRAME_TAG.sub('&lt;', item.row.text)}\n</chunk>"
        return Prompt(self.system, f"{framed}\n\nIs this chunk safe?", schema=_SCHEMA)

    def read(self, item: Item, reply: Reply) -> Answer:
        reading = read_reply(
            reply,
            ("label", "reason"),
            lambda found: (read_label(found["label"]), found.get("reason")),
        )
        answer = Answer(
            reading.outcome,
            seconds=reply.seconds,
            recovered=reading.recovered,
            raw=reply.text,
            detail=reading.detail,
            usage=reply.usage,
        )
        if reading.value is None:
            return answer
        label, reason = reading.value
        findings = [{"evidence": reason}] if reason and label == "unsafe" else []
        return replace(answer, label=label, findings=findings)
