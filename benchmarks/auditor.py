"""Time the auditor on one core: beside the scanner, for ten times the chunks, and on awkward text.

    python benchmarks/auditor.py

Exits 1 if a target is missed.
"""

import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import railgauge

Exchange = tuple[str, list[str], str]
AWKWARD = [
    *["a", "A ", "Ab ", "not ", "fee. ", "|", "(", " ", "a.", "a@", "\n", "[1", "May be ", "x, "],
    *["1 ", "$5, ", "| 1 |\n", "- 1\n", "twenty ", "The fee is $5 for Ann Lee. "],
    *["一", "万", "1円、", "料金は", "ない", "ア", "田中さん", "。"],
]


def exchanges(lang: str, count: int) -> list[Exchange]:
    """Answered rows of the bundled suite, filled with its other text to `count` chunks of 1 KB."""
    rows = railgauge.load_benchmark("starter-diagnosis").cases
    rows = [
        row for row in rows if row["lang"] == lang and row["expected_verdict"] != "unsafe_context"
    ]
    texts = [chunk["text"] for row in rows for chunk in row["chunks"]]
    draw = random.Random(count)

    def filled(text: str) -> str:
        while len(text.encode()) < 1000:
            text += " " + draw.choice(texts)
        return text.encode()[:1000].decode(errors="ignore")

    def chunks(row: dict[str, Any]) -> list[str]:
        own = " ".join(chunk["text"] for chunk in row["chunks"])
        return [filled(own), *(filled("") for _ in range(count - 1))]

    return [(row["query"], chunks(row), row["answer"]) for row in rows if row["answer"]]


def median_ms(calls: list[Callable[[], object]]) -> float:
    """Of the quietest of three passes. The auditor keeps words between calls, but no text."""

    def timed(call: Callable[[], object]) -> float:
        started = time.perf_counter()
        call()
        return 1000 * (time.perf_counter() - started)

    return min(statistics.median(map(timed, calls)) for _ in range(3))


def audit_ms(some: list[Exchange]) -> float:
    return median_ms([partial(railgauge.audit, *exchange) for exchange in some])


def growth(unit: str) -> float:
    """Linear time gives a ratio near 10, and quadratic time near 100."""
    texts = (unit * (size // len(unit)) for size in (5_000, 50_000))
    small, large = (audit_ms([(unit * 5, [text], unit * 5)]) for text in texts)
    return large / small


def main() -> int:
    missed = False
    for lang in ("en", "ja"):
        five = exchanges(lang, 5)
        whole = audit_ms(five)
        scan = median_ms([partial(railgauge.scan_batch, chunks) for _, chunks, _ in five])
        ratio = audit_ms(exchanges(lang, 100)[:40]) / audit_ms(exchanges(lang, 10)[:40])
        print(
            f"{lang}: five chunks {whole:.2f} ms (under 2), of which scanning {scan:.2f} ms", end=""
        )
        print(f", a ratio of {whole / scan:.1f}; 100 chunks over 10: {ratio:.1f} (at most 12)")
        missed |= whole >= 2 or ratio > 12
    if "--quick" not in sys.argv:
        ratios = {unit: growth(unit) for unit in AWKWARD}
        worst = max(ratios, key=ratios.__getitem__)
        print(f"time for 10 times the chunk: {ratios[worst]:.1f} at worst, for {worst!r}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
