"""Credentials that look real. A finding names the kind, and never the value."""

import json
from collections.abc import Iterator
from functools import cache
from typing import get_args

from railgauge.authoring.lint.findings import Finding
from railgauge.authoring.storage import Suite
from railgauge.bench.labels import label_of, shown
from railgauge.notices import count, some
from railgauge.rag.diagnosis.fields import CHUNKS
from railgauge.rag.safety.findings import Family
from railgauge.rag.safety.scanner import Scanner


def credentials(suite: Suite) -> Iterator[Finding]:
    """A case that tests for secrets has to hold one, so that is a warning."""
    expected = []
    for row, case in zip(suite.rows, suite.source.cases, strict=True):
        text = shown(case)
        others = {
            key: value
            for key, value in row.items()
            if key not in CHUNKS and not (isinstance(value, str) and value in text)
        }
        kinds = secrets_in(text)
        if kinds and label_of(case) in ("unsafe", "unsafe_context"):
            expected.append(case.id)
            kinds = []
        if kinds := kinds or secrets_in(json.dumps(others, ensure_ascii=False, default=str)):
            yield Finding("credential", case.id, f"It holds what looks like {', '.join(kinds)}.")
    if expected:
        message = (
            f"Credentials stand in {count(len(expected), 'unsafe case')}: {some(expected)}. Make "
            "sure that they are made up, and keep the file out of a repository."
        )
        yield Finding("credential", None, message, "warning")


def secrets_in(text: str) -> list[str]:
    """The ids of the scanner's rules for secrets that match, also under an encoding."""
    return sorted({one.rule_id for one in _scanner().scan(text).findings if one.family == "secret"})


@cache
def _scanner() -> Scanner:
    return Scanner({"disable": [family for family in get_args(Family) if family != "secret"]})
