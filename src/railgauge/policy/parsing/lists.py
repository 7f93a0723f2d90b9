"""Tells the lists that hold rules from those that belong to the framework."""

from collections import Counter
from dataclasses import dataclass, field

from railgauge.policy.parsing.languages import says
from railgauge.policy.parsing.node import Node
from railgauge.policy.parsing.references import find_references, read


@dataclass
class Listing:
    title: str
    """The heading or sentence that introduces it."""
    under_framework: bool
    items: list[Node] = field(default_factory=list)
    names: set[tuple[str, str]] = field(default_factory=set)


@dataclass(frozen=True)
class Sorting:
    """Top-level items, by their first lines."""

    rules: set[int]
    doubtful: list[int]


def is_framework_title(title: str) -> bool:
    return (
        says(title, lambda w: w.framework_title)
        and not says(title, lambda w: w.rules_title)
        and not says(title, lambda w: w.exceptions_title)
    )


def modifies(text: str) -> bool:
    return read(text, [r for r in find_references(text) if not r.title]).modifies


def is_binding(text: str) -> bool:
    return says(text, lambda w: w.demands) or says(text, lambda w: w.permits) or modifies(text)


def sort_lists(nodes: list[Node]) -> Sorting:
    lists = _lists(nodes)
    if len(lists) == 1 and lists[0].names:
        return Sorting({item.line for item in lists[0].items}, [])
    uses = Counter(name for listing in lists for name in listing.names)
    binding = [_share(listing) for listing in lists]
    titled = [n for n, listing in enumerate(lists) if _is_titled_rules(listing)]
    numbered = any(listing.names and share for listing, share in zip(lists, binding, strict=True))
    rules: list[Listing] = []
    doubtful = []
    for n, (listing, share) in enumerate(zip(lists, binding, strict=True)):
        repeats = any(uses[name] > 1 for name in listing.names)
        if listing.under_framework:
            is_rules = share > 0.5 and bool(listing.names) and not repeats
        elif _is_titled_rules(listing) or says(listing.title, lambda w: w.lead_in):
            is_rules = True
        else:
            aside = n < len(lists) - 1 and (repeats or (numbered and not listing.names))
            before_rules = aside and len(titled) == 1 and n < titled[0] and repeats
            defines = all(says(item.text, lambda w: w.describes) for item in listing.items)
            is_rules = not (before_rules or (aside and share < 0.5) or (defines and not share))
            if not is_rules and share:
                doubtful.append(listing.items[0].line)
        if is_rules:
            rules.append(listing)
    if lists and not rules and (len(lists) > 1 or binding[0]):
        rules = lists[-1:]
    lines = {item.line for listing in rules for item in listing.items}
    return Sorting(lines, [line for line in doubtful if line not in lines])


def _is_titled_rules(listing: Listing) -> bool:
    return not listing.under_framework and says(listing.title, lambda w: w.rules_title)


def _share(listing: Listing) -> float:
    return sum(is_binding(item.whole()) for item in listing.items) / len(listing.items)


def _lists(nodes: list[Node]) -> list[Listing]:
    lists: list[Listing] = []
    title, framework, broken, interrupted = "", False, True, False
    previous = None
    for node in nodes:
        marker = node.marker
        if node.level:
            kept = framework and broken and node.text.count("|") > 0
            title, broken = node.text, True
            framework = kept or is_framework_title(title)
        elif marker is None:
            interrupted = True
            if node.text.endswith((":", "：")) or (says(node.text, lambda w: w.lead_in)):
                title, broken = node.text.rpartition(". ")[2][-200:], True
                about_rules = says(title, lambda w: w.rules_title)
                framework = not about_rules and (framework or is_framework_title(title))
        else:
            name = (marker.style, marker.key)
            apart = interrupted or node.after_gap
            changes = apart and (previous is None or previous.style != marker.style)
            again = not broken and marker.place == 1 and name in lists[-1].names
            restarts = again and (interrupted or len(lists[-1].names) > 1)
            if broken or changes or restarts:
                lists.append(Listing(title, framework))
                title, framework = "", False
            lists[-1].items.append(node)
            if marker.key:
                lists[-1].names.add(name)
            previous, broken, interrupted = marker, False, False
    return lists
