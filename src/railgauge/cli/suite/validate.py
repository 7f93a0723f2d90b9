"""railgauge suite validate"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from railgauge.cli import options
from railgauge.cli.suite import shared
from railgauge.errors import RailgaugeError


def validate(
    suite: Annotated[str, Argument(metavar="SUITE", help="A file, hub id or bundled suite.")],
    against: Annotated[
        list[str] | None, options.text("SUITE", "Another split, to check for overlap. Repeatable.")
    ] = None,
    config: options.Config = None,
    models: options.Models = None,
    predictions: Annotated[
        list[Path] | None, options.text("FILE", "One validator's labels. Repeatable.")
    ] = None,
    output: Annotated[
        Path | None, options.text("FILE", "For the cases that stand. Default: beside SUITE.")
    ] = None,
    drop: Annotated[
        bool, options.switch("--drop", "Drop disputed and faulty cases, and do not queue them.")
    ] = False,
    batch_size: shared.BatchSize = 10,
    dry_run: shared.DryRun = False,
    as_json: options.AsJson = False,
) -> None:
    """Lint a suite. With --config or --predictions, also keep the cases whose label most
    validators confirm, and queue the others for review."""
    import railgauge.suite
    from railgauge.report.suite_validation import show_validation

    if models and not config:
        raise RailgaugeError("--models chooses from --config.")
    with shared.calling_models():
        result = railgauge.suite.validate(
            suite,
            railgauge.list_models(config, models) if config else (),
            predictions=predictions or (),
            against=against or (),
            output=output,
            drop=drop,
            batch_size=batch_size,
            dry_run=dry_run,
        )
    shared.print_result(result, as_json, show_validation)
    for one in result.get("agreement", {}).get("validators", ()):
        if (
            one["asked"]
            and sum(one["failures"].get(k, 0) for k in ("error", "too_long")) == one["asked"]
        ):
            raise RailgaugeError(f"Every call to {one['name']} failed.")
    raise Exit(0 if result["passed"] else 1)
