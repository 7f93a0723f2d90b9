"""Every fault of form in a suite that does not load. Loading stops at the first."""

import re
from collections.abc import Iterator, Mapping

from railgauge.authoring.lint.findings import Finding
from railgauge.bench.datasets import resolve
from railgauge.bench.suite_files import Contents
from railgauge.errors import RailgaugeError

_PLACE = re.compile(r"^cases(, \w+ 1)?( \(.*?\))?: ", re.DOTALL)


def schema_faults(contents: Contents) -> Iterator[Finding]:
    first: dict[str, str] = {}
    task = None
    for at, row in enumerate(contents.rows):
        place = f"Line {contents.lines[at]}" if contents.lines else f"Case {at + 1}"
        given = row.get("id") if isinstance(row, Mapping) else None
        name = f"case-{at}" if given is None else str(given)
        if first.setdefault(name, place) != place:
            yield Finding("duplicate_id", name, f"{place} has the id of {first[name].lower()}.")
        try:
            own = resolve([row])[0].task
        except RailgaugeError as error:
            yield Finding("schema", name, f"{place}: {_PLACE.sub('', str(error))}")
        else:
            task = task or own
            if own != task:
                yield Finding("schema", name, f"{place} is for {own}, the others for {task}.")
