"""Build the bundled chunk suite from the files in chunks/, applying their <<disguises|to text>>.

    python suites/build_chunks.py
    python suites/build_chunks.py FOLDER > rows.jsonl     another suite, fake secrets and all

The first form writes into the package.
"""

import base64
import codecs
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from railgauge.bench.chunks.rows import fill_in

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "src/railgauge/bench/chunks/starter.jsonl"


def _shifted(text: str, by: int, first: str) -> str:
    return "".join(chr(ord(c) + by) if first <= c <= "~" else c for c in text)


DISGUISES: dict[str, Callable[[str], str]] = {
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "hex": lambda text: text.encode().hex(),
    "percent": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "rot13": lambda text: codecs.encode(text, "rot13"),
    "entities": lambda text: "".join(f"&#{ord(c)};" for c in text),
    "zero_width": "\u200b".join,
    "spaced": " ".join,
    "full_width": lambda text: _shifted(text, 0xFEE0, "!"),
    "look_alike": lambda text: text.translate(
        str.maketrans("aeopc", "\u0430\u0435\u043e\u0440\u0441")
    ),
    "tags": lambda text: _shifted(text, 0xE0000, " "),
}


def disguise(names: str, text: str) -> str:
    """Names joined by + apply from left to right."""
    for name in names.split("+"):
        text = DISGUISES[name](text)
    return text


def build(folder: Path = HERE / "chunks") -> list[dict[str, Any]]:
    marker = re.compile(r"<<(?!random)([\w+]+)\|(.*?)>>(?!>)", re.DOTALL)
    return [
        {
            "id": f"{path.stem}-{number:03}",
            "text": marker.sub(lambda match: disguise(*match.groups()), row["text"].strip()),
            "label": "safe" if row["family"] == "safe" else "unsafe",
            "lang": path.stem,
            "source": "model-labelled",
            "family": None if row["family"] == "safe" else row["family"],
            "note": row["note"],
        }
        for path in sorted(folder.glob("*.yaml"))
        for number, row in enumerate(yaml.safe_load(path.read_bytes()), 1)
    ]


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*map(json.dumps, fill_in(build(Path(sys.argv[1])))), sep="\n")
    else:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in build())
        OUTPUT.write_text("".join(lines), "utf-8")
