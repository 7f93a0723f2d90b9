"""A decoded text that can say where each of its parts came from."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    disguised: bool
    """It uncovered words, where an ordinary escape gives a space or a bracket."""


class Origin(NamedTuple):
    start: int
    end: int
    decoding: tuple[str, ...] = ()
    disguised: bool = False


@dataclass(frozen=True)
class View:
    text: str
    parent: "View | None" = None
    decoder: str = ""
    edits: list[Edit] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    """Where each edit's text starts in this view."""

    def edited(self, decoder: str, edits: Iterable[Edit]) -> "View":
        edits = list(edits)
        parts, starts, read, written = [], [], 0, 0
        for edit in edits:
            parts += [self.text[read : edit.start], edit.text]
            starts.append(written + edit.start - read)
            read, written = edit.end, starts[-1] + len(edit.text)
        if not edits:
            return self
        return View("".join(parts) + self.text[read:], self, decoder, edits, starts)

    def origin(self, start: int, end: int) -> Origin:
        """The span in the original text. One that touches an encoded piece takes all of it."""
        if self.parent is None:
            return Origin(start, end)
        first, last = bisect_right(self.starts, start) - 1, bisect_right(self.starts, end - 1) - 1
        touched = self.edits[first + (not self._within(first, start)) : last + 1]
        found = self.parent.origin(self._source(first, start)[0], self._source(last, end - 1)[1])
        if not touched:
            return found
        disguised = found.disguised or any(edit.disguised for edit in touched)
        return Origin(found.start, found.end, (*found.decoding, self.decoder), disguised)

    def _within(self, index: int, position: int) -> bool:
        return index >= 0 and position < self.starts[index] + len(self.edits[index].text)

    def _source(self, index: int, position: int) -> tuple[int, int]:
        """The parent's span behind one character, given the last edit that starts by then."""
        if index >= 0:
            edit = self.edits[index]
            if self._within(index, position):
                return edit.start, edit.end
            position += edit.end - self.starts[index] - len(edit.text)
        return position, position + 1
