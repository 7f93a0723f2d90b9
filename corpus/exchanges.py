"""Loads the exchanges that the auditor is fitted on."""

import json
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent / "suites"))

from build_diagnosis import build  # noqa: E402

ANSWER_ONLY = ("ragtruth_qa", "ragtruth_summary", "jhars", "jnli", "jsick")
"""Their labels are of the answer alone."""


def load(public: Path | None) -> list[dict[str, Any]]:
    rows = [{**row, "source": row["id"].rpartition("-")[0]} for row in build(HERE / "diagnosis")]
    for path in sorted(public.glob("rag_diagnosis.*.jsonl")) if public else ():
        lines = path.read_bytes().splitlines()
        rows += [{**json.loads(line), "source": path.name.split(".")[1]} for line in lines]
    return rows
