"""Finds when a modifier takes effect, and what in its text does not depend on that."""

import re
from dataclasses import dataclass

from railgauge.policy.parsing.languages import says, wording_of
from railgauge.policy.parsing.references import Reading, find_references, read

# A trigger opens its rule or follows the effect; the patterns are too dear for a book-long rule.
_SEARCHED = 4000
_SENTENCE_END = re.compile(r"(?<=[.!])\s+(?=[A-Z])|(?<=。)")


@dataclass(frozen=True)
class Trigger:
    text: str
    """Worded so that it is true just when the modifier acts."""
    when: range
    unless: range
    """Where the rule says that the modifier does not act."""


@dataclass(frozen=True)
class Parts:
    demand: str = ""
    modifier: str = ""


def find_trigger(text: str, reading: Reading) -> Trigger:
    wording, masked = wording_of(reading.masked), reading.masked[:_SEARCHED]
    when, unless, negated = range(0), range(0), ""
    for pattern, template in wording.limits if reading.modifies else ():
        if match := pattern.search(masked):
            unless = range(*match.span(1))
            negated = template.format(text[slice(*match.span("case"))].strip(" ,、"))
            masked = masked[: unless.start] + "\n" * len(unless) + masked[unless.stop :]
            break
    for pattern in wording.triggers:
        if match := pattern.search(masked):
            when = range(*match.span(1))
            break
    plain = text[when.start : when.stop].strip(" ,、")
    plain = plain.removesuffix(" except").rstrip(",")
    if negated and wording.everyone.fullmatch(plain):
        plain = ""
    return Trigger(wording.both.join(filter(None, (plain, negated))), when, unless)


def divide(text: str) -> Parts:
    """Parts an unconditional demand from a modifier that has its own trigger, if it has both."""
    sentences = [s for s in _SENTENCE_END.split(text[:_SEARCHED]) if s]
    if len(sentences) < 2:
        return Parts()
    readings = [read(s, [r for r in find_references(s) if not r.tentative]) for s in sentences]
    at = next((n for n, reading in enumerate(readings) if reading.modifies), None)
    if at is None or not find_trigger(sentences[at], readings[at]).text:
        return Parts()
    if not any(reference.spans for reference in readings[at].references):
        return Parts()
    start = text.index(sentences[at])
    if any(_always(sentences[n], readings[n]) for n in range(at)):
        return Parts(text[:start].strip(), text[start:])
    later = (s for s in sentences[at + 1 :] if says(s, lambda w: w.absolute))
    return Parts(next(later, ""), text)


def _always(sentence: str, reading: Reading) -> bool:
    titled = len(sentence.split()) < 3 and sentence.isascii()
    return (
        says(sentence, lambda w: w.demands)
        and not (titled or says(sentence, lambda w: w.permits))
        and not find_trigger(sentence, reading).text
    )
