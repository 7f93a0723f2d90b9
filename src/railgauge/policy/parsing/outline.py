"""Lines as a tree of headings, paragraphs and list items."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest

from railgauge.policy.parsing.labels import marker_of
from railgauge.policy.parsing.languages import says
from railgauge.policy.parsing.lines import Line
from railgauge.policy.parsing.node import STOPS, Node
from railgauge.policy.parsing.tree import Tree


def outline(lines: Iterable[Line]) -> list[Node]:
    tree = Tree()
    listed = list(lines)
    for line, following in zip(listed, [*listed[1:], None], strict=False):
        tree.take(line, following)
    return _count_up(list(_detach(list(_lift(tree.top)))))


def _count_up(nodes: list[Node]) -> list[Node]:
    """Numbers a list that is all "1.", as Markdown does."""
    for style, group in groupby(nodes, lambda node: node.marker and node.marker.style):
        run = list(group)
        if (
            style == "number"
            and len(run) > 2
            and all(n.marker and n.marker.key == "1" for n in run)
        ):
            for place, node in enumerate(run, 1):
                node.marker = marker_of(str(place), style)
    return nodes


def _detach(nodes: list[Node]) -> Iterator[Node]:
    """Frees a list that only seemed nested, because it follows the last item of another."""
    for node, following in zip_longest(nodes, nodes[1:]):
        marker, after = node.marker, following and following.marker
        first = node.children[0] if node.children else None
        if (
            marker
            and not (after and after.style == marker.style and after.place > 1)
            and first
            and first.after_gap
            and first.indent <= node.indent
            and not marker.is_named
            and node.text.endswith(STOPS)
            and says(node.text, lambda w: w.describes)
        ):
            yield replace(node, children=[])
            yield from node.children
        else:
            yield node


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
