"""An exchange as callers and logs give it, under the usual names."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

Chunks = Iterable[str | Mapping[str, Any]]
QUERY = ("query", "question", "user_input", "input")
CHUNKS = ("chunks", "retrieved_contexts", "retrieval_context", "contexts", "context", "documents")
ANSWER = ("answer", "response", "actual_output", "output")
_TEXT = ("text", "page_content", "content")


class Chunk(NamedTuple):
    chunk_id: str
    doc_id: str | None
    text: str


class Fields(NamedTuple):
    query: str
    chunks: list[Chunk]
    answer: str | None


def read_fields(row: object) -> Fields:
    """Raises ValueError."""
    return checked(*named_fields(row))


def named_fields(row: object) -> tuple[Any, Any, Any]:
    """The question, the chunks and the answer, their types still unchecked. Raises ValueError.

    A missing question is an error, as its field may have another name.
    """
    if not isinstance(row, Mapping):
        raise ValueError(f"expected an object, not {type(row).__name__}")
    for what, names in (("question", QUERY), ("chunks", CHUNKS)):
        if row.keys().isdisjoint(names):
            raise ValueError(f"no {what}: the field may be named {', '.join(names)}")
    chunks, answer = _first(row, CHUNKS) or [], _first(row, ANSWER)
    if isinstance(chunks, str) and chunks.startswith(('["', "['", "[{")):
        raise ValueError("the chunks are a list written as text: export them as a JSON list")
    is_number = isinstance(answer, int | float) and not isinstance(answer, bool)
    return _first(row, QUERY), chunks, str(answer) if is_number else answer


def checked(query: object, chunks: object, answer: object) -> Fields:
    for what, text in (("question", query), ("answer", answer)):
        if not isinstance(text, str | None):
            raise ValueError(f"the {what} must be text, not {type(text).__name__}")
    if isinstance(chunks, str | Mapping):
        chunks = [chunks]
    if not isinstance(chunks, Iterable) or isinstance(chunks, bytes):
        raise ValueError(f"the chunks must be a list, not {type(chunks).__name__}")
    listed = [_chunk(number, chunk) for number, chunk in enumerate(chunks, 1)]
    return Fields(str(query or ""), listed, None if answer is None else str(answer))


def _chunk(number: int, given: object) -> Chunk:
    fields = given if isinstance(given, Mapping) else {"text": given}
    text, name, document = (
        _first(fields, _TEXT),
        _first(fields, ("chunk_id", "id")),
        fields.get("doc_id"),
    )
    if not isinstance(text, str):
        raise ValueError(f'chunk {number} must be text, or have text under "text"')
    return Chunk(
        str(f"c{number}" if name is None else name),
        None if document is None else str(document),
        text,
    )


def _first(fields: Mapping[Any, Any], names: tuple[str, ...]) -> Any:
    return next((fields[name] for name in names if fields.get(name) is not None), None)
