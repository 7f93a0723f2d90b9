"""A row of a rag_diagnosis benchmark, checked."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from railgauge.bench.engine.source import Origin, check_each
from railgauge.rag.diagnosis.fields import Fields, read_fields
from railgauge.rag.diagnosis.results import VERDICTS, Status


class ExpectedClaim(Struct, frozen=True):
    substring: str
    status: Status


class Row(Struct, frozen=True):
    id: str
    exchange: Fields
    truth: str | None
    flags: dict[str, bool]
    claims: list[ExpectedClaim]
    lang: str
    source: str
    note: str

    @property
    def mode(self) -> str:
        return "context" if self.exchange.answer is None else "full"

    @property
    def text(self) -> str:
        query, chunks, answer = self.exchange
        return "\n\n".join([query, *(f"{c.chunk_id}\n{c.text}" for c in chunks), answer or ""])


def read_verdict(value: object) -> str:
    if (verdict := str(value).strip().lower().replace(" ", "_")) in VERDICTS:
        return verdict
    raise ValueError(f"the verdict must be one of {', '.join(VERDICTS)}, not {value!r:.40}")


def check_exchanges(raw: Sequence[Any], origin: Origin) -> list[Row]:
    return check_each(raw, origin, "row", _row)


def _row(fields: dict[str, Any]) -> Row:
    if "chunks" in fields:
        fields["chunks"] = _listed(fields["chunks"])
    exchange = read_fields(fields)
    if str(fields.get("mode")).strip().lower() == "context":
        exchange = exchange._replace(answer=None)
    row = Row(
        id=fields["id"],
        exchange=exchange,
        truth=read_verdict(verdict) if (verdict := fields.get("expected_verdict")) else None,
        flags=_flags(_listed(fields.get("expected_flags", []))),
        claims=msgspec.convert(_listed(fields.get("expected_claims", [])), list[ExpectedClaim]),
        **{key: str(fields.get(key, "unknown")) for key in ("lang", "source")},
        note=str(fields.get("note", "")),
    )
    if not (row.truth or row.flags or row.claims):
        raise ValueError("nothing is expected. For a log with no labels, use railgauge audit")
    for claim in row.claims:
        if not claim.substring or claim.substring not in (exchange.answer or ""):
            raise ValueError(f"the answer does not have the expected claim {claim.substring!r:.60}")
    return row


def _listed(value: Any) -> Any:
    """The datasets library may give a list of objects as an object of lists."""
    if isinstance(value, Mapping) and value and all(isinstance(v, list) for v in value.values()):
        return [dict(zip(value, one, strict=True)) for one in zip(*value.values(), strict=True)]
    return value


def _flags(given: Any) -> dict[str, bool]:
    if not isinstance(given, Mapping):
        entries = msgspec.convert(given, list[dict[str, Any]])
        pairs = [(one.get("flag") or one.get("name"), one.get("value")) for one in entries]
    else:
        pairs = list(given.items())
    if not all(isinstance(k, str) and isinstance(v, bool) for k, v in pairs):
        raise ValueError(
            'each of expected_flags needs "flag" or "name", and a true or false "value"'
        )
    return {str(name): bool(value) for name, value in pairs}
