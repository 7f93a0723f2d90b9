"""Prints results, and sets the exit status."""

import json
from collections.abc import Sequence
from typing import Any

from railgauge.errors import RailgaugeError
from railgauge.notices import notice


def print_json(runs: Sequence[dict[str, Any]]) -> None:
    """The first run's fields stand at the top, so that one model's figures are easy to reach."""
    print(json.dumps({**runs[0], "runs": runs}, indent=2))


def print_results(results: Sequence[dict[str, Any]], as_json: bool, detailed: bool = True) -> None:
    if as_json:
        print_json(results)
    else:
        from railgauge.report.terminal import show_results

        show_results(results, detailed=detailed)
    for result in results:
        whose = f" ({result['model_name']})" if len(results) > 1 else ""
        for warning in result["warnings"]:
            notice(f"Warning{whose}: {warning}")


def require_answers(results: Sequence[dict[str, Any]]) -> None:
    """A model that refuses everything has been measured. One that never replied has not."""
    for result in results:
        if result["outcomes"].keys() <= {"error", "too_long"}:
            raise RailgaugeError(
                f"Nothing was scored: every call to {result['model_name']} failed."
            )
