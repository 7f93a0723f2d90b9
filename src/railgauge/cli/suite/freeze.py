"""railgauge suite freeze"""

from typing import Annotated

from typer import Argument, Exit

from railgauge.cli import options
from railgauge.cli.suite import shared


def freeze(
    suite: Annotated[str, Argument(metavar="SUITE", help="A benchmark file.")],
    engine: Annotated[
        str | None, options.text("FILE.py", "Your checker, in place of the built-in one.")
    ] = None,
    tuned_on: Annotated[
        bool | None,
        options.switch(
            "--tuned-on/--not-tuned-on",
            "Whether the checker or the suite was changed with the other in view.",
        ),
    ] = None,
    check: Annotated[
        bool, options.switch("--check", "Write nothing; exit 1 if the suite has changed.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Write SUITE.manifest.json. Results are called held out only while both the suite and the
    checker match it."""
    import railgauge.suite
    from railgauge.report.suite_manifest import show_manifest

    result = railgauge.suite.freeze(suite, engine=engine, tuned_on=tuned_on, check=check)
    shared.print_result(result, as_json, show_manifest)
    raise Exit(1 if result["changed"] else 0)
