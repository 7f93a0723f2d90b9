"""Splits a text into sentences and table cells, and keeps the heading that each stands under."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Language

LONGEST = 1200
"""Text that runs on for longer is cut into sentences of this length, which bounds the work."""
_VARIANT = re.compile(
    "[\uff01-\uffee\u3000\u00a0\u2000-\u201f\u2028\u2029\u202f\u2212\u301c\ufeffİ\t\r\0\ud800-\udfff]"
)
_PLAIN = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u200b\ufeff\t\r\0", " "),
    **dict.fromkeys("\u2028\u2029", "\n"),
    "\u2018": "'",
    "\u2019": "'",
    "\u201c": '"',
    "\u201d": '"',
    "\u301c": "~",
    "İ": "I",
}
_CSV_HEADER = re.compile(r"[^,\n]{1,40}(?:,[^\s,0-9][^,\n]{0,40})+\n")
_TAB = re.compile(r"\t(?<=[^\s.):\-•]\t)")
"""One that parts a table's cells."""
_LINE = re.compile(r"[^\n]+(?:(?<=[a-z,]) ?\n(?=[a-z](?![^\n]{0,30}:))[^\n]+)*")
_MARKER = re.compile(
    r" *(?:(?P<heading>#{1,6} |[■◆●▼□◇])|[-*+•>] |[・※①-⑳]|\(?[0-9]{1,2}(?:[.)] |\)"
    r"|\.(?=[^\x00-\x7f]))"
    r"|\(?[a-z]\) )? *"
)
_RULE = re.compile(r"[-|:=+_* ]*")
_FIELD = re.compile(r"[^:\n]{1,24}:(?![0-9]{2}|//)")
_SCALE_NOTE = re.compile(r"\((?:in (?=.{0,9}(?:thous|mill))|単位: ?)([^()]{1,16})\)")
_UNIT_NOTE = re.compile(r"\((?:in |単位: ?)?([^()]{1,16})\)")


class Piece(NamedTuple):
    start: int
    end: int
    heading: str = ""
    label: str = ""
    """For a cell: its column's header and its row's first cell."""
    unit: str = ""
    """Of its bare numbers: what a cell's headers, or a note above it, have in brackets."""
    is_heading: bool = False
    lead_in: str = ""
    """For an item of a list: the line that opens the list, which may deny it."""


def fold(text: str) -> str:
    """Full-width and typographic forms as plain ones. The length stays, so that offsets hold."""
    if _is_csv(text):
        text = text.replace(",", "|")
    if not text.isascii() or "\t" in text or "\r" in text or "\0" in text:
        text = _TAB.sub("|", text) if "\t" in text else text
        text = _VARIANT.sub(lambda match: _folded(match[0]), text)
    return text.replace("**", "  ").replace("`", " ")


def _is_csv(text: str) -> bool:
    if not _CSV_HEADER.match(text):
        return False
    lines = text.strip().splitlines()
    return len(lines) > 1 and len({line.count(",") for line in lines}) == 1


@cache
def _folded(character: str) -> str:
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"
    plain = _PLAIN.get(character) or unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character


def blanked(text: str, pattern: re.Pattern[str]) -> str:
    spans = [match.span() for match in pattern.finditer(text.lower())]
    letters = list(text) if spans else []
    for start, end in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters) if spans else text


def pieces(text: str, language: Language) -> list[Piece]:
    found = list(_pieces(text, language))
    return [part for piece in found for part in _cut(text, piece)] if len(text) > LONGEST else found


def _cut(text: str, piece: Piece) -> Iterator[Piece]:
    while piece.end - piece.start > LONGEST:
        limit = piece.start + LONGEST
        cut = max(text.rfind(gap, limit - 100, limit) for gap in " 、") + 1 or limit
        yield piece._replace(end=cut)
        piece = piece._replace(start=cut)
    yield piece


def _pieces(text: str, language: Language) -> Iterator[Piece]:
    heading, lead_in, caption, header = "", "", "", list[str]()
    unit = ""
    for line in _LINE.finditer(text):
        marker = _MARKER.match(text, line.start(), line.end())
        assert marker
        start, end = marker.end(), line.start() + len(line[0].rstrip())
        if _RULE.fullmatch(text, start, max(start, end)):
            continue
        if "|" in line[0] and len(cells := _cells(text, start, end)) > 1:
            yield from _row(text, cells, header, f"{heading} {lead_in}", caption)
            header = header or [text[start:end] for start, end in cells]
            continue
        header, caption = [], line[0][-200:]
        if scale := _SCALE_NOTE.search(caption):
            unit = scale[1]
        if not marker[0].strip() and text[line.start() - 2 : line.start()] == "\n\n":
            lead_in = ""
        is_short = end - start < 60 and end < len(text) - 1 and not marker[0].strip()
        is_title = is_short and not re.search("[.。!?:]", text[start:end])
        if marker["heading"] or is_title:
            heading, lead_in = text[start:end][:200], ""
            yield Piece(start, end, is_heading=end < len(text) - 1)
            continue
        # In a record of fields, the first line says what the others are about.
        subject = (
            text[:120].partition("\n")[0] if line.start() and _FIELD.match(text, start) else ""
        )
        under = f"{heading} {lead_in} {subject}".strip()
        for stop in language.phrases.sentence_end.finditer(text, start, end):
            yield Piece(start, start := stop.end(), under)
        if start < end:
            opener = (lead_in or heading) if marker[0].strip() else ""
            yield Piece(start, end, under, unit=unit, lead_in=opener)
            lead_in = text[start:end][-200:] if text[end - 1] == ":" else lead_in


def _cells(text: str, start: int, end: int) -> list[tuple[int, int]]:
    cells = []
    start += text[start] == "|"
    for cell in text[start:end].removesuffix("|").split("|"):
        first = start + len(cell) - len(cell.lstrip())
        cells.append((first, max(first, start + len(cell.rstrip()))))
        start += len(cell) + 1
    return cells


def _row(
    text: str, cells: list[tuple[int, int]], header: list[str], heading: str, caption: str
) -> Iterator[Piece]:
    first = text[cells[0][0] : cells[0][1]][:200]
    row = text[cells[0][0] : min(cells[-1][1], cells[0][0] + 300)]
    for column, (start, end) in enumerate(cells):
        above = header[column][:200] if column < len(header) else ""
        notes = _UNIT_NOTE.search(f"{above} {first} {caption}")
        label = f"{above} {first}" if column else above
        corner = header[0][:200] if header else ""
        if start < end:
            unit, is_heading = notes[1] if notes else "", not column or not header
            yield Piece(start, end, f"{heading} {corner} {row}", label, unit, is_heading)
