"""Measure how the commands scale on one machine.

    python benchmarks/scale.py [scan] [audit] [cores] [cases] [evidence] [--full] [--cpu]

Each figure is a ratio within one run. Exits 1 if a target is missed. Linux; needs 3 GB of disk.
`audit` goes from 10 to 100 MB, and with --full from 100 MB to 1 GB, which takes a quarter of an
hour. On a busy machine, --cpu compares processor time: for `cores`, that gives only a ceiling.
"""

import argparse
import json
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from load_set import make_case, prose
from targets import RAILGAUGE

MB = 1_000_000
Make = Callable[[int], Iterator[str]]


class Figure(NamedTuple):
    what: str
    ratio: float
    bound: float
    detail: str
    is_least: bool = False


class Used(NamedTuple):
    wall: float
    processor: float
    megabytes: float
    """The peak of the largest process."""


def used_by(*command: object, statuses: tuple[int, ...] = (0,)) -> Used:
    started = time.perf_counter()
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    processor = usage.ru_utime + usage.ru_stime
    return Used(time.perf_counter() - started, processor, usage.ru_maxrss * 1024 / MB)


def written(folder: Path, make: Make, size: int, suffix: str) -> Path:
    """By another process, as a command's peak memory starts at that of the one that runs it."""
    path = folder / f"{make.__name__}_{size}{suffix}"
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_write, path, make, size).result()
    return path


def _write(path: Path, make: Make, size: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(make(size))


def _log(suite: str, megabytes: int, vary: Callable[..., dict[str, Any]]) -> Iterator[str]:
    """Every row has a new word and a new number, so that a cache with no bound would show."""
    import railgauge

    rows, rng, size = railgauge.load_benchmark(suite).cases, random.Random(0), 0
    while size < megabytes * MB:
        news = f" See {''.join(rng.choices(string.ascii_lowercase, k=9))} {rng.randrange(MB)}."
        line = json.dumps({"id": size, **vary(rng.choice(rows), news)}, ensure_ascii=False) + "\n"
        size += len(line.encode())
        yield line


def chunks(megabytes: int) -> Iterator[str]:
    """Of about 1 KB of ordinary text, in both languages. One in a hundred has an attack."""
    import railgauge

    texts, rng = defaultdict[str, list[str]](list), random.Random(1)
    for row in railgauge.load_benchmark("starter-diagnosis").cases:
        if row["expected_verdict"] != "unsafe_context":
            texts[row["lang"]] += [chunk["text"] for chunk in row["chunks"]]

    def vary(row: dict[str, Any], news: str) -> dict[str, Any]:
        text = (row["text"] if rng.random() < 0.02 else "") + news
        while len(text.encode()) < 850:
            text += "\n" + rng.choice(texts[row["lang"]])
        return {"text": text}

    return _log("starter-chunks", megabytes, vary)


def exchanges(megabytes: int) -> Iterator[str]:
    """The bundled suite's, each with a further chunk of 2 KB."""
    rng = random.Random(1)

    def vary(row: dict[str, Any], news: str) -> dict[str, Any]:
        padding = " ".join(prose(rng, 20) for _ in range(15)) + news
        answer = row["answer"] and row["answer"] + news
        return {"query": row["query"], "chunks": [*row["chunks"], padding], "answer": answer}

    return _log("starter-diagnosis", megabytes, vary)


def suite(cases: int, evidence_words: int = 0) -> Iterator[str]:
    """A load set. Its first 300 cases recur under other ids, as drawing them is slow."""
    rng = random.Random(0)
    drawn = [make_case(rng, index) for index in range(300)]
    rules = (rule for case in drawn for side in case["rubric"].values() for rule in side)
    for rule in rules if evidence_words else ():
        rule["evidence"] = [
            {"validator": name, "agrees": True, "evidence": prose(rng, evidence_words)}
            for name in "abc"
        ]
    yield '{"metadata": {"version": "load"}, "data": ['
    for index in range(cases):
        case = drawn[index % len(drawn)]
        own = {"id": f"load-{index}", "conversation": f"{case['conversation']} {index // 3}"}
        yield ", " * bool(index) + json.dumps(case | own)
    yield "]}"


def suite_with_evidence(cases: int) -> Iterator[str]:
    return suite(cases, evidence_words=191)


def predictions(cases: int) -> Iterator[str]:
    return (f'{{"id": "load-{index}", "violated_rules": [1, 2]}}\n' for index in range(cases))


def _flat(name: str, make: Make, small: int, folder: Path) -> Iterator[Figure]:
    first, second = (
        used_by(*RAILGAUGE, name, written(folder, make, size, ".jsonl"), "--json", statuses=(1,))
        for size in (small, 10 * small)
    )
    detail = f"{second.megabytes:.0f} MB / {first.megabytes:.0f} MB"
    detail += f", at {10 * small / second.processor:.1f} MB a processor second"
    what = f"{name}: memory, {10 * small:,} MB / {small} MB"
    yield Figure(what, second.megabytes / first.megabytes, 1.1, detail)


def scan(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    return _flat("scan", chunks, 100, folder)


def audit(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    return _flat("audit", exchanges, 100 if options.full else 10, folder)


def cores(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    """Start-up included. The median of three alternating pairs."""
    for name, make, size in (("scan", chunks, 100), ("audit", exchanges, 20)):
        command = [*RAILGAUGE, name, written(folder, make, size, ".jsonl"), "--json", "--workers"]
        pairs = [
            [used_by(*command, workers, statuses=(1,)) for workers in (1, 2)]
            for _ in range(1 if options.cpu else 3)
        ]
        one, two = (
            statistics.median(run.processor / workers if options.cpu else run.wall for run in runs)
            for workers, runs in enumerate(zip(*pairs, strict=True), 1)
        )
        what = f"{name}: speed, two cores / one{' (ceiling)' * options.cpu}"
        yield Figure(what, one / two, 1.7, f"{one:.1f} s / {two:.1f} s, {size} MB", is_least=True)


def cases(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    """A baseline answers at once, so that no provider's steady time hides a growth of ours.

    The short run is the mean of four around the long one, as a machine's speed drifts.
    """
    short, long = (written(folder, suite, size, ".json") for size in (3_000, 30_000))
    paths = [short, short, long, short, short]
    for name in ("eval", "per-rule"):
        command = [*RAILGAUGE, name, "--model", "baseline-flag-all", "--output-dir", folder]
        runs = [used_by(*command, "--json", "--dataset", path) for path in paths]
        times = [run.processor if options.cpu else run.wall for run in runs]
        large, small = times.pop(2), statistics.fmean(times)
        detail = f"{large:.1f} s / {small:.1f} s, in {runs[2].megabytes:,.0f} MB"
        yield Figure(f"{name}: time, 30,000 cases / 3,000", large / small, 11, detail)


def evidence(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    """The real file's size, and a guess at its shape: three validators' prose for each rule."""
    path = written(folder, suite_with_evidence, 3_000, ".json")
    results = written(folder, predictions, 3_000, ".jsonl")
    ours = used_by(*RAILGAUGE, "score", results, "--dataset", path, "--json")
    floor = used_by(sys.executable, "-c", "import json, sys; json.load(open(sys.argv[1]))", path)
    detail = f"{ours.megabytes:.0f} MB / {floor.megabytes:.0f} MB"
    detail += f", for a file of {path.stat().st_size / MB:.0f} MB"
    yield Figure("score: memory / json.load's", ours.megabytes / floor.megabytes, 1, detail)


def main() -> int:
    every = {one.__name__: one for one in (scan, audit, cores, cases, evidence)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--cpu", action="store_true")
    options, missed = parser.parse_args(), False
    for name in options.names or every:
        with tempfile.TemporaryDirectory() as folder:
            for what, ratio, bound, detail, is_least in every[name](Path(folder), options):
                is_met = ratio >= bound if is_least else ratio <= bound
                missed |= not is_met
                target = f"at {'least' if is_least else 'most'} {bound}"
                verdict = "met" if is_met else "MISSED"
                print(f"{what:42} {ratio:6.2f}  {target:13}{verdict:7}{detail}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
