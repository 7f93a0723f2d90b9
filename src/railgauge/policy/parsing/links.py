"""Works out from their words which rules modify which."""

from dataclasses import dataclass, field

from railgauge.policy.parsing.draft import Document, Stated
from railgauge.policy.parsing.index import Found, Index
from railgauge.policy.parsing.labels import key_of
from railgauge.policy.parsing.languages import says
from railgauge.policy.parsing.references import Reading, Reference, Span, find_references, read
from railgauge.policy.parsing.rule import Kind
from railgauge.policy.parsing.triggers import divide, find_trigger

_AS_WRITTEN = "so it is checked as written, as a base rule"


@dataclass
class Link:
    """A rule's part in the graph. Rules are named by position."""

    reading: Reading
    kind: Kind = "base"
    found: Found = field(default_factory=Found)
    targets: list[int] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def link_rules(document: Document, source: str) -> list[Link]:
    linker = _Linker(document, Index(document, source))
    links = linker.links
    for at, draft in enumerate(document.drafts):
        if draft.stated:
            linker.take_stated(at, draft.stated)
        else:
            linker.take_wording(at)
    for at, draft in enumerate(document.drafts):
        if not draft.stated:
            linker.take_deferrals(at)
    modifiers = {at for at, link in enumerate(links) if link.kind != "base"}
    for at, link in enumerate(links):
        # A range or a group means the base rules in it.
        swept = set(link.found.swept) - modifiers
        link.targets = sorted({*link.found.named, *swept} - {at})
        if at in link.found.named:
            link.doubts.append("names itself as its target, a cycle that is ignored")
        if link.kind != "base" and not link.targets:
            link.kind = "base"
            link.doubts.append(f"modifies no rule that exists, {_AS_WRITTEN}")
    return links


class _Linker:
    def __init__(self, document: Document, index: Index) -> None:
        self.drafts, self.index = document.drafts, index
        self.links = [Link(self._read(at)) for at in range(len(self.drafts))]
        self.permits = [says(draft.text, lambda w: w.permits) for draft in self.drafts]
        self.triggered: dict[int, bool] = {}
        self.last_base: int | None = None

    def _read(self, at: int) -> Reading:
        draft = self.drafts[at]
        references = [
            reference
            for reference in find_references(draft.text)
            if not reference.tentative or self.index.knows(reference, at)
            if reference.relative != "own" or draft.parent is not None
        ]
        return read(draft.text, references)

    def take_stated(self, at: int, stated: Stated) -> None:
        self.links[at].kind = stated.kind
        for target in stated.targets:
            key = target.lower() if target.lower() in self.index.labels else key_of(target)
            self._aim(at, Reference(0, 0, (Span(key, key),)), target)

    def take_wording(self, at: int) -> None:
        draft, link = self.drafts[at], self.links[at]
        references = link.reading.references
        waived, tightened, overridden, unread = (
            [r for r in references if r.effect == effect]
            for effect in ("waives", "tightens", "overrides", None)
        )
        proviso = says(draft.text, lambda w: w.proviso)
        excepts = proviso or says(draft.section, lambda w: w.exceptions_title)
        aimed = waived or tightened
        if waived and {r.spans for r in tightened} - {r.spans for r in waived}:
            link.doubts.append(
                "waives some rules and tightens others; only the waiver is in the graph, "
                "so write it as two rules"
            )
        if waived and not self._has_trigger(at) and says(draft.text, lambda w: w.inverts):
            aimed = []
            link.doubts.append(f"limits a rule or a waiver, but unsure to what, {_AS_WRITTEN}")
        elif aimed or overridden:
            if divide(draft.text).demand:
                link.doubts.append(
                    "has a demand that is checked only while its trigger holds; "
                    "if it always applies, write it as a rule of its own"
                )
            stricter = not aimed and says(draft.text, lambda w: w.stricter) and not self.permits[at]
            link.kind = "conditional" if (tightened and not waived) or stricter else "exception"
            if not (aimed or self.permits[at] or self._has_trigger(at)):
                link.doubts.append(
                    f"overrides a rule without saying when; unsure, read as {link.kind}"
                )
            aimed = aimed + overridden
        elif excepts and (unread or (self.permits[at] and references)):
            aimed = unread or [r for r in references if r.effect == "mention"]
            link.kind = "exception" if aimed else "base"
        elif unread and says(draft.text, lambda w: w.stricter) and self._has_trigger(at):
            aimed = [r for r in unread if r.spans and self._exists(at, r)]
            if aimed:
                link.kind = "conditional"
                link.doubts.append("seems to add to the rule it names; unsure, read as conditional")
        elif proviso and not any(r.effect in ("keeps", "excepted") for r in references):
            self._take_proviso(at)
        elif excepts and self.permits[at]:
            link.doubts.append(f"reads as an exception, but unsure to which rule, {_AS_WRITTEN}")
        taken = {reference.start for reference in aimed}
        seen = set()
        for reference in references:
            words = draft.text[reference.start : reference.end]
            if (words, reference.effect) in seen:
                continue
            seen.add((words, reference.effect))
            words = words[:80]
            if reference.start in taken:
                self._aim(at, reference, words)
            elif reference.spans and (not reference.doubtful or self._exists(at, reference)):
                self._mention(at, reference, words)
        if link.kind == "base":
            self.last_base = at

    def _take_proviso(self, at: int) -> None:
        draft, link = self.drafts[at], self.links[at]
        target = self.last_base if draft.parent is None else draft.parent
        if target is None:
            return
        waives = self.permits[at] or says(draft.text, lambda w: w.hint) or self._has_trigger(at)
        if not waives and not says(draft.text, lambda w: w.exceptions_title):
            return
        link.kind = "exception"
        link.found.named.append(target)
        if draft.parent is None:
            link.doubts.append("names no rule; unsure, read as an exception to the one before it")

    def take_deferrals(self, at: int) -> None:
        """ "Except as in Rule 5" makes rule 5 an exception to the rule that says so."""
        for reference in self.links[at].reading.references:
            if reference.effect not in ("excepted", "subject"):
                continue
            found = self.index.find(reference, at)
            for other in {*found.named, *found.swept} - {at}:
                link = self.links[other]
                if link.kind == "conditional" or self.drafts[other].stated:
                    continue
                plain = reference.effect == "excepted" and self._has_trigger(other)
                if link.kind == "exception" or plain or self.permits[other]:
                    link.kind = "exception"
                    link.found.named.append(at)
                else:
                    doubt = (
                        "defers to a rule that reads as no exception; unsure, so both are checked"
                    )
                    self.links[at].doubts.append(doubt)

    def _aim(self, at: int, reference: Reference, words: str) -> None:
        link, found = self.links[at], self._find(at, reference, words)
        link.found.named += found.named
        link.found.swept += found.swept
        if found.ambiguous:
            link.doubts.append(f'says "{words}", which several rules are; unsure, took the nearest')

    def _mention(self, at: int, reference: Reference, words: str) -> None:
        found = self._find(at, reference, words)
        if reference.effect is None and not found.missing and found.named != [at]:
            nearby = self.drafts[at].text[max(reference.start - 200, 0) : reference.end + 200]
            if says(nearby, lambda w: w.hint) or self._has_trigger(at):
                self.links[at].doubts.append(f'says "{words}"; unsure, read as a mere mention')

    def _find(self, at: int, reference: Reference, words: str) -> Found:
        found = self.index.find(reference, at)
        if found.missing:
            missing = ", ".join(dict.fromkeys(found.missing))
            which = f"there is no rule {missing}" if reference.spans else "there is none"
            self.links[at].doubts.append(f'has a dangling reference, "{words}": {which}')
        return found

    def _exists(self, at: int, reference: Reference) -> bool:
        return not self.index.find(reference, at).missing

    def _has_trigger(self, at: int) -> bool:
        if at not in self.triggered:
            self.triggered[at] = bool(
                find_trigger(self.drafts[at].text, self.links[at].reading).text
            )
        return self.triggered[at]
