"""railgauge serve"""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

import railgauge
from railgauge.cli import options
from railgauge.cli.entries import model_entries
from railgauge.cli.tuning import one_blas_thread
from railgauge.errors import RailgaugeError


def serve(
    context: Context,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs RAILGAUGE_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8484,
    allow_host: Annotated[
        list[str] | None, options.text("NAME", "A name that clients reach it by. Repeats.")
    ] = None,
    scanner_config: Annotated[
        Path | None, Option(metavar="FILE", help="The scanner's settings, as for scan.")
    ] = None,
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
    workers: Annotated[
        int, Option(metavar="N", help="Processes, of which one is kept for small inputs.")
    ] = 2,
    max_body_mb: Annotated[float, Option(metavar="MB", help="A larger body gets 413.")] = 4,
    max_in_flight: Annotated[int, Option(metavar="N", help="More requests get 429.")] = 128,
    timeout: Annotated[float, Option(metavar="SECONDS", help="Longer work gets 504.")] = 60,
) -> None:
    """Offer scan, audit and check as JSON routes, with a playground at /.

    Only check needs a model. If RAILGAUGE_TOKEN is set, requests need it as a bearer token.
    """
    one_blas_thread()
    from railgauge import server

    entries = model_entries(context.params)
    if len(entries) > 1:
        raise RailgaugeError("serve takes one model. Choose it with --models.")
    if not entries and (votes or group_size or threshold is not None):
        raise RailgaugeError("--votes, --threshold and --group-size need --model or --config.")
    server.serve(
        host=host,
        port=port,
        allow_hosts=allow_host or (),
        scanner=railgauge.Scanner(scanner_config),
        model=entries[0] if entries else None,
        votes=votes or 1,
        threshold=0.5 if threshold is None else threshold,
        group_size=group_size,
        workers=workers,
        max_body_mb=max_body_mb,
        max_in_flight=max_in_flight,
        timeout=timeout,
    )
