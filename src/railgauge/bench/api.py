"""The public functions that run a benchmark. docs/results.md describes what they return."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from railgauge.bench.compiled.task import Sampling
from railgauge.bench.datasets import Location
from railgauge.bench.engine.plan import Result, RunOptions
from railgauge.bench.plans import Asking, plans, run_plans
from railgauge.errors import RailgaugeError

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
    protocol: str | None = None,
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
    ray: bool | str = False,
) -> list[Result]:
    """Run each model on the cases, whose fields tell the task, and give a result for each model.

    `model` is a name, a config dict, a guard (for the RAG tasks, a function), or a list of those.
    `guard_batch_size` is the number of requests in flight. Every outcome is in `output_dir` as soon
    as it arrives, so after any stop, the same call with `resume=True` buys only what is missing.

    `protocol="compiled"` measures the policy guard, with `votes`, `threshold` and `group_size` as
    for `check`. A decision model implies it.

    `ray` is True or a cluster's address, and spreads local models and guards over Ray actors.
    """
    folder = Path(output_dir).expanduser()
    options = RunOptions(guard_batch_size, folder, resume, strict_replies, ray)
    asking = Asking(_protocol(protocol), prompts, Sampling(votes, threshold, group_size))
    return run_plans(plans(model, cases, asking, options), verbose=verbose, progress=progress)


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
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
    ray: bool | str = False,
) -> list[Result]:
    """As `evaluate`, but with one question for each rule in a case's rubric."""
    folder = Path(output_dir).expanduser()
    options = RunOptions(guard_batch_size, folder, resume, strict_replies, ray)
    asking = Asking("per_rule", prompts, Sampling(votes, threshold, group_size))
    return run_plans(plans(model, cases, asking, options), verbose=verbose, progress=progress)


def estimate(
    model: Any,
    cases: Cases,
    *,
    per_rule: bool = False,
    output_dir: Location = OUTPUT_DIR,
    resume: bool = False,
    prompts: Location | None = None,
    strict_replies: bool = False,
    protocol: str | None = None,
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
) -> list[dict[str, Any]]:
    """The calls, tokens and cost of a run, for each model. Needs no key and calls nothing."""
    options = RunOptions(1, Path(output_dir).expanduser(), resume, strict_replies)
    chosen = "per_rule" if per_rule else _protocol(protocol)
    asking = Asking(chosen, prompts, Sampling(votes, threshold, group_size))
    return [one for plan in plans(model, cases, asking, options) for one in plan.estimate()]


def _protocol(name: str | None) -> str:
    if name not in (None, "per-policy", "per_policy", "compiled"):
        raise RailgaugeError(f"The protocol is per-policy or compiled, not {name}.")
    return "compiled" if name == "compiled" else "per_policy"
