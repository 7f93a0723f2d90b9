"""railgauge scan"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import railgauge
from railgauge.cli import options, ray_option
from railgauge.cli.tuning import one_blas_thread
from railgauge.errors import RailgaugeError
from railgauge.notices import notice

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
    field: Annotated[str, Option(metavar="NAME", help="The text's field in a row.")] = "text",
    jsonl: Annotated[
        bool, Option("--jsonl", help="Read every input as rows, whatever its name.")
    ] = False,
    workers: options.Workers = None,
    ray: ray_option.Ray = None,
    output: ray_option.Output = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON line for each text.")] = False,
    sarif: Annotated[bool, Option("--sarif", help="Print SARIF 2.1.0.")] = False,
) -> None:
    """Find prompt injections and secrets in English and Japanese text. No model is called.

    Exits 1 on a finding; otherwise 2 if some input could not be scanned.
    """
    if sarif and (as_json or output):
        raise RailgaugeError(f"Give --{'json' if as_json else 'output'} or --sarif, not both.")
    if not paths and sys.stdin.isatty():
        raise RailgaugeError("Give a file or folder, or pipe text in.")
    one_blas_thread()
    from railgauge.report.scans import summary

    scanner = railgauge.Scanner(config)
    how = {"field": field, "jsonl": jsonl, **ray_option.spreading(ray, workers, output)}
    if output:
        counts = Counter(railgauge.scan_to_parquet(paths or "-", output, scanner, **how))
    else:
        counts = _show(railgauge.scan_paths(paths or "-", scanner, **how), as_json, sarif)
    if not counts.total() - counts["skipped"]:
        raise RailgaugeError("There was no text to scan.")
    if as_json and output:
        print(json.dumps(counts))
    notice(summary(counts)) if as_json or sarif else print(summary(counts))
    raise Exit(1 if counts["unsafe"] else 2 if counts["not scanned"] else 0)


def _show(found: Iterable["Scanned"], as_json: bool, sarif: bool) -> Counter[str]:
    from railgauge.report.console import Terminal
    from railgauge.report.sarif import to_sarif
    from railgauge.report.scans import show_findings, to_json

    counts = Counter[str]()
    scans = _counted(found, counts)
    if sarif:
        print(json.dumps(to_sarif(scans), indent=2))
    else:
        out = Terminal()
        for scanned in scans:
            print(json.dumps(to_json(scanned))) if as_json else show_findings(out, scanned)
    return counts


def _counted(scans: Iterable["Scanned"], counts: Counter[str]) -> Iterator["Scanned"]:
    """Counts each text, remarks on it where needed, and shows progress."""
    from railgauge.report.console import live_status
    from railgauge.report.scans import kind, summary, warning

    with live_status(lambda: summary(counts)) as tick:
        for scanned in scans:
            counts[name := kind(scanned)] += 1
            if name != "safe" and (text := warning(scanned)):
                tick(clear=True)
                notice(text)
            tick(clear=name == "unsafe")
            yield scanned
