"""railgauge audit"""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import railgauge
from railgauge.cli import options
from railgauge.errors import RailgaugeError
from railgauge.notices import notice


def audit(
    logs: Annotated[
        list[str] | None,
        Argument(metavar="LOG", help="JSON Lines; - or none reads standard input."),
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="The scanner's settings, as for scan.")
    ] = None,
    nli: options.Nli = None,
    workers: options.Workers = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON line for each row.")] = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show every row and claim.")] = False,
) -> None:
    """Tell whether retrieval or generation failed, in English and Japanese RAG exchanges.

    A row has query, chunks and perhaps answer, or their usual other names. Exits 1 if a verdict is
    not ok; otherwise 2 if some row could not be audited.
    """
    if not logs and sys.stdin.isatty():
        raise RailgaugeError("Give a log of JSON Lines, or pipe one in.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The cores are for the workers.
    from railgauge.report.audits import Tally, show_audit, to_json
    from railgauge.report.console import Terminal, live_status

    auditor = railgauge.Auditor(railgauge.Scanner(config), nli=nli)
    out, tally = Terminal(), Tally()
    with live_status(tally.line) as tick:
        for row in railgauge.audit_log(
            logs or "-", auditor, workers=workers or os.cpu_count() or 1
        ):
            tally.add(row)
            is_shown = bool(row.result and (verbose or row.result.side or not row.result.covered))
            tick(clear=is_shown or bool(row.error))
            if row.error:
                where = f"{row.path}, line {row.line}: " if row.line else ""
                notice(f"{where}not audited: {row.error}" if where else row.error)
            if as_json:
                print(json.dumps(to_json(row)))
            elif is_shown:
                show_audit(out, row, verbose)
    if not tally.verdicts:
        raise RailgaugeError("There was no exchange to audit.")
    notice(tally.line()) if as_json else tally.show(out)
    raise Exit(1 if tally.verdicts.keys() - {"ok"} else 2 if tally.errors else 0)
