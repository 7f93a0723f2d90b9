"""Prints results, and sets the exit status."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from typer import Exit

from railgauge.errors import RailgaugeError
from railgauge.notices import count, notice

if TYPE_CHECKING:
    from railgauge.bench.gates import Gate


def print_json(runs: Sequence[dict[str, Any]]) -> None:
    """The first run's fields stand at the top, so that one model's figures are easy to reach."""
    print(json.dumps({**runs[0], "runs": runs}, indent=2))


def print_results(
    results: Sequence[dict[str, Any]], as_json: bool, gates: Sequence["Gate"], detailed: bool = True
) -> None:
    from railgauge.bench.gates import apply_gates

    apply_gates(gates, results)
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


def enforce_gates(results: Sequence[dict[str, Any]]) -> None:
    judged = [(result, gate) for result in results for gate in result.get("gates", ())]
    for result, gate in judged:
        side = "at_least" if "at_least" in gate else "at_most"
        name = gate["metric"] if gate["slice"] == "ALL" else f"{gate['slice']}.{gate['metric']}"
        notice(
            f"Gate {'passed' if gate['passed'] else 'FAILED'} ({result['model_name']}): {name} is "
            f"{'unknown' if gate['value'] is None else format(gate['value'], 'g')}, and must be "
            f"{side.replace('_', ' ')} {gate[side]:g}."
            + f" Excluded: {count(gate['excluded'], 'case')}."
            * bool(gate["excluded"])
        )
    if not all(gate["passed"] for _, gate in judged):
        raise Exit(1)
