"""Sets of spans."""

from bisect import bisect_right
from collections.abc import Iterable

from railgauge.rag.safety.findings import Span


class Spans:
    """Sorted, with those that overlap or touch made one."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self.merged: list[Span] = []
        for start, end in sorted(spans):
            if self.merged and start <= self.merged[-1][1]:
                self.merged[-1] = self.merged[-1][0], max(end, self.merged[-1][1])
            else:
                self.merged.append((start, end))

    def overlapping(self, start: int, end: int) -> list[Span]:
        first = bisect_right(self.merged, start, key=lambda span: span[1])
        return self.merged[first : bisect_right(self.merged, end - 1, key=lambda span: span[0])]

    def replaced(self, text: str, replacement: str, start: int = 0, end: int | None = None) -> str:
        """`text[start:end]`, with the replacement for each span in it."""
        end = len(text) if end is None else end
        kept = []
        for low, high in self.overlapping(start, end):
            kept.append(text[start:low])
            start = high
        return replacement.join([*kept, text[start:end]])
