"""The JSON of requests, and of the replies that are not a checker's own result."""

import json
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from railgauge.files import without_surrogates
from railgauge.files.json_stream import json_cause
from railgauge.policy.checking.verdicts import CheckResult
from railgauge.rag.safety.findings import ScanResult
from railgauge.server.faults import Fault

MOST_TEXTS = 1_000


class Body(Struct, forbid_unknown_fields=True):
    """A misspelt field would go unchecked, and `model` must not seem to have been obeyed."""


class ScanRequest(Body):
    text: str


class BatchRequest(Body):
    texts: Annotated[list[str], Meta(max_length=MOST_TEXTS)]


class Chunk(Body):
    text: str
    chunk_id: str | int | None = None
    doc_id: str | int | None = None


class AuditRequest(Body):
    """Without an answer, only the chunks are judged; with an empty query, only the answer."""

    query: str
    chunks: Annotated[list[str | Chunk], Meta(max_length=MOST_TEXTS)]
    answer: str | None = None


class ExplainRequest(Body):
    """The policy is prose, YAML or JSON, as text."""

    policy: str


class CheckRequest(Body):
    """The conversation is a transcript, or chat messages in OpenAI's or Anthropic's form."""

    policy: str
    conversation: str | list[dict[str, Any]]


class BatchResult(Struct):
    """In the order of the texts."""

    results: list[ScanResult]


class Health(Struct):
    status: Literal["ok"]


class Error(Struct):
    """`code` is for programs, and `error` for people. Only an undecided check has a `result`."""

    code: str
    error: str
    result: CheckResult | None


B = TypeVar("B", bound=Body)


def decode(body: bytes, shape: type[B]) -> B:
    try:
        return msgspec.json.decode(body, type=shape)
    except (ValueError, RecursionError):
        pass  # The standard parser is slower, but reads a byte-order mark and half a character.
    try:
        text = without_surrogates(json.dumps(json.loads(body), ensure_ascii=False))
        return msgspec.convert(json.loads(text), shape)
    except msgspec.ValidationError as error:
        raise Fault("bad_input", _mismatch(str(error), shape)) from None
    except UnicodeError:
        raise Fault("bad_json", "The body is not UTF-8.") from None
    except (ValueError, RecursionError) as error:
        is_placed = isinstance(error, json.JSONDecodeError)
        place = ", line {lineno}, column {colno}".format_map(vars(error)) if is_placed else ""
        raise Fault("bad_json", f"The body is not JSON ({json_cause(error)}{place}).") from None


def encode(reply: object) -> bytes:
    try:
        return msgspec.json.encode(reply)
    except UnicodeEncodeError:  # A model can write half a character.
        text = json.dumps(msgspec.to_builtins(reply), ensure_ascii=False)
        return without_surrogates(text).encode()


def _mismatch(message: str, shape: type[Body]) -> str:
    """The library's message names only types, but for an unknown field, which it would repeat."""
    if not message.startswith("Object contains unknown field"):
        return f"{message.replace('$.', '')}."
    where, known = ("A chunk", Chunk) if message.endswith("]`") else ("The body", shape)
    return f"{where} has an unknown field. The fields are {', '.join(known.__struct_fields__)}."
