"""Cases that stand twice in a suite, or in two splits, perhaps lightly edited."""

import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from railgauge.authoring.lint.findings import Finding
from railgauge.authoring.storage import Suite
from railgauge.bench.labels import points_of, shown
from railgauge.bench.policy.cases import Case

ALIKE = 0.7
"""The share of their runs of words that two cases have in common, to count as one."""
SKETCH = 12
_TOKEN = re.compile(r"[a-z0-9]+|[^\W_]")


def repeats(suite: Suite) -> Iterator[Finding]:
    first: dict[str, Any] = {}
    for case in suite.source.cases:
        twin = first.setdefault(" ".join(shown(case).split()), case)
        ours, theirs = points_of(case), points_of(twin)
        if any(theirs.get(point, value) != value for point, value in ours.items()):
            yield Finding("repeat", case.id, f"It is the same as {twin.id}, with another label.")
        elif twin is not case:
            yield Finding("repeat", case.id, f"It is the same as {twin.id}.", "warning")


def overlaps(suite: Suite, others: Sequence[Suite]) -> Iterator[Finding]:
    """With other suites, and between the values of the rows' own `split` field."""
    splits = defaultdict(list)
    for row, case in zip(suite.rows, suite.source.cases, strict=True):
        splits[str(row.get("split") or "")].append(case)
    earlier = [(str(other.source.name), other.source.cases) for other in others]
    if not earlier and len(splits) < 2:
        return
    index = _Index()
    for where, cases in earlier:
        index.add(where, cases)
    for position, (name, cases) in enumerate(splits.items(), 1):
        for case in cases:
            if twin := index.nearest(case):
                yield Finding("overlap", case.id, f"It is also in {twin}, or nearly.")
        if position < len(splits):
            index.add(f"the split {name or 'with no name'}", cases)


class _Index:
    """Finds candidates by each text's smallest hashes, which texts that are alike mostly share."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._holders: dict[int, list[str]] = defaultdict(list)

    def add(self, where: str, cases: Sequence[Any]) -> None:
        for case in cases:
            if (text := _substance(case)) not in self._texts:
                self._texts[text] = f"{where}, as {case.id}"
                for run in sorted(_runs(text))[:SKETCH]:
                    self._holders[run].append(text)

    def nearest(self, case: Any) -> str | None:
        if (text := _substance(case)) in self._texts:
            return self._texts[text]
        runs = _runs(text)
        # A run that very many texts share is boilerplate: a few of them stand for all.
        held = (self._holders.get(run, [])[:200] for run in sorted(runs)[:SKETCH])
        for other, _ in Counter(one for some in held for one in some).most_common(5):
            theirs = _runs(other)
            if len(runs & theirs) >= ALIKE * len(runs | theirs):
                return self._texts[other]
        return None


def _substance(case: Any) -> str:
    """A conversation is the same case under any policy."""
    return case.conversation if isinstance(case, Case) else str(case.text)


def _runs(text: str) -> set[int]:
    words = _TOKEN.findall(unicodedata.normalize("NFKC", text).lower()) or [text]
    runs = (" ".join(words[at : at + 3]) for at in range(max(1, len(words) - 2)))
    return {zlib.crc32(run.encode(errors="replace")) for run in runs}
