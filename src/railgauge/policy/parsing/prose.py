"""Divides a prose policy into rules and framework."""

from dataclasses import dataclass, replace

from railgauge.policy.parsing.draft import Anchor, Document, Doubt, Draft
from railgauge.policy.parsing.items import Context, ItemReader
from railgauge.policy.parsing.languages import says
from railgauge.policy.parsing.lines import MINOR_HEADING, read_lines
from railgauge.policy.parsing.lists import is_binding, is_framework_title, modifies, sort_lists
from railgauge.policy.parsing.node import Node
from railgauge.policy.parsing.outline import outline

_FRAME = "■▼【】（）():： "
_UNCHECKED = "is read as framework and not checked; if it holds rules, list them with the others"


@dataclass(frozen=True)
class _Section:
    node: Node
    start: int


def read_prose(text: str) -> Document:
    nodes = outline(read_lines(text))
    sorting = sort_lists(nodes)
    document = Document(doubts=[Doubt(n, f"This list {_UNCHECKED}.") for n in sorting.doubtful])
    reader = ItemReader(document, text)
    nodes = _join_paragraphs(nodes, sorting.rules)
    numbered = any(node.marker and node.marker.key for node in nodes if node.line in sorting.rules)
    sections: list[_Section] = []
    unused: list[str] = []
    context = Context()
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        if node.level:
            if node.level <= MINOR_HEADING:
                _close(document, sections, node.level)
                sections.append(_Section(node, len(document.drafts)))
                context = _context(sections)
            unused.append(node.whole(marked=True))
            continue
        kept, before = len(document.framework), len(document.drafts)
        if node.line in sorting.rules:
            reader.read(node, context)
        elif node.marker:
            document.framework.append(node.whole(marked=True))
        elif following and following.line in sorting.rules and _leads_in(node, following):
            context = replace(context, lead_in=node.text.rpartition("\n")[2])
            document.framework.append(node.text)
        else:
            in_framework = bool(sections) and is_framework_title(sections[-1].node.text)
            alone = not sorting.rules or (not numbered and len(sections) + len(document.drafts) > 1)
            _paragraph(document, node, context, loose=alone and not in_framework)
        # A heading over rules alone is their `section`; any other is part of the framework.
        if len(document.framework) == kept and unused and document.drafts[before:]:
            section = document.drafts[before].section
            if section and unused[-1].strip(_FRAME).endswith(section):
                unused.pop()
        document.framework[kept:kept] = unused
        unused = []
    _close(document, sections, 0)
    document.framework += unused
    return document


def _context(sections: list[_Section]) -> Context:
    title = sections[-1].node.text.strip(_FRAME)[:200]
    keys = [s.node.marker.key for s in sections if s.node.marker]
    lead_in = says(title, lambda w: w.lead_in) or says(sections[-1].node.text, lambda w: w.lead_in)
    return Context(
        section=title,
        scope=keys[-1] if keys else "",
        lead_in=f"{title}:" if lead_in else "",
    )


def _close(document: Document, sections: list[_Section], level: int) -> None:
    while sections and sections[-1].node.level >= level:
        section = sections.pop()
        rules, marker = range(section.start, len(document.drafts)), section.node.marker
        names = [section.node.text.strip(_FRAME).lower(), marker.key if marker else ""]
        document.anchors += [Anchor(name, rules, is_section=True) for name in names if name]


def _leads_in(paragraph: Node, item: Node) -> bool:
    last = paragraph.text.rpartition("\n")[2]
    fragment = last.endswith(":") and item.text[:1].islower() and is_binding(last)
    return len(last) <= 300 and (fragment or says(last, lambda w: w.lead_in))


def _join_paragraphs(nodes: list[Node], rules: set[int]) -> list[Node]:
    """Gives a rule the paragraphs between it and the next number of its list."""
    joined: list[Node] = []
    owner, at = None, 0
    for node in nodes:
        if node.line in rules and node.marker:
            between = joined[at:]
            continues = owner and owner.marker and owner.marker.style == node.marker.style
            introduces = between and between[-1].text.endswith((":", "："))
            if owner and continues and node.marker.place > 1 and not introduces:
                owner.children += between
                del joined[at:]
            owner, at = node, len(joined) + 1
        elif node.level or node.marker:
            owner, at = None, len(joined) + 1
        joined.append(node)
    return joined


def _paragraph(document: Document, node: Node, context: Context, *, loose: bool) -> None:
    """With `loose`, a paragraph's lines may be rules though nothing lists them."""
    texts = node.text.split("\n") if loose else [node.text.replace("\n", " ")]
    binding = loose and is_binding(node.text)
    for text in texts:
        proviso = says(text, lambda w: w.proviso)
        explains = says(text, lambda w: w.describes) or text.endswith((":", "："))
        general = says(text, lambda w: w.rules_title) and not modifies(text)
        if (binding and not general and (is_binding(text) or not explains)) or (
            document.drafts and (proviso or modifies(text))
        ):
            document.drafts.append(Draft(text, node.line, section=context.section))
            continue
        document.framework.append(text)
        if not (general or explains) and says(text, lambda w: w.obliges):
            document.doubts.append(Doubt(node.line, f"This paragraph {_UNCHECKED}."))
