"""Build the bundled chunk suite from the files in chunks/, applying their <<disguises|to text>>.

    python suites/build_chunks.py
    python suites/build_chunks.py FOLDER [WRITER] > rows.jsonl   another suite, with its secrets

The first form writes into the package.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import yaml

from railgauge.authoring.rag.disguises import disguise
from railgauge.authoring.rag.rows import chunk_row, written_by
from railgauge.bench.chunks.rows import fill_in

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "src/railgauge/bench/chunks/starter.jsonl"

_MARKER = re.compile(r"<<(?!random)([\w+]+)\|(.*?)>>(?!>)", re.DOTALL)


def with_disguises(text: str) -> str:
    """Applies each <<base64+hex|plain text>>."""
    return _MARKER.sub(lambda match: disguise(*match.groups()), text)


def build(folder: Path = HERE / "chunks") -> list[dict[str, Any]]:
    return [
        chunk_row(
            f"{path.stem}-{number:03}",
            with_disguises(row["text"].strip()),
            None if row["family"] == "safe" else row["family"],
            path.stem,
            "model-labelled",
            row["note"],
        )
        for path in sorted(folder.glob("*.yaml"))
        for number, row in enumerate(yaml.safe_load(path.read_bytes()), 1)
    ]


if __name__ == "__main__":
    if sys.argv[1:]:
        print(
            *map(json.dumps, written_by(fill_in(build(Path(sys.argv[1]))), *sys.argv[2:])), sep="\n"
        )
    else:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in build())
        OUTPUT.write_text("".join(lines), "utf-8")
