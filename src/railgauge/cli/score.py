"""railgauge score"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import railgauge
from railgauge.cli import options
from railgauge.cli.output import enforce_gates, print_results
from railgauge.cli.tuning import reading_results
from railgauge.errors import RailgaugeError


@reading_results()
def score(
    files: Annotated[
        list[Path], Argument(metavar="FILE", help="Results: JSON Lines, JSON, CSV or Parquet.")
    ],
    dataset: options.Dataset = None,
    split: options.Split = None,
    task: options.Task = None,
    level: options.Level = None,
    start_idx: options.StartIdx = 0,
    limit: options.Limit = None,
    per_rule: Annotated[bool, Option("--per-rule", help="Read per-rule lines alone.")] = False,
    cap_aware: options.CapAware = False,
    strict_replies: options.StrictReplies = False,
    votes: options.Votes = None,
    threshold: options.Threshold = None,
    sweep: Annotated[
        bool, options.switch("--sweep", "Guard: score each threshold and number of votes.")
    ] = False,
    fail_under: options.FailUnder = None,
    fail_over: options.FailOver = None,
    as_json: options.AsJson = False,
) -> None:
    """Score results files as one run, in which the later line wins. No model is called.

    The dataset is by default the one that the files name, else ByteDance/SafePyramid.
    """
    from railgauge.bench.gates import read_gates

    result = railgauge.score(
        files,
        dataset,
        split=split,
        task=task,
        level=level,
        limit=limit,
        start_idx=start_idx,
        per_rule=per_rule or None,
        cap_aware=cap_aware,
        strict_replies=strict_replies,
        votes=votes,
        threshold=threshold,
        sweep=sweep,
    )
    print_results([result], as_json, read_gates(fail_under, fail_over, [result["task"]]))
    if not result["outcomes"]:
        raise RailgaugeError("Nothing was scored: no result has the id of a chosen case.")
    enforce_gates([result])
