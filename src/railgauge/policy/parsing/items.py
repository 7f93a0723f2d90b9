"""Turns a list item, with all that is nested in it, into one rule or several."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from railgauge.policy.parsing.draft import Anchor, Document, Doubt, Draft
from railgauge.policy.parsing.labels import Marker
from railgauge.policy.parsing.languages import fold, says
from railgauge.policy.parsing.lists import is_binding, is_framework_title, modifies
from railgauge.policy.parsing.node import STOPS, Node, is_title
from railgauge.policy.parsing.references import find_references
from railgauge.policy.parsing.triggers import divide

_MAX_LEAD_IN = 400
_TITLE = re.compile(r"[(【]([^)】]{1,40})[)】]|([^.:。\n]{1,40})(?:[.:\n]| [—–-] |$)")


@dataclass(frozen=True)
class Context:
    section: str = ""
    scope: str = ""
    label: str = ""
    """The label of the item that this one is nested in."""
    lead_in: str = ""
    parent: int | None = None


def title_of(text: str) -> str:
    match = _TITLE.match(fold(text[:50]))
    return (match[1] or match[2]).strip().lower() if match else ""


class ItemReader:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.text = document, text

    @cached_property
    def cited(self) -> set[str]:
        references = find_references(self.text)
        return {key for r in references for s in r.spans for key in (s.first, s.last)}

    def read(self, node: Node, context: Context) -> None:
        marker = node.marker or Marker("bullet")
        if self._is_framework(node, marker, context):
            self.document.framework.append(node.whole(marked=True))
            return
        drafts = self.document.drafts
        start = len(drafts)
        nested = bool(context.label and marker.key) and not marker.is_absolute
        key = f"{context.scope}.{marker.key}" if nested else marker.key
        label = f"{context.label}({marker.label.strip('()（）')})" if nested else marker.label
        numeric = key.isdecimal() or (marker.is_named and key.isalnum() and marker.place > 0)
        section = "" if is_framework_title(context.section) else context.section
        integer = marker.place if numeric else None
        draft = Draft("", node.line, label, key, integer, section, context.scope, context.parent)
        inner = replace(context, scope=key or context.scope, label=label or context.label)
        own = self._divide(node, marker, draft, context, inner)
        rules = range(start, len(drafts))
        names = [title_of(node.text)]
        if key:
            self.document.anchors.append(Anchor(key, rules))
            names += [] if nested else [str(marker.place), f"{context.scope}.{key}"]
        if marker.style == "article":
            # An article's first paragraph has no number of its own.
            self.document.anchors.append(Anchor(f"{key}.1", own, is_alias=True))
        self.document.anchors += [Anchor(name, rules, is_alias=True) for name in names if name]

    def _divide(
        self, node: Node, marker: Marker, draft: Draft, context: Context, inner: Context
    ) -> range:
        """Adds the item's rules, and gives the position of the one made of its own text, if any."""
        drafts, text = self.document.drafts, node.text
        start = len(drafts)
        items = [child for child in node.children if child.marker]
        colon = text.endswith((":", "："))
        titled = is_title(text) and (not colon or all(is_binding(child.text) for child in items))
        parted = any(self._stands_alone(child, marker, inner, titled) for child in items)
        short = len(context.lead_in) + len(text) <= _MAX_LEAD_IN
        if parted and short and (not text.endswith(STOPS) or says(text, lambda w: w.lead_in)):
            if titled and not says(text, lambda w: w.lead_in):
                inner = replace(inner, section=text.strip("（）():： ") or context.section)
            else:
                lead_in = f"{text}:" if titled and text[-1] not in ":：" else text
                inner = replace(inner, lead_in=f"{context.lead_in} {lead_in}".strip())
            for child in node.children:
                if child.marker or is_binding(child.text):
                    self.read(child, inner)
                else:
                    self.document.framework.append(child.text)
            title = text.strip("（）():： ")
            if not any(title in rule.section or title in rule.text for rule in drafts[start:]):
                self.document.framework.append(text)
            return range(0)
        apart = [c for c in node.children if (parted and c.marker) or _is_modifier(c)]
        lines = {child.line for child in apart}
        whole = replace(node, children=[c for c in node.children if c.line not in lines]).whole()
        if whole:
            lead_in = "" if says(text, lambda w: w.proviso) else context.lead_in
            parts = divide(whole)
            if parts.demand and whole.startswith(parts.demand):
                # In one rule with the modifier, the demand would hold only under its trigger.
                whole = parts.demand
                apart.insert(0, Node(node.line, node.indent, None, 0, [parts.modifier]))
            drafts.append(replace(draft, text=f"{lead_in} {whole}".strip()))
        elif not apart:
            self.document.doubts.append(Doubt(node.line, "This item has no text, so is no rule."))
        own = range(start, len(drafts))
        for child in apart:
            self.read(child, replace(inner, parent=start if whole else None, lead_in=""))
        return own

    def _stands_alone(self, child: Node, above: Marker, inner: Context, titled: bool) -> bool:
        marker = child.marker
        if marker is None:
            return False
        if marker.is_absolute or (marker.key and f"{inner.scope}.{marker.key}" in self.cited):
            return True
        if above.style == "article" and marker.style in ("bare", "number", "circled"):
            explains = says(child.text, lambda w: w.describes)
            return (titled or marker.place > 1) and is_binding(child.text) and not explains
        return titled and (not above.key or (bool(marker.key) and not above.is_named))

    def _is_framework(self, node: Node, marker: Marker, context: Context) -> bool:
        """Whether its title, such as "Definitions", says that it is no rule."""
        first = node.parts[0]
        if marker.style == "article" and not first.startswith(("（", "(", "【")):
            title = first if is_title(first) else context.section
        else:
            alone = is_title(first) and (node.children or len(node.parts) > 1)
            title = title_of(first) if alone or marker.style == "article" else ""
        if len(title.split()) > 4 or not is_framework_title(title):
            return False
        whole, plainly = node.whole(), marker.style == "article" and len(title) <= 4
        return plainly or says(whole, lambda w: w.describes) or not is_binding(whole)


def _is_modifier(node: Node) -> bool:
    return says(node.text, lambda w: w.proviso) or modifies(node.text)
