"""railgauge check"""

import json
import sys
from collections import Counter, deque
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Exit, Option

import railgauge
from railgauge.cli import options
from railgauge.cli.entries import model_entries
from railgauge.errors import RailgaugeError
from railgauge.notices import count, notice

if TYPE_CHECKING:
    from railgauge import CheckResult
    from railgauge.policy.checking.files import Located


def check(
    context: Context,
    policy: Annotated[Path, Option(metavar="FILE", help="The policy, as prose or YAML.")],
    conversations: Annotated[
        list[str] | None,
        Argument(
            metavar="CONVERSATION", help="Transcripts, or JSON messages; - reads standard input."
        ),
    ] = None,
    explain: Annotated[bool, Option("--explain", help="Show how the policy was read.")] = False,
    model: options.Model = None,
    type: options.Type = None,
    backend: options.Backend = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    reasoning_effort: options.ReasoningEffort = None,
    max_new_tokens: options.MaxNewTokens = None,
    temperature: options.Temperature = None,
    structured_output: options.StructuredOutput = None,
    max_retries: options.MaxRetries = None,
    device: options.Device = None,
    dtype: options.Dtype = None,
    config: options.Config = None,
    models: options.Models = None,
    votes: options.Votes = None,
    threshold: options.Threshold = None,
    group_size: options.GroupSize = None,
    batch_size: Annotated[int, Option(min=1, metavar="N", help="Conversations in flight.")] = 4,
    as_json: Annotated[bool, Option("--json", help="Print a JSON line for each.")] = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show satisfied rules too.")] = False,
) -> None:
    """Check conversations against a written policy. With --explain alone, no model is called.

    Exits 1 if a rule is violated; otherwise 2 if one is undecided.
    """
    import asyncio
    from dataclasses import asdict

    from railgauge.policy.checking.files import read_conversations
    from railgauge.report.checks import show_check, show_graph
    from railgauge.report.console import Terminal

    if not conversations and not explain:
        raise RailgaugeError("Give a conversation, or --explain to see how the policy is read.")
    parsed, out, stdout = railgauge.Policy.load(policy), Terminal(), sys.stdout
    # Every file is read first, so that a bad one costs nothing.
    located = [one for name in conversations or () for one in read_conversations(name)]
    if explain:
        print(json.dumps(asdict(parsed))) if as_json else show_graph(out, parsed)
    for warning in parsed.warnings:
        notice(f"Warning: {warning}")
    if not located:
        return
    tally = Counter[str]()

    def show(one: "Located", result: "CheckResult") -> None:
        tally[result.verdict] += 1
        where = one.path + (f":{one.line}" if one.line else "") + (f" ({one.id})" if one.id else "")
        place = {"path": one.path, "line": one.line, "id": one.id}
        with redirect_stdout(stdout):
            print(json.dumps(place | asdict(result))) if as_json else show_check(
                out, where, result, verbose
            )
            stdout.flush()

    settings = {"votes": votes or 1, "threshold": 0.5 if threshold is None else threshold}
    arguments = {"policy": parsed, "model": _model(context.params), "group_size": group_size}
    with redirect_stdout(sys.stderr):  # Engines print.
        asyncio.run(_check_all(located, batch_size, show, arguments | settings))
    summary = f"{count(len(located), 'conversation')}: " + ", ".join(
        f"{n:,} {name}" for name, n in sorted(tally.items())
    )
    notice(summary) if as_json else print(summary)
    raise Exit(1 if tally["violated"] else 2 if tally["undecided"] else 0)


def _model(flags: dict[str, Any]) -> dict[str, Any]:
    from railgauge.policy.checking.api import DEFAULT_MODEL

    if not flags["model"] and not flags["config"]:
        notice(f"No --model, so {DEFAULT_MODEL['name']} runs on this machine: an 8 GB download.")
        flags = flags | {
            "model": DEFAULT_MODEL["name"],
            "type": flags["type"] or DEFAULT_MODEL["type"],
        }
    entry, *others = model_entries(flags)
    if others:
        raise RailgaugeError("check takes one model. Choose it with --models.")
    return entry


async def _check_all(
    located: list["Located"],
    size: int,
    show: Callable[["Located", "CheckResult"], None],
    arguments: dict[str, Any],
) -> None:
    """In order. After a failure or Ctrl-C, whatever has been bought is still shown."""
    import asyncio

    turns, failures = asyncio.Semaphore(size), list[RailgaugeError]()

    async def one_check(one: "Located") -> "CheckResult | None":
        async with turns:
            try:
                return (
                    None if failures else await railgauge.check_async(one.transcript, **arguments)
                )
            except RailgaugeError as error:
                failures.append(error)
                return None

    waiting = deque((one, asyncio.create_task(one_check(one))) for one in located)
    try:
        while waiting:
            result = await asyncio.shield(waiting[0][1])
            one, _ = waiting.popleft()
            if result:
                show(one, result)
    finally:
        for one, task in waiting:
            if task.done() and not task.exception() and (result := task.result()):
                show(one, result)
    if failures:
        raise failures[0]
