"""A policy's lines, without the markup that carries no meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from railgauge.policy.parsing.labels import openings

_SPACES = str.maketrans("\u00a0\u202f\u2007\u2002\u2003\u2009\f\v", " " * 8, "\ufeff\u200b")
_EMPHASIS = re.compile(
    r"(?<![*\\])(\*{2,3})(?=[^\s*])([^*]{1,600})(?<=\S)\1(?!\*)"
    r"|(?<![\w*])(\*|__?)(?=[^\s*_])([^*_]{1,200})(?<=\S)\3(?![\w*])"
)
_BOLD = re.compile(r"(?<!\*)\*\*(?=[^\s*])([^*]{1,200})(?<=\S)\*\*(?!\*)")
_ANCHOR_LINK = re.compile(r"\[([^\[\]]{1,80})\]\(#[^()]{0,80}\)")
_HEADING = re.compile(r"(#{1,6})(?: +|(?=[^\x00-\x7f]))(.*)")
_BOLD_LINE = re.compile(r"\*\*[^*]{1,120}(?<![.。])\*\*[:：]?")
_BOXED_TITLE = re.compile(r"[■▼][^。]{1,40}|【[^】]{1,40}】|[（(][^\x00-\x7f。]{2,30}[）)]")
_RULER = re.compile(r"[-=*_─━]{3,}|\* \* \*")
_TABLE_RULER = re.compile(r"(?=.*\|)[|: ]*+-[-|: ]*+")
MINOR_HEADING = 7


@dataclass(frozen=True)
class Line:
    number: int
    indent: int
    text: str
    level: int = 0
    """A heading's level, else 0."""
    after_gap: bool = False
    verbatim: bool = False


def normalise(text: str) -> str:
    return re.sub(r"\r\n?|[\u2028\u2029\x85]", "\n", text).translate(_SPACES).expandtabs(4)


def read_lines(text: str) -> Iterator[Line]:
    text = _BOLD.sub(lambda match: match[1] if "\n" in match[1] else match[0], text)
    raws = [re.sub(r"^(?: {0,3}> ?){1,9}", "", raw) for raw in text.split("\n")]
    fences = [n for n, raw in enumerate(raws) if raw.lstrip().startswith("```")]
    code = {n for a, b in zip(fences[::2], fences[1::2], strict=False) for n in range(a, b)}
    gap, listed = True, False
    columns: list[str] = []
    for n, (raw, following) in enumerate(zip(raws, [*raws[1:], ""], strict=True)):
        body = raw.strip()
        if _TABLE_RULER.fullmatch(body):
            continue
        if not body or body.startswith("```") or _RULER.fullmatch(body):
            gap, columns = True, []
            continue
        indent = len(raw[: len(raw) - len(raw.lstrip())].replace("\u3000", "  "))
        line = Line(n + 1, indent, _plain(body), after_gap=gap)
        if listed and n in code:
            yield replace(line, text=body, verbatim=True)
        elif "|" in body and _TABLE_RULER.fullmatch(following.strip()):
            columns = _cells(line.text)
            yield replace(line, text=" | ".join(columns), after_gap=True, level=MINOR_HEADING + 1)
        elif "|" in body and columns:
            yield replace(line, text=_row(columns, _cells(line.text)), after_gap=True)
        elif heading := _HEADING.fullmatch(line.text):
            yield replace(line, text=heading[2].rstrip("# "), level=len(heading[1]))
        elif gap and re.fullmatch(r"={3,}|-{3,}", following.strip()) and body[-1] not in ".。":
            yield replace(line, level=1 if "=" in following else 2)
        elif not indent and (_BOLD_LINE.fullmatch(body) or _BOXED_TITLE.fullmatch(body)):
            yield replace(line, level=MINOR_HEADING)
        else:
            yield line
            listed = listed or (n not in code and bool(openings(line.text)))
        gap = False


def _plain(body: str) -> str:
    body = _EMPHASIS.sub(lambda match: match[2] or match[4], body)
    return re.sub(" {2,}", " ", _ANCHOR_LINK.sub(r"\1", body))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip("|"))]


def _row(columns: list[str], cells: list[str]) -> str:
    """A row as a list item. Each cell but a lone one is named by its column."""
    label = f"{cells[0].rstrip('.')}."
    numbered = any(not opening.rest for opening in openings(f"{label} "))
    filled = [(n, cell) for n, cell in enumerate(cells) if cell.strip("-—–") and n >= numbered]
    parts = [
        f"{columns[n][:40]}: {cell}" if len(filled) > 1 and n < len(columns) else cell
        for n, cell in filled
    ]
    return f"{label if numbered else '-'} {'; '.join(parts)}"
