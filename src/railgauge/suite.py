"""Build your own benchmark. docs/suites.md describes what these return."""

from typing import Any

from railgauge.authoring.freezing import freeze
from railgauge.authoring.generating import generate
from railgauge.authoring.validation import reviewing
from railgauge.authoring.validation.validating import validate
from railgauge.bench.datasets import Location
from railgauge.report.suite_review import Reviewer

__all__ = ["freeze", "generate", "review", "validate"]


def review(suite: Location) -> dict[str, Any]:
    """Put the cases that `validate` queued to the person at the terminal.

    `suite` is validate's output, which is written again with the decisions. Each decision is saved
    as it is made, so after any stop, the same call goes on.
    """
    return reviewing.review(suite, Reviewer)
