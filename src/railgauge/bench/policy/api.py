"""The public functions of the policy benchmark. docs/results.md describes what they return."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from railgauge.bench.policy.dataset import Location, load_benchmark, resolve
from railgauge.bench.policy.estimates import estimate_work
from railgauge.bench.policy.plan import Plan, RunOptions
from railgauge.bench.policy.predictions import Predictions, read_predictions
from railgauge.bench.policy.scoring import Result, Scoring
from railgauge.errors import RailgaugeError
from railgauge.notices import notice

OUTPUT_DIR = "output/results"
Cases = Iterable[Mapping[str, Any]]


def evaluate(
    model: Any,
    cases: Cases,
    guard_batch_size: int = 10,
    output_dir: Location = OUTPUT_DIR,
    resume: bool = False,
    verbose: bool = False,
    *,
    prompts: Location | None = None,
    strict_replies: bool = False,
    progress: bool = True,
) -> list[Result]:
    """Ask each model which rules each case violates, and give one result for each model.

    `model` is a name, a config dict, a guard, or a list of those. `guard_batch_size` is the number
    of requests in flight. Every outcome is in `output_dir` as soon as it arrives, so after any
    stop, the same call with `resume=True` buys only what is missing.
    """
    options = RunOptions(guard_batch_size, output_dir, resume, prompts, strict_replies)
    return Plan(model, cases, "per_policy", options).run(verbose=verbose, progress=progress)


def evaluate_per_rule(
    model: Any,
    cases: Cases,
    guard_batch_size: int = 50,
    output_dir: Location = OUTPUT_DIR,
    resume: bool = False,
    verbose: bool = False,
    *,
    prompts: Location | None = None,
    strict_replies: bool = False,
    progress: bool = True,
) -> list[Result]:
    """As `evaluate`, but with one question for each rule in a case's rubric."""
    options = RunOptions(guard_batch_size, output_dir, resume, prompts, strict_replies)
    return Plan(model, cases, "per_rule", options).run(verbose=verbose, progress=progress)


def estimate(
    model: Any,
    cases: Cases,
    *,
    per_rule: bool = False,
    output_dir: Location = OUTPUT_DIR,
    resume: bool = False,
    prompts: Location | None = None,
    strict_replies: bool = False,
) -> list[dict[str, Any]]:
    """The calls, tokens and cost of a run, for each model. Needs no key and calls nothing."""
    options = RunOptions(1, output_dir, resume, prompts, strict_replies)
    plan = Plan(model, cases, "per_rule" if per_rule else "per_policy", options)
    return [estimate_work(subject, groups) for subject, groups in plan.pending()]


def score(
    files: Location | Iterable[Location],
    dataset: Location | None = None,
    *,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
    per_rule: bool | None = None,
    cap_aware: bool = False,
    strict_replies: bool = False,
) -> Result:
    """Score results files as one run, in which the later line wins.

    The dataset is by default the one that the files name, else SafePyramid. The protocol is by
    default that of their lines.
    """
    names = [files] if isinstance(files, str | os.PathLike) else files
    found = read_predictions([Path(name).expanduser() for name in names])
    per_rule = _protocol_of(found, per_rule)
    if dataset is None and (dataset := _recorded_dataset(found)):
        notice(f"Scoring against {dataset}, which the results name.")
    source, cases = resolve(load_benchmark(dataset, level, limit, start_idx).cases)
    return Scoring(per_rule, cap_aware, strict_replies).result(source, cases, found)


def _protocol_of(found: Predictions, per_rule: bool | None) -> bool:
    kinds = {rule is not None for _, rule in found.by_key}
    where = ", ".join(map(str, found.paths))
    if per_rule is None and len(kinds) > 1:
        raise RailgaugeError(f"{where}: per-policy and per-rule lines cannot be scored together.")
    if per_rule is not None and kinds and per_rule not in kinds:
        raise RailgaugeError(f"{where}: no per-{'rule' if per_rule else 'policy'} lines.")
    if not kinds:
        raise RailgaugeError(f"{where}: no results to score.")
    return kinds.pop() if per_rule is None else per_rule


def _recorded_dataset(found: Predictions) -> str | None:
    recorded = found.runs[-1].get("dataset") if found.runs else None
    return str(recorded["name"]) if isinstance(recorded, dict) and recorded.get("name") else None
