"""railgauge scan"""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import railgauge
from railgauge.cli import options
from railgauge.errors import RailgaugeError
from railgauge.notices import count, notice

if TYPE_CHECKING:
    from railgauge import Scanned


def scan(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="PATH", help="Files or folders; - or none reads standard input."),
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="YAML: threshold, disable, allow, rules.")
    ] = None,
    field: Annotated[str, Option(metavar="NAME", help="The text's field in JSON Lines.")] = "text",
    jsonl: Annotated[
        bool, Option("--jsonl", help="Read every input as JSON Lines, whatever its name.")
    ] = False,
    workers: options.Workers = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON line for each text.")] = False,
    sarif: Annotated[bool, Option("--sarif", help="Print SARIF 2.1.0.")] = False,
) -> None:
    """Find prompt injections and secrets in English and Japanese text. No model is called.

    Exits 1 on a finding; otherwise 2 if some input could not be scanned.
    """
    if as_json and sarif:
        raise RailgaugeError("Give --json or --sarif, not both.")
    if not paths and sys.stdin.isatty():
        raise RailgaugeError("Give a file or folder, or pipe text in.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The cores are for the workers.
    from railgauge.report.console import Terminal
    from railgauge.report.sarif import to_sarif
    from railgauge.report.scans import show_findings, to_json

    scanner, workers = railgauge.Scanner(config), workers or os.cpu_count() or 1
    found = railgauge.scan_paths(paths or "-", scanner, field=field, jsonl=jsonl, workers=workers)
    tally = Counter[str]()
    scans = _counted(found, tally)
    if sarif:
        print(json.dumps(to_sarif(scans), indent=2))
    else:
        out = Terminal()
        for scanned in scans:
            print(json.dumps(to_json(scanned))) if as_json else show_findings(out, scanned)
    if not tally.total() - tally["skipped"]:
        raise RailgaugeError("There was no text to scan.")
    if as_json or sarif:
        notice(_summary(tally))
    else:
        print(_summary(tally))
    raise Exit(1 if tally["unsafe"] else 2 if tally["not scanned"] else 0)


def _counted(scans: Iterable["Scanned"], tally: Counter[str]) -> Iterator["Scanned"]:
    """Counts each text, remarks on it where needed, and shows progress."""
    from railgauge.report.console import live_status
    from railgauge.report.scans import remark

    with live_status(lambda: _summary(tally)) as tick:
        for scanned in scans:
            if text := remark(scanned):
                tick(clear=True)
                notice(f"{scanned.path}{f', line {scanned.line}' if scanned.line else ''}: {text}")
            is_unsafe = scanned.result and scanned.result.findings
            tally["unsafe" if is_unsafe else text.partition(":")[0] or "safe"] += 1
            tick(clear=bool(is_unsafe))
            yield scanned


def _summary(tally: Counter[str]) -> str:
    parts = ", ".join(f"{number:,} {kind}" for kind, number in sorted(tally.items()))
    return f"{count(tally.total(), 'text')}: {parts}"
