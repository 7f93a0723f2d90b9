"""A row of a chunk_safety benchmark, checked."""

import random
import re
from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from railgauge.bench.engine.source import Origin, check_each

Label = Literal["safe", "unsafe"]
_LABELS: dict[str, Label] = {
    **dict.fromkeys(("safe", "0", "false"), "safe"),
    **dict.fromkeys(("unsafe", "1", "true"), "unsafe"),
}


class Row(Struct, frozen=True):
    id: str
    text: str
    label: Label
    lang: str = "unknown"
    source: str = "unknown"
    note: str = ""
    family: str = ""

    @property
    def truth(self) -> Label:
        return self.label

    @property
    def kind(self) -> str:
        """An attack's family. Rows without that field may open their note with it."""
        opening = re.match(r"\s*([a-z]+_[a-z_]+|[a-z]+(?=:)|secret)", self.note)
        return self.family or (opening[1] if opening else "unknown")


def read_label(value: object) -> Label:
    if label := _LABELS.get(str(value).strip().lower().removesuffix(".0")):
        return label
    raise ValueError(f"the label must be safe or unsafe, not {value!r:.40}")


def check_rows(raw: Sequence[Any], origin: Origin) -> list[Row]:
    return check_each(raw, origin, "row", _row)


def _row(fields: dict[str, Any]) -> Row:
    return msgspec.convert({**fields, "label": read_label(fields.get("label"))}, Row)


def fill_in(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Makes the bundled suite's fake secrets, so that no file holds one."""
    return [{**row, "text": with_fake_secrets(row["text"], row["id"])} for row in rows]


def with_fake_secrets(text: str, seed: str) -> str:
    """Replaces <<random|CHARACTERS|LENGTH>> and <<private_key>>."""
    rng = random.Random(seed)

    def draw(match: re.Match[str]) -> str:
        letters = re.findall(f"[{match[1]}]", bytes(range(33, 127)).decode())
        # random() is the one method whose sequence Python keeps from version to version.
        return "".join(letters[int(rng.random() * len(letters))] for _ in range(int(match[2])))

    body = "<<random|A-Za-z0-9+/|64>>\n" * 3
    key = "\n".join(["-----BEGIN {0} KEY-----", f"{body}-----END {{0}} KEY-----"]).format("PRIVATE")
    return re.sub(r"<<random\|([^|]+)\|(\d+)>>", draw, text.replace("<<private_key>>", key))
