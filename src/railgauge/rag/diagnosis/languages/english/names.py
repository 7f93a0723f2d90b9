"""Names in English, told by their capitals."""

import re
from collections.abc import Container

from railgauge.rag.diagnosis.languages.english.words import STOP, WORD, stem
from railgauge.rag.diagnosis.languages.values import Value

_CAPITALS = re.compile(
    r"\b[A-ZÀ-ÖØ-Þ][^\W\d_]*\b(?:(?:[ '-]|(?<=\b[A-Z])\. ?)[A-ZÀ-ÖØ-Þ][^\W\d_]*\b){0,6}"
)
_TITLES = frozenset("mr mrs ms dr prof professor sir dame lord lady rev captain judge".split())
_CALENDAR = frozenset(
    """january february march april may june july august september october november december jan feb
    mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday
    sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays am pm usd eur
    gbp""".split()
)
_PLACES = frozenset(
    """street road avenue lane square park hall room building centre center station airport city
    island river lake bay valley county floor campus library hotel harbour harbor terminal wing
    drive boulevard tower plaza bridge beach mountain mount quay""".split()
)
_BODIES = frozenset(
    """inc ltd llc co company corp group bank college university school museum club town united
    systems services logistics foods trust clinic hospital energy software plan pro""".split()
)
_BEFORE_PLACE = re.compile(r"\b(?:in|at|near|from|to|on|outside|of)(?: the)? $")


def read_names(sentence: str, known: Container[str]) -> list[Value]:
    """A name made of ordinary words, such as a department's, is no person's."""
    names = []
    for match in _CAPITALS.finditer(sentence):
        words = WORD.findall(match[0].lower())
        has_title = words[0] in _TITLES or sentence.endswith(
            ("Dr. ", "Mr. ", "Ms. "), 0, match.start()
        )
        is_opening = not any(map(str.isalnum, sentence[max(0, match.start() - 2) : match.start()]))
        is_opening &= not sentence.endswith(", ", 0, match.start())
        kept = [one for one in words if not (one in STOP or one in _TITLES or one in _CALENDAR)]
        rare = [one for one in kept if len(one) > 1 and stem(one) not in known]
        if is_opening and kept and kept[0] == words[0] and kept[0] not in rare and len(kept) < 3:
            kept = kept[1:] if not rare else kept
        if not kept:
            continue
        is_inflected = words[0].endswith(("s", "ing", "ed", "ly", "tion", "ment"))
        if not _PLACES.isdisjoint(kept):
            kind = "place"
        elif has_title or (
            rare
            and 1 < len(kept) < 4
            and (kept[-1] in rare or rare[0] == kept[0])
            and kept[-1] not in _BODIES
        ):
            kind = "person"
        elif _BEFORE_PLACE.search(sentence, max(0, match.start() - 12), match.start()):
            kind = "place"
        elif is_opening and len(words) == 1 and is_inflected:
            continue
        else:
            kind = "name"
        value = Value(kind, *match.span(), match[0], words=frozenset(map(stem, kept)))
        value.loose = not rare or (is_opening and len(kept) == 1)
        names.append(value)
    return names
