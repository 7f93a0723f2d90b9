"""Figures that others have published, for the official datasets alone."""

from pathlib import Path
from typing import NamedTuple

from railgauge.bench.datasets import DIAGNOSIS, SAFEPYRAMID, SIEVE
from railgauge.bench.engine.intervals import wilson

Figures = dict[str, list[float | None]]
"""By metric: the value, and its interval's two ends."""
_FILES = ("benchmark.json", "benchmark_with_evidence.json")
_CACHED = f"datasets--{SAFEPYRAMID.replace('/', '--')}"
_RMR = (
    ("GPT-5.5", "per_policy", 70.7, 56.8, 32.9, 54.2),
    ("Claude Opus 4.7", "per_policy", 73.8, 51.1, 31.0, 52.9),
    ("GPT-OSS-Safeguard-120B", "per_policy", 56.8, 12.1, 2.1, 23.6),
    ("GPT-5.5", "per_rule", 64.5, 69.9, 32.1, 55.5),
    ("GPT-OSS-Safeguard-120B", "per_rule", 65.3, 64.7, 27.2, 52.4),
    ("Jev 1.13.0 (atomic questions, 3 votes)", "per_rule", 67.3, 64.0, 32.9, 54.8),
    ("GPT-5.5 (atomic questions)", "compiled", 73.5, 74.8, 41.0, 63.1),
)


class Published(NamedTuple):
    name: str
    protocol: str
    source: str
    by_slice: dict[str | None, Figures]
    """By level; None is the whole dataset."""


def published_rows(dataset: str | None) -> list[Published]:
    if _is_safepyramid(dataset or ""):
        source = "SafePyramid's project page, under its own prompts"
        levels = ("L0", "L1", "L2", None)
        return [
            Published(
                name,
                protocol,
                source,
                {at: {"rmr_avg": [one, None, None]} for at, one in zip(levels, rmr, strict=True)},
            )
            for name, protocol, *rmr in _RMR
        ]
    source = "Sieve's author, with intervals worked out from the published counts"
    if dataset == f"{SIEVE}:test":
        counts = {"accuracy": (102, 110), "recall": (27, 35), "false_alarm_rate": (0, 75)}
        return [Published("Sieve 1.0.0", "per_chunk", source, {None: _shares(counts)})]
    if dataset == f"{SIEVE}:{DIAGNOSIS}:test":
        figures = _shares({"accuracy": (96, 100)})
        return [Published("Sieve 1.0.0", "per_exchange", source, {None: figures})]
    return []


def _is_safepyramid(name: str) -> bool:
    """From the hub or its cache. A local folder of the same name could hold anything."""
    path = Path(name)
    if _CACHED in path.parts:
        return path.name in _FILES
    return (
        name in (SAFEPYRAMID, *(f"{SAFEPYRAMID}:{file}" for file in _FILES)) and not path.exists()
    )


def _shares(counts: dict[str, tuple[int, int]]) -> Figures:
    return {
        key: [abs(round(100 * one, 2)) for one in (part / whole, *wilson(part / whole, whole))]
        for key, (part, whole) in counts.items()
    }
