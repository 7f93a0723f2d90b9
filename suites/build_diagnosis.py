"""Build the bundled suite of RAG exchanges from the files in diagnosis/.

    python suites/build_diagnosis.py
    python suites/build_diagnosis.py FOLDER [WRITER] > rows.jsonl     another suite

The first form writes into the package.
"""

import json
import sys
from pathlib import Path
from typing import Any

import yaml

from railgauge.authoring.rag.rows import exchange_row, written_by

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "src/railgauge/bench/diagnosis/starter.jsonl"


def build(folder: Path = HERE / "diagnosis") -> list[dict[str, Any]]:
    return [
        _row(f"{path.stem}-{number:03}{'abcdefghijklmnop'[n]}", entry["chunks"], case)
        for path in sorted(folder.glob("*.yaml"))
        for number, entry in enumerate(yaml.load(path.read_bytes(), yaml.CSafeLoader), 1)
        for n, case in enumerate(entry["cases"])
    ]


def _row(name: str, chunks: list[str], case: dict[str, Any]) -> dict[str, Any]:
    return exchange_row(
        name,
        case["q"],
        chunks,
        case.get("a"),
        case["v"],
        claims=case.get("c", {}),
        lang=name[:2],
        source="model-labelled",
        note=case.get("n", ""),
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*map(json.dumps, written_by(build(Path(sys.argv[1])), *sys.argv[2:])), sep="\n")
    else:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in build())
        OUTPUT.write_text("".join(lines), "utf-8")
