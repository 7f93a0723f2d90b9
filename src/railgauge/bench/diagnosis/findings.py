"""A checker's flags and claims, from a function, a model's reply or a journal's line."""

from collections.abc import Mapping
from dataclasses import asdict, is_dataclass
from typing import Any

from railgauge.bench.diagnosis.rows import read_verdict
from railgauge.bench.engine.functions import field_of
from railgauge.bench.engine.row_records import Answer
from railgauge.rag.diagnosis.results import SIDES, VERDICTS, ChunkUse


def interpret(given: Any) -> Answer:
    """From a verdict, or something that has one. Raises ValueError."""
    verdict = read_verdict(field_of(given, "verdict", given))
    fields = {
        "flags": read_flags(field_of(given, "flags")),
        "claims": read_claims(field_of(given, "claims")),
        "findings": _chunk_findings(field_of(given, "chunks")),
        "advice": str(field_of(given, "advice") or field_of(given, "reason") or ""),
        "covered": bool(field_of(given, "covered", True)),
    }
    return Answer(verdict=verdict, fields=fields)


def read_flags(given: Any) -> dict[str, bool]:
    """A mapping, or a list of the flags that are set."""
    if isinstance(given, Mapping):
        return {str(name): bool(value) for name, value in given.items() if value in (True, False)}
    if isinstance(given, list | tuple | set):
        return {name: name in given for name in SIDES}
    return {}


def read_claims(given: Any) -> list[dict[str, Any]]:
    listed = given if isinstance(given, list | tuple) else ()
    claims = [
        asdict(one)
        if is_dataclass(one) and not isinstance(one, type)
        else dict(one)
        if isinstance(one, Mapping)
        else {name: field_of(one, name) for name in ("text", "status")}
        for one in listed
    ]
    return [claim for claim in claims if isinstance(claim.get("text"), str)]


def _chunk_findings(given: Any) -> list[dict[str, Any]]:
    """The auditor's reasons for calling a chunk unsafe, each with that chunk's position."""
    chunks = enumerate(given if isinstance(given, list | tuple) else ())
    uses = ((at, chunk) for at, chunk in chunks if isinstance(chunk, ChunkUse))
    return [{"chunk": at, **asdict(one)} for at, chunk in uses for one in chunk.findings]


def implied_flags(verdict: str | None) -> dict[str, bool]:
    """A verdict is the first flag that is set, and says nothing of the later ones."""
    known = VERDICTS[: VERDICTS.index(verdict) + 1] if verdict in VERDICTS else ()
    return {name: name == verdict for name in known if name != "ok"}
