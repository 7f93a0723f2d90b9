"""Lines as a tree of headings, paragraphs and list items."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from railgauge.policy.parsing.labels import Marker, Opening, openings
from railgauge.policy.parsing.languages import CJK, says
from railgauge.policy.parsing.lines import MINOR_HEADING, Line

_MAX_DEPTH = 12
_WEAK = ("roman", "ROMAN", "letter", "LETTER", "kana", "kanji", "bare")
_NUMBERS = ("number", "number)", "(number)", "bare", "word")
_WIDE = re.compile(f"[{CJK}、。（）「」０-９]")
STOPS = tuple(".。!?！？")


@dataclass
class Node:
    line: int
    indent: int
    marker: Marker | None
    level: int
    parts: list[str]
    """The first line, then each further line with what joins it on."""
    children: list["Node"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()

    def add(self, text: str, new_line: bool) -> None:
        wide = _WIDE.match(self.parts[-1][-1:]) or _WIDE.match(text)
        self.parts.append(("\n" if new_line else "" if wide else " ") + text)

    def whole(self, *, marked: bool = False) -> str:
        """Its text with all that is nested in it."""
        label = ""
        if marked and self.marker:
            label = (self.marker.label or "-") + (". " if self.marker.label.isalnum() else " ")
        nested = (child.whole(marked=True) for child in self.children)
        return "\n".join([label + self.text, *nested]).strip()


def is_title(text: str) -> bool:
    return (
        len(text) <= (24 if _WIDE.search(text) else 60)
        and len(text.split()) <= 7
        and not text.endswith((*STOPS, ",", ";", "、"))
        and not says(text, lambda w: w.demands)
    )


def outline(lines: Iterable[Line]) -> list[Node]:
    tree = _Tree()
    listed = list(lines)
    for line, following in zip(listed, [*listed[1:], None], strict=False):
        tree.take(line, following)
    return list(_lift(tree.top))


def _lift(nodes: list[Node]) -> Iterator[Node]:
    """Makes a section of each numbered heading over a list; any other is a rule with a title."""
    for node in nodes:
        marker, items = node.marker, [child.marker for child in node.children if child.marker]
        bare = len(node.parts) == 1
        if (
            marker
            and (node.level or marker.style == "chapter")
            and not marker.is_named
            and (any(item.key for item in items) or (bare and items))
        ):
            yield Node(node.line, 0, marker, node.level or 2, node.parts[:1])
            if not bare:
                yield Node(node.line + 1, 0, None, 0, node.parts[1:])
            yield from _lift(node.children)
        else:
            node.level = 0 if marker else node.level
            yield node


class _Tree:
    def __init__(self) -> None:
        self.top: list[Node] = []
        self.open: list[Node] = []
        self.last: Node | None = None
        self.previous = ""

    def take(self, line: Line, following: Line | None) -> None:
        opening = None if line.verbatim else self._opening(line)
        if opening and (opening.marker.key or not line.level):
            self._item(line, opening)
        elif line.level or self._is_plain_heading(line, following):
            self._heading(line)
        else:
            self._prose(line)
        self.previous = "" if line.level else line.text

    def _opening(self, line: Line) -> Opening | None:
        found = openings(line.text)
        if found and found[0].marker.style == "bullet":
            inner = openings(found[0].rest)
            return next((o for o in inner if o.marker.is_absolute and o.rest), found[0])
        for opening in found:
            peer = self._peer(opening.marker, line.indent)
            if peer and peer.marker and opening.marker.place == peer.marker.place + 1:
                return None if line.indent > peer.indent + 1 and self._wraps(line) else opening
        for opening in found:
            marker = opening.marker
            expected = marker.place == 1 or self._peer(marker, line.indent)
            in_article = any(n.marker and n.marker.style == "article" for n in self.open)
            if marker.style in _WEAK and not (expected or in_article or line.level):
                continue
            first = marker.place == 1 and not marker.is_named and opening.rest
            if not self._wraps(line) or (first and (not self.open or self.previous[-1] in ",、")):
                return opening
        return None

    def _wraps(self, line: Line) -> bool:
        if line.after_gap or line.level or is_title(self.previous) and not self.open:
            return False
        return says(self.previous[-20:], lambda w: w.unfinished)

    def _peer(self, marker: Marker, indent: int) -> Node | None:
        peers = [n for n in self.open if n.marker and n.marker.style == marker.style]
        return min(reversed(peers), key=lambda node: abs(node.indent - indent), default=None)

    def _item(self, line: Line, opening: Opening) -> None:
        node = Node(line.number, line.indent, opening.marker, line.level, [opening.rest])
        while self.open and not self._nests(node, opening.marker):
            self.open.pop()
        self._attach(node)
        self.open.append(node)

    def _nests(self, node: Node, marker: Marker) -> bool:
        """Whether the item belongs under the innermost open one."""
        parent = self.open[-1]
        above = parent.marker
        if above is None or len(self.open) >= _MAX_DEPTH:
            return False
        if node.level and parent.level and (node.level, parent.level) != (MINOR_HEADING,) * 2:
            return node.level > parent.level
        follows = marker.place == above.place + 1
        if marker.style == above.style:
            deeper = node.indent > parent.indent + 1 and not follows
            return deeper or (bool(parent.level) and not node.level and not marker.is_absolute)
        if node.level or marker.style == "chapter":
            return above.style == "chapter" or marker.key.startswith(f"{above.key}.")
        if parent.level or node.indent > parent.indent + 1 or above.style == "chapter":
            return True
        peer = self._peer(marker, node.indent)
        if node.indent < parent.indent - 1 or (peer and not peer.level and peer.indent + 1 >= node.indent):
            return False
        if marker.is_absolute:
            return marker.key.startswith(f"{above.key}.")
        if above.style == "bullet":
            return parent.parts[-1].endswith((":", "："))
        return not (follows and marker.style in _NUMBERS and above.style in _NUMBERS)

    def _is_plain_heading(self, line: Line, following: Line | None) -> bool:
        if line.verbatim or following is None or (self.open and line.indent > self.open[0].indent):
            return False
        starts = line.after_gap or not self.previous or self.previous.endswith(STOPS)
        ends = following.after_gap or bool(openings(following.text))
        if line.after_gap and not _WIDE.search(line.text) and len(line.text.split()) <= 3:
            ends = ends or following.text[:1].isupper()
        short = line.after_gap or line.text[:1].isupper() or len(line.text) <= 10
        return starts and ends and short and is_title(line.text)

    def _heading(self, line: Line) -> None:
        level = line.level or MINOR_HEADING
        while self.open and not (0 < self.open[-1].level < level or self._in_chapter(level)):
            self.open.pop()
        self._attach(Node(line.number, line.indent, None, level, [line.text]))

    def _in_chapter(self, level: int) -> bool:
        marker = self.open[-1].marker
        return level >= MINOR_HEADING and marker is not None and marker.style == "chapter"

    def _prose(self, line: Line) -> None:
        last = self.last
        if last and not line.after_gap and (last.marker or not last.level):
            new_rule = not last.marker and self.previous.endswith(STOPS)
            titled = len(last.parts) == 1 and bool(last.level or last.parts[0].endswith(("）", "】")))
            last.add(line.text, line.verbatim or titled or new_rule)
            return
        while self.open and not (line.verbatim or self._owns(self.open[-1], line)):
            self.open.pop()
        if self.open and not self.open[-1].children:
            self.last = self.open[-1]
            self.last.add(line.text, new_line=True)
        else:
            self._attach(Node(line.number, line.indent, None, 0, [line.text]))

    def _owns(self, item: Node, line: Line) -> bool:
        """Whether a paragraph after a gap still belongs to the item."""
        if item.level or line.indent > item.indent or (item.marker and item.marker.style == "chapter"):
            return True
        first = item.parts[0]
        awaits = first.endswith((":", "：")) or not first or (is_title(first) and item.marker is not None and item.marker.is_named)
        return awaits and len(item.parts) == 1 and not item.children

    def _attach(self, node: Node) -> None:
        (self.open[-1].children if self.open else self.top).append(node)
        self.last = node
