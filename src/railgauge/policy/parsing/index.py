"""Finds the rules that a reference stands for."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

from railgauge.errors import RailgaugeError
from railgauge.policy.parsing.draft import Anchor, Document
from railgauge.policy.parsing.references import Reference, Span

# Ranges let a short text name a quadratic number of pairs.
_MAX_PAIRS = 1_000_000


@dataclass
class Found:
    """Rules by position."""

    named: list[int] = field(default_factory=list)
    swept: list[int] = field(default_factory=list)
    """Those that are only part of a range or group."""
    missing: list[str] = field(default_factory=list)
    ambiguous: bool = False


class Index:
    def __init__(self, document: Document, source: str) -> None:
        self.drafts, self.source, self.pairs = document.drafts, source, 0
        self.labels: dict[str, list[range]] = defaultdict(list)
        self.sections: dict[str, list[range]] = defaultdict(list)
        self.aliases: dict[str, list[range]] = defaultdict(list)
        anchors = list(document.anchors)
        if not any(draft.key for draft in self.drafts):
            listed = [n for n, draft in enumerate(self.drafts) if draft.parent is None]
            anchors += [Anchor(str(k), range(n, n + 1)) for k, n in enumerate(listed, 1)]
        for anchor in sorted((a for a in anchors if a.rules), key=lambda a: a.rules.start):
            table = self.aliases if anchor.is_alias else self.labels
            (self.sections if anchor.is_section else table)[anchor.name].append(anchor.rules)
        self.integers = {d.integer: n for n, d in enumerate(self.drafts) if d.key.isdecimal()}
        self.section_starts: list[int] = []
        for n, draft in enumerate(self.drafts):
            same = n and draft.section == self.drafts[n - 1].section
            self.section_starts.append(self.section_starts[-1] if same else n)

    def knows(self, reference: Reference, at: int) -> bool:
        name = reference.title or reference.spans[0].first
        return any(
            rules != range(at, at + 1) for rules in self._candidates(name, reference, at)[:2]
        )

    def find(self, reference: Reference, at: int) -> Found:
        found = Found()
        if reference.relative:
            self._add(found, self._relative(reference, at), at, "the rule before or after it")
        for span in reference.spans or [Span(reference.title, reference.title)] * bool(
            reference.title
        ):
            self._span(found, span, reference, at)
        return found

    def _span(self, found: Found, span: Span, reference: Reference, at: int) -> None:
        hyphenated = f"{span.first}.{span.last}"
        if span.first != span.last and hyphenated in self.labels:
            label = self.drafts[self.labels[hyphenated][0].start].label
            span = Span(hyphenated, hyphenated) if "-" in label or "－" in label else span
        first, last = (self._one(found, name, reference, at) for name in (span.first, span.last))
        if span.first == span.last:
            self._add(found, first, at, span.first)
            return
        self._add(found, first, at, span.first)
        self._add(found, last, at, span.last)
        if (
            (span.first + span.last).isdecimal()
            and len(self.integers) == len(self.drafts)
            and not reference.to_section
        ):
            low, high = sorted((int(span.first), int(span.last)))
            self._spend(min(high - low, len(self.drafts)), at)
            numbers = range(low, high) if high - low < len(self.drafts) else self.integers
            found.swept += [
                self.integers[n] for n in numbers if n in self.integers and low < (n or 0) < high
            ]
        elif first and last:
            between = range(min(first.stop, last.stop), max(first.start, last.start))
            self._spend(len(between), at)
            found.swept += between

    def _candidates(self, name: str, reference: Reference, at: int) -> list[range]:
        draft = self.drafts[at]
        tables = (
            [self.labels, self.sections]
            if not reference.to_section
            else [self.sections, self.labels]
        )
        beside = [f"{scope}.{name}" for scope in (draft.scope, draft.key) if scope]
        for key in [*beside, name] if reference.local else [name, *beside]:
            for table in (*tables, self.aliases):
                if key in table and (key == name or reference.local or not name.isdecimal()):
                    return table[key]
        return []

    def _one(self, found: Found, name: str, reference: Reference, at: int) -> range:
        """Of several with one name, the nearest before the reference, else the first."""
        candidates = self._candidates(name, reference, at)
        if not candidates:
            return range(0)
        n = max(bisect_right(candidates, at, key=lambda rules: rules.start) - 1, 0)
        n -= n > 0 and candidates[n].start == at
        start = self.section_starts[at]
        if len(candidates) > 1:
            beside = [
                c
                for c in candidates[max(n - 1, 0) : n + 2]
                if self.section_starts[c.start] == start and c.start != at
            ]
            found.ambiguous |= len(beside) != 1
            return beside[0] if len(beside) == 1 else candidates[n]
        return candidates[n]

    def _relative(self, reference: Reference, at: int) -> range:
        draft = self.drafts[at]
        if reference.relative == "all":
            return range(len(self.drafts))
        if reference.relative == "first":
            return range(min(reference.count, len(self.drafts)))
        if reference.relative == "next":
            return range(at + 1, min(at + 2, len(self.drafts)))
        if reference.relative == "earlier":
            start = self.section_starts[at] if draft.parent is None else draft.parent
            return range(start if start < at else 0, at)
        if reference.relative == "own":
            return range(0) if draft.parent is None else range(draft.parent, draft.parent + 1)
        if at and reference.count == 1 and draft.parent is None:
            parent = self.drafts[at - 1].parent
            return range(at - 1 if parent is None else parent, at)
        return range(max(at - reference.count, 0), at)

    def _add(self, found: Found, rules: range, at: int, name: str) -> None:
        self._spend(len(rules), at)
        if rules:
            (found.named if len(rules) == 1 else found.swept).extend(rules)
        else:
            found.missing.append(name)

    def _spend(self, pairs: int, at: int) -> None:
        self.pairs += pairs
        if self.pairs > _MAX_PAIRS:
            where = f"{self.source}, line {self.drafts[at].line}"
            raise RailgaugeError(f"{where}: the rules name each other over {_MAX_PAIRS:,} times.")
