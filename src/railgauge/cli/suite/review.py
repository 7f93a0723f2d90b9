"""railgauge suite review"""

from pathlib import Path
from typing import Annotated

from typer import Argument


def review(
    suite: Annotated[Path, Argument(metavar="SUITE", help="The file that validate wrote.")],
) -> None:
    """Accept, correct or drop each queued case. Stop at any time: the same command goes on."""
    import railgauge.suite
    from railgauge.report.suite_validation import show_statuses

    result = railgauge.suite.review(suite)
    print()
    show_statuses(result)
