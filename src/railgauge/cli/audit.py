"""railgauge audit"""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import railgauge
from railgauge.cli import options, ray_option
from railgauge.cli.tuning import one_blas_thread
from railgauge.errors import RailgaugeError
from railgauge.notices import notice

if TYPE_CHECKING:
    from railgauge import Audited


def audit(
    logs: Annotated[
        list[str] | None,
        Argument(metavar="LOG", help="Files of rows, or folders; - or none reads standard input."),
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="The scanner's settings, as for scan.")
    ] = None,
    nli: options.Nli = None,
    workers: options.Workers = None,
    ray: ray_option.Ray = None,
    output: ray_option.Output = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON line for each row.")] = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show every row and claim.")] = False,
) -> None:
    """Tell whether retrieval or generation failed, in English and Japanese RAG exchanges.

    A row has query, chunks and perhaps answer, or their usual other names. A file is JSON
    Lines, JSON, CSV or Parquet. Exits 1 if a verdict is not ok; otherwise 2 if some row could not
    be audited.
    """
    if not logs and sys.stdin.isatty():
        raise RailgaugeError("Give a log, or pipe one in.")
    one_blas_thread()
    from railgauge.report.audits import audited, show_shares, summary
    from railgauge.report.console import Terminal

    how = ray_option.spreading(ray, workers, output)
    auditor = railgauge.Auditor(railgauge.Scanner(config), nli=nli)
    if output:
        counts = Counter(railgauge.audit_to_parquet(logs or "-", output, auditor, **how))
    else:
        counts = _show(railgauge.audit_log(logs or "-", auditor, **how), as_json, verbose)
    if not audited(counts):
        raise RailgaugeError("There was no exchange to audit.")
    if as_json and output:
        print(json.dumps(counts))
    notice(summary(counts)) if as_json else show_shares(Terminal(), counts)
    raise Exit(1 if audited(counts) > counts["ok"] else 2 if counts["not audited"] else 0)


def _show(rows: Iterable["Audited"], as_json: bool, verbose: bool) -> Counter[str]:
    from railgauge.report.audits import kinds, show_audit, summary, to_json, warning
    from railgauge.report.console import Terminal, live_status

    out, counts = Terminal(), Counter[str]()
    with live_status(lambda: summary(counts)) as tick:
        for row in rows:
            counts.update(kinds(row))
            is_shown = bool(row.result and (verbose or row.result.side or not row.result.covered))
            tick(clear=is_shown or bool(row.error))
            if row.error:
                notice(warning(row))
            if as_json:
                print(json.dumps(to_json(row)))
            elif is_shown:
                show_audit(out, row, verbose)
    return counts
