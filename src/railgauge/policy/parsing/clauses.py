"""Splits a modifier's text into its trigger and its standard."""

import re
from dataclasses import dataclass
from itertools import pairwise

from railgauge.policy.parsing.languages import fold, wording_of
from railgauge.policy.parsing.references import Reading
from railgauge.policy.parsing.rule import Kind
from railgauge.policy.parsing.triggers import find_trigger
from railgauge.policy.parsing.wording import MASK, Wording

_TRIGGER, _EFFECT = "\ue002", "\ue003"
_CLAUSE = re.compile(r"(?:[^.;:。\n]|(?<=[.:]\w)\.|[.:](?=[^\s\ue002])|:?\n(?=[-(]|\w{1,3}\. ))+")
_TAG = re.compile(f"\\[{_EFFECT}+\\]")
_CELL = re.compile(r"; [^;:]{1,40}:$")


@dataclass(frozen=True)
class Clauses:
    trigger: str
    standard: str


def split(text: str, reading: Reading, kind: Kind) -> Clauses:
    wording, trigger = wording_of(text), find_trigger(text, reading)
    when = trigger.when or trigger.unless
    marks = list(reading.masked)
    for reference in reading.references:
        if reference.effect in ("waives", "tightens", "overrides"):
            start, end = reference.phrase
            marks[start:end] = _EFFECT * (end - start)
    for span in (trigger.when, trigger.unless):
        marks[span.start : span.stop] = _TRIGGER * len(span)
    marked = _TAG.sub(lambda tag: ";" * len(tag[0]), "".join(marks))
    parts = []
    for clause in _CLAUSE.finditer(marked):
        start, end = clause.span()
        opening = (
            start < when.start or not start or bool(_CELL.search(text[max(start - 44, 0) : start]))
        )
        if part := _demand(text[start:end], clause[0], wording, opening):
            parts.append(part)
    standard = wording.joint.join(parts)
    if not standard and (
        kind == "conditional" or wording.obliges.search(marked.replace(_EFFECT, ""))
    ):
        # Such as "omitting X violates Rule 2": no part of its demand can be asked alone.
        standard = text
    return Clauses(trigger.text, standard)


def _demand(text: str, marked: str, wording: Wording, opening: bool) -> str:
    """What a clause demands. An `opening` one may be a title, so must do so plainly."""
    cuts = [match.span() for match in re.finditer(f"{_TRIGGER}+|{_EFFECT}+", marked)]
    if not cuts:
        return "" if _is_only_reference(marked) else _standard(text, wording, sure=opening)
    head, rest = text[: cuts[0][0]], text[cuts[-1][1] :]
    if marked[cuts[0][0]] == _EFFECT:
        head = head.rpartition(",")[0] or head.rpartition("、")[0] or head
    middle = [text[a[1] : b[0]] for a, b in pairwise(cuts)]
    for part in (head, *middle):
        plain = _tidy(part.rpartition(", and")[0] or part.rpartition(", or")[0] or part, wording)
        if len(plain.split()) > 3 and _binds(plain, wording, sure=True):
            return plain
    if marked[cuts[-1][0]] == _EFFECT or not rest.startswith((",", "、")):
        tail = wording.tail.search(rest)
        rest = next((group for group in tail.groups() if group), "") if tail else ""
    only_reference = _is_only_reference(marked[len(marked) - len(rest) :])
    return "" if only_reference else _standard(rest, wording, sure=False)


def _standard(part: str, wording: Wording, *, sure: bool) -> str:
    price = wording.condition.search(part)
    if price and wording.permits.search(part, 0, price.start()):
        part, sure = price[1], False
    plain = _tidy(part, wording)
    return plain if _binds(plain, wording, sure=sure) else ""


def _is_only_reference(marked: str) -> bool:
    """Whether it is a remark such as "Rule 3 still applies"."""
    return MASK in marked[:16] and len(marked) < 60


def _binds(part: str, wording: Wording, *, sure: bool) -> bool:
    """Unless `sure`, whatever neither permits nor explains is taken for an imperative."""
    folded, permits = wording.permits.subn("?", fold(part))
    if wording.demands.search(folded):
        return True
    return not (sure or permits or len(part) < 5 or wording.describes.search(folded))


def _tidy(part: str, wording: Wording) -> str:
    part = part.strip()
    for pattern, replacement in wording.tidy:
        part = pattern.sub(replacement, part)
    return part.strip(" ,、")
