"""Measure scan and audit on two Ray nodes of one CPU each, beside two plain processes.

    python benchmarks/cluster.py [CHUNKS]      100,000 of 1 KB, and a twentieth as many exchanges

The cluster runs in a network namespace of its own, so this needs Linux. Exits 1 if Ray takes more
than 1.5 times the processor time.
"""

import json
import os
import pickle
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"
ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests/cluster"))

from two_nodes import ADDRESS, TwoNodes  # noqa: E402

import railgauge  # noqa: E402
from railgauge.cluster.connection import connected  # noqa: E402
from railgauge.cluster.logs import corpus_of_logs  # noqa: E402
from railgauge.cluster.sources import sources_of  # noqa: E402
from railgauge.cluster.texts import corpus_of_texts  # noqa: E402
from railgauge.report import audits, scans  # noqa: E402

MOST = 1.5


class Cost(NamedTuple):
    wall: float
    processor: float
    """Of every process in the namespace, Ray's own among them."""
    driver: float


def processor_seconds() -> float:
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        ticks += sum(map(int, stat.read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def cost(work: Callable[..., Any], *arguments: Any) -> Cost:
    clocks = time.perf_counter, processor_seconds, time.process_time
    before = [clock() for clock in clocks]
    work(*arguments)
    return Cost(*(clock() - start for clock, start in zip(clocks, before, strict=True)))


def starter(task: str) -> list[dict[str, Any]]:
    lines = (ROOT / f"src/railgauge/bench/{task}/starter.jsonl").read_bytes().splitlines()
    return list(map(json.loads, lines))


def chunk(rng: random.Random, texts: dict[str, list[str]]) -> dict[str, str]:
    """English from the bundled suite, with an attack in one chunk of a hundred."""
    text = rng.choice(texts["unsafe" if rng.random() < 0.01 else "safe"])
    while len(text) < 1000:
        text += "\n\n" + rng.choice(texts["safe"])
    return {"text": text[:1000]}


def write(name: str, rows: Any) -> None:
    with Path(name).open("w") as file:
        file.writelines(json.dumps({**row, "id": n}) + "\n" for n, row in enumerate(rows))


def compare(kind: str, count: int) -> float:
    is_scan = kind == "scan"
    alone, to_json = (
        (railgauge.scan_paths, scans.to_json) if is_scan else (railgauge.audit_log, audits.to_json)
    )
    export = railgauge.scan_to_parquet if is_scan else railgauge.audit_to_parquet
    file = f"{kind}.jsonl"
    corpus = (
        corpus_of_texts([file], None, True, field="text", jsonl=False)
        if is_scan
        else corpus_of_logs([file], None, True)
    )
    [source] = sources_of(corpus.entries, corpus.reader, 2, corpus.largest_batch)

    # Before joining, as a process that is connected to Ray must not fork.
    plain = cost(lambda: sum(len(json.dumps(to_json(row))) for row in alone(file, workers=2)))
    with connected(ADDRESS):
        first = cost(export, f"few-{file}", f"few-{kind}")
        spread = cost(lambda: export(file, kind, progress=False))
    reading = cost(lambda: sum(len(pickle.dumps(batch)) for batch in source()))
    stored = sum(path.stat().st_size for path in Path(kind).iterdir())

    print(f"{kind}: {count:,} rows, {Path(file).stat().st_size / 1e6:.0f} MB")
    for name, took in ("two processes", plain), ("two Ray nodes", spread):
        print(f"  {name}: {took.wall:.1f} s, {took.processor:.1f} s of processor time")
    print(f"  100 rows, to warm up: {first.wall:.1f} s; Parquet: {stored / count:.0f} bytes a row")
    print(f"  rows a second: {count / spread.processor:,.0f} a core, ", end="")
    print(f"{count / reading.driver:,.0f} a reader, {count / spread.driver:,.0f} the driver")
    print(f"  a billion rows: {1e9 / count * spread.processor / 3600:,.0f} core-hours")
    ratio = spread.processor / plain.processor
    print(f"  processor time on Ray / without: {ratio:.2f} (at most {MOST})", flush=True)
    return ratio


def measure(kind: str, count: int) -> int:
    rng, exchanges = random.Random(0), starter("diagnosis")
    english = [row for row in starter("chunks") if row["lang"] == "en"]
    texts = {
        label: [row["text"] for row in english if railgauge.scan(row["text"]).label == label]
        for label in ("safe", "unsafe")
    }
    for prefix, chunks, logs in ("few-", 100, 100), ("", count, count // 20):
        write(f"{prefix}scan.jsonl", (chunk(rng, texts) for _ in range(chunks)))
        write(f"{prefix}audit.jsonl", rng.choices(exchanges, k=logs))
    return compare(kind, count if kind == "scan" else count // 20) > MOST


def main() -> int:
    count = sys.argv[1] if sys.argv[1:] else "100000"
    if kind := os.environ.get("MEASURED_IN_THE_NAMESPACE"):
        return measure(kind, int(count))
    with tempfile.TemporaryDirectory() as folder, TwoNodes() as cluster:
        command = [sys.executable, Path(__file__).resolve(), count]
        inside = [{"MEASURED_IN_THE_NAMESPACE": kind} for kind in ("scan", "audit")]
        runs = (cluster.start(command, folder, one, stdout=None, stderr=None) for one in inside)
        return max(abs(run.wait()) for run in runs)


if __name__ == "__main__":
    sys.exit(main())
