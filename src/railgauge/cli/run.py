"""railgauge eval and railgauge per-rule, which take the same flags."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated, Any

from typer import Context, Exit, Option

import railgauge
from railgauge.cli import options, ray_option
from railgauge.cli.entries import model_entries
from railgauge.cli.output import enforce_gates, print_json, print_results, require_answers
from railgauge.errors import RailgaugeError, StopRun
from railgauge.notices import notice, plain

_NEXT = """
The baselines never read the conversation. To measure a real model:

  # by API, with OPENAI_API_KEY set; --dry-run shows the cost first
  railgauge {0} --model gpt-5.5
  # on this machine, with the 'local' extra
  railgauge {0} --model HuggingFaceTB/SmolLM2-360M-Instruct --limit 6
  # your own guard
  railgauge {0} --model my_module:MyGuard

To check your own text for injections and secrets: railgauge scan PATH
To check your own conversations: railgauge check --policy FILE CONVERSATION
To diagnose your own RAG exchanges: railgauge audit LOG"""


def run_command(*, per_rule: bool) -> Callable[..., None]:
    def command(
        context: Context,
        model: options.Model = None,
        type: options.Type = None,
        backend: options.Backend = None,
        base_url: options.BaseUrl = None,
        api_key_env: options.ApiKeyEnv = None,
        reasoning_effort: options.ReasoningEffort = None,
        enable_thinking: Annotated[
            bool | None,
            options.switch("--enable-thinking/--no-enable-thinking", "Where it is a switch."),
        ] = None,
        max_new_tokens: options.MaxNewTokens = None,
        temperature: options.Temperature = None,
        structured_output: options.StructuredOutput = None,
        max_retries: options.MaxRetries = None,
        device: options.Device = None,
        dtype: options.Dtype = None,
        trust_remote_code: Annotated[
            bool | None, options.switch("--trust-remote-code", "Local: run the model's own code.")
        ] = None,
        max_model_len: Annotated[int | None, options.text("N", "Local: context length.")] = None,
        max_num_seqs: Annotated[int | None, options.text("N", "Local: sequences at once.")] = None,
        gpu_memory_utilization: Annotated[
            float | None, options.text("SHARE", "vLLM: 0 to 1.")
        ] = None,
        engine: Annotated[str | None, options.text("FILE.py", "RAG: your own function.")] = None,
        unsafe_label: Annotated[
            str | None, options.text("LABEL", "A classifier's label for attacks.")
        ] = None,
        protocol: Annotated[
            str | None, options.text("compiled", "Ask the policy guard's small questions.")
        ] = None,
        votes: options.Votes = None,
        threshold: options.Threshold = None,
        group_size: options.GroupSize = None,
        nli: options.Nli = None,
        config: options.Config = None,
        models: options.Models = None,
        dataset: options.Dataset = None,
        split: options.Split = None,
        task: options.Task = None,
        level: options.Level = None,
        start_idx: options.StartIdx = 0,
        limit: options.Limit = None,
        prompts: Annotated[Path | None, options.text("DIR", "Your own prompt templates.")] = None,
        strict_replies: options.StrictReplies = False,
        batch_size: Annotated[int, Option(min=1, metavar="N", help="Requests in flight.")] = 50
        if per_rule
        else 10,
        output_dir: Annotated[Path, Option(metavar="DIR", help="Where results go.")] = Path(
            "output/results"
        ),
        resume: Annotated[
            bool, options.switch("--resume", "Continue this model's last run.")
        ] = False,
        ray: ray_option.Ray = None,
        dry_run: Annotated[
            bool, options.switch("--dry-run", "Estimate calls, tokens and cost.")
        ] = False,
        fail_under: options.FailUnder = None,
        fail_over: options.FailOver = None,
        as_json: options.AsJson = False,
        verbose: Annotated[bool, Option("--verbose", "-v", help="Show each outcome.")] = False,
    ) -> None:
        from railgauge.bench.datasets import task_of
        from railgauge.bench.gates import check_slices, read_gates

        named = model_entries(context.params)
        filtered = bool(level or limit or start_idx or split or prompts)
        datasets = _datasets(
            dataset, task, named, policy_only=per_rule or filtered or bool(protocol)
        )
        shared: dict[str, Any] = {
            "output_dir": output_dir,
            "resume": resume,
            "prompts": prompts,
            "strict_replies": strict_replies,
            "votes": votes or 1,
            "threshold": 0.5 if threshold is None else threshold,
            "group_size": group_size,
        }
        if protocol and per_rule:
            raise RailgaugeError("--protocol is for eval.")
        shared |= {} if per_rule else {"protocol": protocol}
        evaluate = railgauge.evaluate_per_rule if per_rule else railgauge.evaluate
        chosen: dict[str, Any] = {"level": level, "limit": limit, "start_idx": start_idx}
        loaded = [
            railgauge.load_benchmark(name, **chosen, split=split, task=kind).cases
            for name, kind in datasets
        ]
        gates = read_gates(fail_under, fail_over, [task_of(cases) for cases in loaded])
        check_slices(gates, loaded)
        results = []
        for cases in loaded:
            subjects = named or _default_subjects(cases)
            # Guards and engines print. Stdout is for results alone.
            with redirect_stdout(sys.stderr), _resumable():
                if dry_run:
                    results += railgauge.estimate(subjects, cases, per_rule=per_rule, **shared)
                else:
                    running = {**shared, "verbose": verbose, "ray": ray_option.address(ray)}
                    results += evaluate(subjects, cases, batch_size, **running)
        if dry_run:
            return _print_estimates(results, as_json)
        baselines = not named and results[0]["task"] == "policy"
        print_results(results, as_json, gates, detailed=verbose or not baselines)
        if baselines and not as_json:
            _print_next_steps(context.info_name or "eval", str(datasets[0][0]), output_dir)
        if not named and not as_json:
            _write_report(results, output_dir, chosen)
        require_answers(results)
        return enforce_gates(results)

    return command


def _datasets(
    dataset: str | None, task: str | None, named: list[dict[str, Any]], *, policy_only: bool
) -> list[tuple[str | None, str | None]]:
    """Each dataset to run, with its task where the dataset alone would not tell."""
    from railgauge.bench.datasets import POLICY, SIEVE, STARTERS, implied_task

    implied = task or (implied_task(named[0]) if named else None)
    if dataset:
        return [(dataset, implied if dataset.startswith(SIEVE) else task)]
    if named:
        return [(None, implied)]
    tasks = [task] if task else [POLICY] if policy_only else list(STARTERS)
    return [(STARTERS.get(one), one) for one in tasks]


def _default_subjects(cases: list[dict[str, Any]]) -> list[dict[str, Any]]:
    from railgauge.bench.datasets import CHUNK_SAFETY, DIAGNOSIS, task_of
    from railgauge.bench.policy.baselines import BASELINES

    built_in = {CHUNK_SAFETY: ["scanner"], DIAGNOSIS: ["auditor"]}
    return [{"name": name} for name in built_in.get(task_of(cases), BASELINES)]


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt as stop:
        notice("Interrupted. Every finished answer is saved. To go on, run:")
        notice(f"  {_resume_command(stop)}")
        raise Exit(130) from None
    except StopRun as error:
        error.add_note(f"Finished answers are saved. To go on: {_resume_command(error)}")
        raise


def _resume_command(stop: BaseException) -> str:
    program = Path(sys.argv[0]).stem.replace("__main__", "railgauge")
    words = [program, *(word for word in sys.argv[1:] if word != "--resume"), "--resume"]
    pinned = os.environ.get("RUN_ID") or getattr(stop, "run_id", None)
    return (f"RUN_ID={shlex.quote(pinned)} " if pinned else "") + shlex.join(words)


def _write_report(results: list[dict[str, Any]], folder: Path, chosen: dict[str, Any]) -> None:
    files = [Path(result["results_file"]) for result in results]
    named = files[0].stem.removesuffix(f"_{results[0]['model_name']}")
    run_id = named.removeprefix("per_").partition("_")[2]
    try:
        path = railgauge.write_report(files, folder / f"report_{run_id}.html", **chosen)
    except RailgaugeError as error:  # The run itself is done.
        return notice(f"Warning: no report was written. {error}")
    return print(f"\nReport: {plain(path)}")


def _print_estimates(estimates: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        return print_json(estimates)
    from railgauge.report.terminal import show_estimates

    return show_estimates(estimates)


def _print_next_steps(command: str, dataset: str, output_dir: Path) -> None:
    from railgauge.bench.datasets import STARTER
    from railgauge.report.console import Terminal

    out = Terminal()
    if dataset == STARTER:
        out.line(
            "The starter suite is small and model-labelled. It is not the SafePyramid benchmark."
        )
    out.line(f"Results are in {output_dir}; add --verbose for each breakdown.")
    out.line(_NEXT.format(f"{command} --dataset {shlex.quote(dataset)}"))
