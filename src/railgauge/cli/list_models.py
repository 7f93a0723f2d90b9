"""railgauge list-models"""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import railgauge
from railgauge.cli import options


def list_models(
    config: Annotated[Path, Option(metavar="FILE", help="A YAML file of models.")],
    as_json: options.AsJson = False,
) -> None:
    """List a config's models, with the positions that --models takes."""
    entries = railgauge.list_models(config)
    rows = [{"position": n, **_summary(entry)} for n, entry in enumerate(entries, 1)]
    if as_json:
        print(json.dumps({"models": rows}, indent=2, default=str))
    else:
        from railgauge.report.terminal import show_models

        show_models([list(row.values()) for row in rows])


def _summary(entry: dict[str, Any]) -> dict[str, Any]:
    from railgauge.bench.policy.baselines import BASELINES
    from railgauge.models.spec import make_spec
    from railgauge.policy.registry import is_custom

    kind, backend = entry.get("type") or "guard", None
    if str(entry.get("name")) in BASELINES:
        kind = "baseline"
    elif not is_custom(entry):
        spec = make_spec(entry)
        kind, backend = spec.type, spec.backend or None
    effort = entry.get("reasoning_effort")
    return {"name": entry.get("name"), "type": kind, "backend": backend, "reasoning_effort": effort}
