"""Nests lines one at a time, by their markers and indents."""

import re

from railgauge.policy.parsing.labels import Marker, Opening, openings
from railgauge.policy.parsing.languages import says
from railgauge.policy.parsing.lines import MINOR_HEADING, Line
from railgauge.policy.parsing.node import STOPS, WIDE, Node, is_title

_MAX_DEPTH = 12
_WEAK = ("roman", "ROMAN", "letter", "LETTER", "kana", "kanji", "bare")
_NUMBERS = ("number", "number)", "(number)", "bare", "word")
_FIELD = re.compile(r"[A-Z][a-z]{1,15}: |\w{1,6}：")


class Tree:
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
                odd = line.indent > peer.indent + 1 or not opening.rest
                return None if odd and self._wraps(line) else opening
        for opening in found:
            marker, peer = opening.marker, self._peer(opening.marker, line.indent)
            expected = marker.place == 1 or peer
            in_article = any(n.marker and n.marker.style == "article" for n in self.open)
            if marker.style in _WEAK and not (expected or in_article or line.level):
                continue
            first = marker.place == 1 and not (marker.is_named or peer) and opening.rest
            if first or not self._wraps(line):
                return opening
        return None

    def _wraps(self, line: Line) -> bool:
        if line.after_gap or line.level or (is_title(self.previous) and not self.open):
            return False
        return says(self.previous[-20:], lambda w: w.unfinished)

    def _peer(self, marker: Marker, indent: int) -> Node | None:
        peers = [n for n in self.open if n.marker and n.marker.style == marker.style]
        return min(reversed(peers), key=lambda node: abs(node.indent - indent), default=None)

    def _item(self, line: Line, opening: Opening) -> None:
        node = Node(
            line.number, line.indent, opening.marker, line.level, [opening.rest], [], line.after_gap
        )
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
        if node.indent < parent.indent - 1 or (
            peer and not peer.level and peer.indent + 1 >= node.indent
        ):
            return False
        if marker.is_absolute:
            return marker.key.startswith(f"{above.key}.")
        if above.style == "bullet":
            titled = marker.place == 1 and is_title(parent.parts[-1])
            return titled or parent.parts[-1].endswith((":", "："))
        return not (follows and marker.style in _NUMBERS and above.style in _NUMBERS)

    def _is_plain_heading(self, line: Line, following: Line | None) -> bool:
        if line.verbatim or following is None or (self.open and line.indent > self.open[0].indent):
            return False
        starts = line.after_gap or not self.previous or self.previous.endswith(STOPS)
        markers = [opening.marker for opening in openings(following.text)]
        if self.open and not line.after_gap and not line.text.endswith((":", "：")):
            # Within a list it is more likely the end of a rule.
            starts = starts and any(marker.place == 1 for marker in markers)
        ends = following.after_gap or bool(markers)
        if line.after_gap and not WIDE.search(line.text) and len(line.text.split()) <= 3:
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
            titled = len(last.parts) == 1 and bool(
                last.level or last.parts[0].endswith(("）", "】"))
            )
            last.add(
                line.text, line.verbatim or titled or new_rule or bool(_FIELD.match(line.text))
            )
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
        if (
            item.level
            or line.indent > item.indent
            or (item.marker and item.marker.style == "chapter")
        ):
            return True
        first = item.parts[0]
        awaits = (
            first.endswith((":", "："))
            or not first
            or (is_title(first) and item.marker is not None and item.marker.is_named)
        )
        return awaits and len(item.parts) == 1 and not item.children

    def _attach(self, node: Node) -> None:
        (self.open[-1].children if self.open else self.top).append(node)
        self.last = node
