"""railgauge suite generate"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit

from railgauge.cli import options
from railgauge.cli.entries import model_entries
from railgauge.cli.suite import shared
from railgauge.errors import RailgaugeError


def generate(
    context: Context,
    recipe: Annotated[Path, Argument(metavar="RECIPE", help="A YAML file.")],
    output: Annotated[
        Path | None, options.text("FILE", "Default: output/NAME/benchmark.json or .jsonl.")
    ] = None,
    overwrite: Annotated[
        bool, options.switch("--overwrite", "Replace an output that has other cases.")
    ] = False,
    model: Annotated[str | None, options.text("NAME", "For stages that name no model.")] = None,
    backend: options.Backend = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    batch_size: shared.BatchSize = 10,
    dry_run: shared.DryRun = False,
    as_json: options.AsJson = False,
) -> None:
    """Write policy cases, chunks or RAG exchanges with models, or make the last two from your own
    documents with none. After a stop, the same command goes on."""
    import railgauge.suite
    from railgauge.report.suite_generation import show_generation

    absent = dict.fromkeys(("config", "models", "type", "max_new_tokens"))
    entries = model_entries(absent | context.params)
    with shared.calling_models():
        result = railgauge.suite.generate(
            recipe,
            entries[0] if entries else None,
            output=output,
            overwrite=overwrite,
            batch_size=batch_size,
            dry_run=dry_run,
        )
    shared.print_result(result, as_json, show_generation)
    if not result["cases"]:
        raise RailgaugeError("No case could be made.")
    raise Exit(1 if any(one["reason"] in ("error", "too_long") for one in result["skipped"]) else 0)
