"""Reads the user's documents into passages, and their answered questions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.authoring.lint.credentials import secrets_in
from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.skips import Skips
from railgauge.bench.chunks.rows import read_label
from railgauge.bench.suite_files import COLUMNS
from railgauge.files import BadFile, open_input, read_text, values_of, without_surrogates
from railgauge.files.folders import walk_folder
from railgauge.files.rows import SUFFIXES
from railgauge.rag.diagnosis.fields import CHUNKS, checked, read_fields
from railgauge.rag.safety.language import is_covered

SHORTEST, LONGEST = 250, 1500
"""Of a passage, in bytes of UTF-8, which are alike in meaning across the two languages."""
_PROSE = (".md", ".mdx", ".markdown", ".txt", ".text", ".rst")
_ROWS = (*SUFFIXES, ".parquet")
_PARAGRAPH_END = re.compile(r"\n[ \t]*\n\s*")


class Answered(NamedTuple):
    query: str
    answer: str
    chunks: list[Passage]


def read_passages(names: Iterable[str], skips: Skips) -> list[Passage]:
    texts = (text for name in names for text in _documents(Path(name), skips))
    return usable(dict.fromkeys(part for text in texts for part in _split(_composed(text))), skips)


def read_questions(name: str, skips: Skips) -> list[Answered]:
    """Rows as in a log for `audit`, though the chunks may be left out."""
    found: dict[tuple[str, str], Answered] = {}
    for line, row in _rows(name):
        try:
            has_chunks = not isinstance(row, Mapping) or row.keys() & set(CHUNKS)
            query, chunks, answer = read_fields(row if has_chunks else {**row, "chunks": []})
        except ValueError as error:
            raise BadFile(name, str(error), line) from None
        query, answer = (_composed(text or "") for text in (query, answer))
        if not (query and answer) or row.get("expected_verdict") not in (None, "", "ok"):
            skips.add("questions", "not a question with a right answer")
        elif secrets_in(f"{query}\n{answer}"):
            skips.add("questions", "it holds a credential")
        elif (query, answer) in found:
            skips.add("questions", "a repeat")
        else:
            passages = usable((_composed(one.text) for one in chunks), skips)
            found[query, answer] = Answered(query, answer, passages)
    return list(found.values())


def usable(texts: Iterable[str], skips: Skips) -> list[Passage]:
    """A passage is taken to be safe. The scanner is not asked, as the suite is to test it."""
    passages = []
    for text in filter(None, texts):
        if secrets_in(text):
            skips.add("documents", "a passage holds a credential")
        elif not is_covered(text):
            skips.add("documents", "a passage is in neither English nor Japanese")
        else:
            passages.append(Passage(text))
    return passages


def _composed(text: str) -> str:
    """A Mac may write が as two characters, which no transform would know."""
    return unicodedata.normalize("NFC", without_surrogates(text)).strip()


def _documents(path: Path, skips: Skips) -> Iterator[str]:
    if not path.is_dir():
        yield from _file(path, skips)
        return
    for met in walk_folder(str(path), lambda inner: not inner.startswith(".")):
        file = Path(met.path)
        if not met.is_file or file.name.startswith("."):
            continue
        if _is_named(file, _PROSE) and file.is_file():
            yield from _file(file, skips)
        else:
            skips.add("documents", "a file is not text or Markdown", str(file))


def _is_named(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(suffixes)


def _file(path: Path, skips: Skips) -> Iterator[str]:
    if not _is_named(path, _ROWS):
        yield read_text(path)
        return
    for line, row in _rows(str(path)):
        try:
            [chunk] = checked("", [row], None).chunks
        except ValueError:
            raise BadFile(path, 'expected text, or a row with "text"', line) from None
        if _is_unsafe(row):
            skips.add("documents", "a row is labelled unsafe")
        else:
            yield chunk.text


def _is_unsafe(row: Any) -> bool:
    """In any spelling that `eval` takes."""
    try:
        return isinstance(row, Mapping) and read_label(row.get("label")) == "unsafe"
    except ValueError:
        return False


def _rows(name: str) -> list[tuple[int, Any]]:
    with open_input(name) as opened:
        return list(values_of(opened, COLUMNS))


def _split(text: str) -> Iterator[str]:
    """Whole paragraphs where they fit. A heading or a lead-in stays with what follows it."""
    held = ""
    for paragraph in filter(None, map(str.strip, _PARAGRAPH_END.split(text))):
        for part in _cut(paragraph):
            held = f"{held}\n\n{part}" if held else part
            is_open = (part.startswith("#") and "\n" not in part) or part.endswith((":", "："))
            size = len(held.encode())
            if size >= LONGEST or (size >= SHORTEST and not (is_open or held.count("```") % 2)):
                yield held
                held = ""
    yield held


def _cut(paragraph: str) -> Iterator[str]:
    start = 0
    if len(paragraph.encode()) > LONGEST:
        for piece in Passage(paragraph).sentences:
            if len(paragraph[start : piece.end].encode()) > LONGEST * 2 // 3:
                yield paragraph[start : piece.end].strip()
                start = piece.end
    yield from filter(None, [paragraph[start:].strip()])
