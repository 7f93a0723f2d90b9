"""railgauge compare"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import railgauge
from railgauge.cli import options
from railgauge.cli.tuning import reading_results
from railgauge.notices import notice


@reading_results()
def compare(
    files: Annotated[
        list[Path], Argument(metavar="FILE", help="Results files. The first is the baseline.")
    ],
    dataset: options.Dataset = None,
    split: options.Split = None,
    task: options.Task = None,
    level: options.Level = None,
    start_idx: options.StartIdx = 0,
    limit: options.Limit = None,
    cap_aware: options.CapAware = False,
    strict_replies: options.StrictReplies = False,
    no_regression: Annotated[
        bool, options.switch("--no-regression", "Exit 1 if a run is worse beyond chance.")
    ] = False,
    tolerance: Annotated[
        float | None,
        Option(min=0, metavar="POINTS", help="Instead, exit 1 on any fall of more than this."),
    ] = None,
    metric: Annotated[
        list[str] | None,
        options.text("NAME", "Gate on this alone, such as rmr or ja.recall. Repeatable."),
    ] = None,
    output: Annotated[
        Path | None, options.text("FILE", "Also write the table, as .md or .csv.", "--output", "-o")
    ] = None,
    as_json: options.AsJson = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="List every flipped case.")] = False,
) -> None:
    """Tell whether each run is better than the first, on the cases that both scored."""
    from railgauge.bench.gates import regressions
    from railgauge.report.comparisons import save_comparison, show_comparison

    found = railgauge.compare(
        files,
        dataset,
        split=split,
        task=task,
        level=level,
        limit=limit,
        start_idx=start_idx,
        cap_aware=cap_aware,
        strict_replies=strict_replies,
    )
    runs = found["comparisons"]
    for run in runs if no_regression or metric or tolerance is not None else ():
        run["regressions"] = list(regressions(found["task"], run, metric or [], tolerance))
    if output:
        save_comparison(found, output, files)
    print(json.dumps(found, indent=2)) if as_json else show_comparison(found, verbose)
    for run in [found["baseline"], *runs]:
        for warning in run["warnings"]:
            notice(f"Warning ({run['model_name']}): {warning}")
        for reason in run.get("regressions", ()):
            notice(f"Regression ({run['model_name']}): {reason}")
        if run.get("regressions") == []:
            notice(f"No regression ({run['model_name']}).")
    raise Exit(int(any(run.get("regressions") for run in runs)))
