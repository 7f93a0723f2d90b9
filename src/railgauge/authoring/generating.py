"""Makes the suite that a recipe describes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from railgauge import __version__
from railgauge.authoring.policy.invented import invented_cases
from railgauge.authoring.rag.suites import rag_cases
from railgauge.authoring.recipe import Recipe, listed, load_recipe, stage_models
from railgauge.authoring.skips import Skips
from railgauge.authoring.storage import Row, load_suite, output_path, write_suite
from railgauge.authoring.writing.situations import situations
from railgauge.authoring.writing.writer import Writer
from railgauge.bench.datasets import POLICY, Location
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.provenance import counts
from railgauge.errors import RailgaugeError

FORMAT = 1


def generate(
    recipe: Location | Mapping[str, Any],
    model: Any = None,
    *,
    output: Location | None = None,
    overwrite: bool = False,
    batch_size: int = 10,
    dry_run: bool = False,
) -> dict[str, Any]:
    """Write the suite that a recipe describes. `model` does the stages that name none of their own.

    Every reply is saved beside the output as it arrives, so the same call again, also with a longer
    recipe, buys only what is missing. Without `overwrite`, no case of an existing output is lost.
    """
    wanted = load_recipe(recipe)
    name = "benchmark.json" if wanted.task == POLICY else "benchmark.jsonl"
    path = output_path(
        output or Path("output", Path(wanted.name).name.lstrip(".") or "suite", name)
    )
    own = None if isinstance(recipe, Mapping) else Path(recipe).expanduser()
    inputs = filter(None, (own, wanted.policy, wanted.questions, *listed(wanted.documents)))
    if any(path.resolve().is_relative_to(Path(one).resolve()) for one in inputs):
        raise RailgaugeError(f"{path} is among the recipe's inputs. Give another --output.")
    skips = Skips()
    writer = Writer(stage_models(wanted, model), path, skips, batch_size, dry_run)
    rows = _cases(wanted, writer, skips)
    if rows and not dry_run:
        if not overwrite:
            _require_nothing_lost(path, rows)
        write_suite(
            path, {"name": wanted.name, "railgauge": __version__, "seed": wanted.seed}, rows
        )
    kinds = Counter(row.get("level") or row.get("label") or row["expected_verdict"] for row in rows)
    return {
        "format": FORMAT,
        "task": wanted.task,
        "output": str(path) if rows and not dry_run else None,
        "cases": len(rows),
        "kinds": dict(sorted(kinds.items())),
        "labels": counts(rows, "label"),
        "skipped": skips.listed(),
        "usage": asdict(writer.spend),
        **({"estimates": writer.estimates} if dry_run else {}),
    }


def _cases(recipe: Recipe, writer: Writer, skips: Skips) -> list[Row]:
    if recipe.task != POLICY:
        return rag_cases(recipe, writer, skips)
    if not recipe.policy:
        return invented_cases(recipe, situations(recipe, writer), writer)
    from railgauge.authoring.policy.own import OwnPolicy  # The parser takes 0.2 s to load.

    policy = OwnPolicy(recipe.policy)  # Its faults are told before anything is bought.
    return policy.cases(recipe, situations(recipe, writer), writer)


def _require_nothing_lost(path: Path, rows: list[Row]) -> None:
    if not path.exists():
        return
    try:
        new = {fingerprint([row]) for row in rows}
        is_kept = all(fingerprint([row]) in new for row in load_suite(path).rows)
    except RailgaugeError:
        is_kept = False
    if not is_kept:
        raise RailgaugeError(
            f"{path} holds something that the new suite lacks. Give --overwrite, or another "
            "--output in the same folder: nothing will be bought again."
        )
