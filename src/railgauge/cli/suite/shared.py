"""What the commands that call models have in common."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Annotated, Any

from typer import Exit, Option

from railgauge.cli import options
from railgauge.errors import StopRun
from railgauge.notices import notice

_AGAIN = "Finished answers are saved. To go on, run the same command again."
BatchSize = Annotated[int, Option(min=1, metavar="N", help="Requests in flight.")]
DryRun = Annotated[bool, options.switch("--dry-run", "Estimate calls, tokens and cost.")]


@contextmanager
def calling_models() -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # Engines print, and stdout is for results alone.
            yield
    except KeyboardInterrupt:
        notice(f"Interrupted. {_AGAIN}")
        raise Exit(130) from None
    except StopRun as error:
        error.add_note(_AGAIN)
        raise


def print_result(
    result: dict[str, Any], as_json: bool, show: Callable[[dict[str, Any]], None]
) -> None:
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        from railgauge.report.terminal import show_estimates

        show(result)
        if estimates := result.get("estimates"):
            show_estimates(
                [
                    {**one, "model_name": f"{one['protocol']}: {one['model_name']}"}
                    for one in estimates
                ]
            )
    for warning in result.get("warnings", ()):
        notice(f"Warning: {warning}")
