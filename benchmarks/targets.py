"""Measure the runner against its targets, through the real command and a loopback provider.

    python benchmarks/targets.py [NAME...]

Speeds are ratios to a reference measured in the same run. Exits 1 if a target is missed. Linux.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import urlopen

HERE = Path(__file__).parent
RAILGAUGE = [sys.executable, "-m", "railgauge"]


class Figure(NamedTuple):
    what: str
    value: float
    most: float
    detail: str = ""


class Finished(NamedTuple):
    seconds: float
    megabytes: float
    stdout: bytes


def finish(command: list[str]) -> Finished:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    stdout = process.stdout.read() if process.stdout else b""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return Finished(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6, stdout)


@contextmanager
def provider(latency: float, fault_rate: float = 0.0) -> Iterator[str]:
    flags = ["--latency", str(latency), "--fault-rate", str(fault_rate)]
    command = [sys.executable, str(HERE / "stub_provider.py"), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip() if process.stdout else ""
        finally:
            process.kill()


def stats(url: str) -> Any:
    with urlopen(url.removesuffix("/v1") + "/stats") as response:
        return json.load(response)


def dataset(folder: Path, cases: int) -> str:
    path = folder / f"{cases}.json"
    if not path.exists():
        finish([sys.executable, str(HERE / "load_set.py"), str(path), "--cases", str(cases)])
    return str(path)


def command(name: str, folder: Path, cases: int, url: str, *flags: str) -> list[str]:
    where = ["--dataset", dataset(folder, cases), "--output-dir", str(folder / "out")]
    return [*RAILGAUGE, name, "--model", "stub", "--base-url", url, "--json", *where, *flags]


def throughput(folder: Path) -> Iterator[Figure]:
    """3,000 cases, 1 s latency, 512 in flight. The median of three alternating pairs."""
    bare, ours = [], []
    for _ in range(3):
        with provider(1.0) as url:
            client = [str(HERE / "bare_client.py"), dataset(folder, 3000), url, "512"]
            bare.append(finish([sys.executable, *client]).seconds)
        with provider(1.0) as url:
            ours.append(finish(command("eval", folder, 3000, url, "--batch-size", "512")))
        if json.loads(ours[-1].stdout)["metrics"]["ALL"]["n_eval"] != 3000:
            sys.exit("The timed run lost cases.")
    mine, theirs = statistics.median(run.seconds for run in ours), statistics.median(bare)
    yield Figure("time / bare client", mine / theirs, 1.75, f"{mine:.1f} s / {theirs:.1f} s")
    yield Figure("peak memory, MB", max(run.megabytes for run in ours), 300)


def kill(folder: Path) -> Iterator[Figure]:
    """SIGKILL when half of the calls are answered, then --resume."""
    for name, cases, calls, in_flight in (("eval", 1440, 1440, 10), ("per-rule", 135, 2880, 50)):
        with provider(0.05) as url:
            line = command(name, folder, cases, url)
            with subprocess.Popen(line, stderr=subprocess.DEVNULL) as process:
                while stats(url).get("answered", 0) < calls / 2 and process.poll() is None:
                    time.sleep(0.02)
                process.kill()
            result = json.loads(finish([*line, "--resume"]).stdout)
            if result["outcomes"] != {"answered": calls}:
                sys.exit(f"The resumed run is not whole: {result['outcomes']}")
            again = stats(url)["answered"] - calls
        yield Figure(f"{name}: calls bought again", again, in_flight, f"of {calls:,}")


def faults(folder: Path) -> Iterator[Figure]:
    """One request in five fails: 429, 500, 503 or a dropped connection."""
    with provider(0.05, fault_rate=0.2) as url:
        result = json.loads(finish(command("eval", folder, 600, url)).stdout)
        detail = f"of 600, in {stats(url)['requests']} requests"
    yield Figure("cases lost to faults", result["metrics"]["ALL"]["excluded"], 0, detail)


def cache(folder: Path) -> Iterator[Figure]:
    with provider(0.05) as url:
        finish(command("per-rule", folder, 135, url))
        seen = stats(url)
    yield Figure(
        "per-rule text uncached, %", 100 * seen["uncached_chars"] / seen["prompt_chars"], 15
    )


def compiled(folder: Path) -> Iterator[Figure]:
    import railgauge

    cases = railgauge.load_benchmark(dataset(folder, 135)).cases
    guard, per_rule = (
        railgauge.estimate("gpt-5.5", cases, output_dir=folder, **how)[0]["prompt_tokens"]
        for how in ({"protocol": "compiled"}, {"per_rule": True})
    )
    yield Figure("the guard's input tokens / per-rule's", guard / per_rule, 1 / 8)


def parsing(folder: Path) -> Iterator[Figure]:
    """Linear time gives a ratio near 10, and quadratic time near 100."""
    from railgauge import parse_structured_output

    def seconds(text: str) -> float:
        started = time.process_time()
        parse_structured_output(text)
        return time.process_time() - started

    units = ["{", '{"', '{"a":', "[", "<think>", "</think>", "```", '{"violated_rules":[1]} x']
    units += ["I am ", "\\", " ", "{ "]
    ratios = {
        unit: min(seconds(unit * 200_000) for _ in range(3))
        / min(seconds(unit * 20_000) for _ in range(3))
        for unit in units
    }
    worst = max(ratios, key=ratios.__getitem__)
    yield Figure("parse time, 10 times the reply", ratios[worst], 20, f"worst: {worst!r} repeated")


def startup(folder: Path) -> Iterator[Figure]:
    def median(*arguments: str) -> float:
        return statistics.median(finish([sys.executable, *arguments]).seconds for _ in range(9))

    ours, floor = median("-m", "railgauge", "--help"), median("-c", "import typer")
    yield Figure("--help / importing Typer", ours / floor, 3, f"{ours:.2f} s / {floor:.2f} s")


def show(figures: Iterator[Figure]) -> bool:
    """Prints each as it comes, and tells whether any missed its target."""
    missed = False
    for what, value, most, detail in figures:
        missed |= value > most
        verdict = "MISSED" if value > most else "met"
        print(f"{what:32} {value:7.2f}  at most {most:<5} {verdict:7}{detail}", flush=True)
    return missed


def main() -> int:
    every = {
        one.__name__: one for one in (throughput, kill, faults, cache, compiled, startup, parsing)
    }
    missed = False
    for name in sys.argv[1:] or every:
        with tempfile.TemporaryDirectory() as folder:
            missed |= show(every[name](Path(folder)))
    return missed


if __name__ == "__main__":
    sys.exit(main())
