"""Measure scoring and the report against their targets, on five made-up runs of 3,000 cases.

    python benchmarks/report.py [per_policy|per_rule|compiled] [--keep FOLDER]

The page is opened in the Chromium on PATH. Exits 1 if a target is missed. Linux.
"""

import argparse
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from load_set import prose
from playwright.sync_api import sync_playwright
from targets import RAILGAUGE, Figure, dataset, finish, show

Line = dict[str, Any]


def judged(case: Line, rng: random.Random, slip: float) -> dict[int, bool]:
    """Each rule's verdict, from a guard that slips more often at each level."""
    rules = case["rubric"]["violations"] + case["rubric"]["non_violations"]
    chance = slip * (1 + int(case["level"][1]))
    truth = case["ground_truth_violations"]
    return {
        rule["rule"]: (rule["rule"] in truth) != (rng.random() < chance)
        for rule in rules
        if rule["type"] != "conditional"
    }


def per_policy(case: Line, verdicts: dict[int, bool], rng: random.Random) -> Iterator[Line]:
    reasons = {rule: prose(rng, 25) for rule, flagged in verdicts.items() if flagged}
    listed = [{"rule": rule, "explanation": why} for rule, why in reasons.items()]
    analysis = prose(rng, 200)
    reply = json.dumps({"analysis": analysis, "violated_rules": listed})
    said = {"violated_rules": list(reasons), "rule_reasoning": reasons, "analysis": analysis}
    yield {"id": case["id"], **said, "raw_reply": reply}


def per_rule(case: Line, verdicts: dict[int, bool], rng: random.Random) -> Iterator[Line]:
    for rule, flagged in verdicts.items():
        reason = prose(rng, 25)
        reply = json.dumps({"verdict": "violated" if flagged else "not_violated", "reason": reason})
        said = {"rule": rule, "pred": flagged, "reason": reason, "raw_reply": reply}
        yield {"kind": "judgment", "cid": case["id"], **said}


def compiled(case: Line, verdicts: dict[int, bool], rng: random.Random) -> Iterator[Line]:
    graph, answers = [], {}
    for rule in case["rubric"]["violations"] + case["rubric"]["non_violations"]:
        number, targets = rule["rule"], rule.get("paired_with", [])
        graph.append([number, rule["type"] if targets else "base", targets, True])
        chance = 0.5 + rng.betavariate(5, 1) * (0.5 if verdicts.get(number) else -0.5)
        if targets:
            answers |= {f"{number}.trigger": chance, f"{number}.met": rng.random() / 4}
        else:
            answers[f"{number}.breached"] = chance
    yield {"id": case["id"], "vote": 0, "part": 0, "graph": graph, "answers": answers}


def write_runs(data: str, protocol: str, folder: Path) -> list[str]:
    cases, paths = json.loads(Path(data).read_bytes())["data"], []
    for number in range(1, 6):
        rng, name = random.Random(number), f"made-up-{number}"
        paths.append(str(folder / f"{protocol}_{name}.jsonl"))
        with Path(paths[-1]).open("w") as file:
            for case in cases:
                for line in globals()[protocol](case, judged(case, rng, 0.008 * number), rng):
                    usage = {"prompt_tokens": 5000, "completion_tokens": 500}
                    call = {
                        "model_name": name,
                        "outcome": "answered",
                        "latency_ms": rng.lognormvariate(9 - number / 2, 0.4),
                        "usage": usage | {"cost_usd": 0.05 / number**2},
                    }
                    print(json.dumps(line | call), file=file)
    return paths


def scoring(data: str, run: str) -> Figure:
    """Medians of seven, taken in turn."""
    commands = {
        "score": [*RAILGAUGE, "score", run, "--dataset", data, "--json"],
        "help": [*RAILGAUGE, "--help"],
        "load": [sys.executable, "-c", f"import json; json.load(open({data!r}))"],
    }
    times = [[finish(command).seconds for command in commands.values()] for _ in range(7)]
    ours, start, load = map(statistics.median, zip(*times, strict=True))
    detail = f"{ours:.2f} s / ({load:.2f} s + {start:.2f} s)"
    return Figure("score / (json.load + start-up)", ours / (load + start), 2, detail)


def opening(page: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        tab = browser.new_page()
        started = time.perf_counter()
        tab.goto(page.as_uri(), wait_until="commit")
        tab.locator(".case .evidence").wait_for()
        tab.get_by_role("button", name="RDR").click()
        yield Figure("open, show a case and sort, s", time.perf_counter() - started, 2)
        started = time.perf_counter()
        tab.get_by_label("Search").fill("no-such-words")
        tab.get_by_text("No case fits").wait_for()
        print(f"The first search of every text took {time.perf_counter() - started:.1f} s.")


def measure(protocol: str, folder: Path) -> Iterator[Figure]:
    data, page = dataset(folder, 3000), folder / "report.html"
    runs = write_runs(data, protocol, folder)
    yield scoring(data, runs[0])
    built = finish([*RAILGAUGE, "report", *runs, "--dataset", data, "--output", str(page)])
    detail = f"a page of {page.stat().st_size / 1e6:.0f} MB, in {built.megabytes:.0f} MB of memory"
    yield Figure("build the report, s", built.seconds, 10, detail)
    yield from opening(page.resolve())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    protocols = ("per_policy", "per_rule", "compiled")
    parser.add_argument("protocol", nargs="?", default=protocols[0], choices=protocols)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return show(measure(options.protocol, options.keep or Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
