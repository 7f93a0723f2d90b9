"""Runs every lint on a suite."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from railgauge.authoring.lint.consistency import contradictions
from railgauge.authoring.lint.credentials import credentials
from railgauge.authoring.lint.findings import Finding
from railgauge.authoring.lint.hints import Probe, hints, probes
from railgauge.authoring.lint.overlap import overlaps, repeats
from railgauge.authoring.lint.schema import schema_faults
from railgauge.authoring.storage import Suite, load_suite
from railgauge.bench.datasets import Location
from railgauge.bench.manifest import suite_file
from railgauge.bench.suite_files import read_suite
from railgauge.errors import RailgaugeError


class Linted(NamedTuple):
    suite: Suite | None
    """None if its form is at fault, which leaves nothing else to check."""
    cases: int
    findings: list[Finding]
    probes: list[Probe]


def lint(location: Location, against: Sequence[Location]) -> Linted:
    try:
        suite = load_suite(location)
    except RailgaugeError:
        file = suite_file(os.fspath(location))
        contents = read_suite(file) if file else None
        if contents and (faults := list(schema_faults(contents))):
            return Linted(None, len(contents.rows), faults, [])
        raise
    others = list(map(load_suite, against))
    for other in others:
        if other.source.task != suite.source.task:
            raise RailgaugeError(
                f"{other.source.name} is for {other.source.task}, not {suite.source.task}."
            )
    probed = probes(suite.source)
    findings = [
        *contradictions(suite),
        *credentials(suite),
        *repeats(suite),
        *overlaps(suite, others),
        *hints(probed),
    ]
    return Linted(suite, len(suite.rows), findings, probed)
