"""railgauge report"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import railgauge
from railgauge.cli import options
from railgauge.cli.tuning import reading_results
from railgauge.notices import plain


@reading_results()
def report(
    files: Annotated[list[Path], Argument(metavar="FILE", help="Results files, one for each run.")],
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="FILE", help="A page (.html), or a table (.md, .csv)."),
    ] = Path("report.html"),
    dataset: options.Dataset = None,
    split: options.Split = None,
    task: options.Task = None,
    level: options.Level = None,
    start_idx: options.StartIdx = 0,
    limit: options.Limit = None,
    cap_aware: options.CapAware = False,
    strict_replies: options.StrictReplies = False,
    max_mb: Annotated[
        float, Option(min=0, metavar="N", help="Room for the cases' texts. 0 leaves them all out.")
    ] = 40,
) -> None:
    """Write a leaderboard with plots and a case explorer, as one page that works offline."""
    path = railgauge.write_report(
        files,
        output,
        dataset,
        split=split,
        task=task,
        level=level,
        limit=limit,
        start_idx=start_idx,
        cap_aware=cap_aware,
        strict_replies=strict_replies,
        max_mb=max_mb,
    )
    print(f"Report: {plain(path)}")
