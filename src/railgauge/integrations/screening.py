"""Scans retrieved chunks and acts on the verdicts, whichever framework holds them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from railgauge.errors import describe
from railgauge.integrations.scanning import ScannerSource, named, scanner_of, strings, summary
from railgauge.notices import notice
from railgauge.rag.safety.findings import ScanResult
from railgauge.rag.safety.scanner import Scanner, mask_secrets

KEY = "railgauge"
"""Of the annotation, in a chunk's metadata. What a chunk itself brings under it is replaced."""


class Chunk(NamedTuple):
    """What a model may be shown of a document or a node."""

    id: str | None
    text: str
    metadata: Mapping[str, Any]
    layouts: tuple[str, ...] = ()
    """Whatever else the framework makes of it for a prompt."""


@dataclass
class _Verdict:
    text: ScanResult
    score: float = 0.0
    findings: list[dict[str, Any]] = field(default_factory=list)
    unsafe_values: list[str] = field(default_factory=list)
    unsafe_keys: list[str] = field(default_factory=list)

    def add(self, result: ScanResult, where: str, **place: Any) -> None:
        self.score = max(self.score, result.score)
        for one in result.findings:
            span = {"start": one.start, "end": one.end} if where == "text" else {}
            self.findings.append({**summary(one), "where": where, **span, **place})

    def annotation(self, *, redacted: bool) -> dict[str, Any]:
        return {
            "label": "unsafe" if self.findings else "safe",
            "score": self.score,
            "covered": self.text.covered,
            "redacted": redacted,
            "findings": self.findings,
        }


class Screening(BaseModel, ABC):
    """The settings and the work that the retrievers' adapters share."""

    model_config = ConfigDict(arbitrary_types_allowed=True, extra="forbid")

    action: Literal["drop", "redact", "annotate"] = Field("drop", frozen=True)
    scanner: ScannerSource = Field(None, frozen=True)
    _scanner: Scanner = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        self._scanner = scanner_of(self.scanner)

    @abstractmethod
    def _read(self, item: Any) -> Chunk: ...

    @abstractmethod
    def _copy(self, item: Any, metadata: dict[str, Any], text: str | None = None) -> Any:
        """With that metadata, and that text if one is given."""

    def _screen(self, items: Iterable[Any]) -> list[Any]:
        """Copies of those that may go on. An item has `metadata`."""
        kept = []
        for number, item in enumerate(items, 1):
            name = f"chunk {number}"
            try:
                copy = self._copy(item, {k: v for k, v in item.metadata.items() if k != KEY})
                chunk = self._read(copy)
                name += f" ({chunk.id})" if chunk.id else ""
                verdict = self._judge(chunk)
                redacts = bool(verdict.findings) and self.action == "redact"
                copy = self._redacted(copy, chunk, verdict) if redacts else copy
            except Exception as error:
                notice(mask_secrets(f"Dropped {name}, which was not scanned. {describe(error)}"))
                continue
            if copy is None or (verdict.findings and self.action == "drop"):
                notice(mask_secrets(f"Dropped {name}: {named(verdict.findings)}."))
            else:
                copy.metadata[KEY] = verdict.annotation(redacted=redacts)
                kept.append(copy)
        return kept

    def _judge(self, chunk: Chunk) -> _Verdict:
        """Each part alone, so that a finding has a place, and then the parts together."""
        scan = self._scanner.scan
        verdict = _Verdict(scan(chunk.text))
        verdict.add(verdict.text, "text")
        for key, value in chunk.metadata.items():
            results = map(scan, dict.fromkeys(_readings(key, value)))
            worst = max(results, key=lambda one: (bool(one.findings), one.score))
            if worst.findings and scan(f"{key}: ").findings:
                verdict.unsafe_keys.append(key)
                verdict.add(worst, "metadata", key=None)
            else:
                verdict.unsafe_values += [key] if worst.findings else []
                verdict.add(worst, "metadata", key=str(key))
        for layout in chunk.layouts:
            if not verdict.findings and layout != chunk.text:
                verdict.add(scan(layout), "whole")
        return verdict

    def _redacted(self, item: Any, chunk: Chunk, verdict: _Verdict) -> Any:
        """None if no text is left, or what is left is still unsafe.

        A value is emptied and its key kept, as a prompt's template may require the key.
        """
        metadata = {k: v for k, v in item.metadata.items() if k not in verdict.unsafe_keys}
        text = self._scanner.redact(chunk.text) if verdict.text.findings else None
        copy = self._copy(item, metadata | dict.fromkeys(verdict.unsafe_values, ""), text)
        is_empty = text is not None and not text.strip()
        return None if is_empty or self._judge(self._read(copy)).findings else copy


def _readings(key: object, value: object) -> Iterator[str]:
    """As a prompt shows the field, since some secrets are known only by the name before them; and
    each text in it, since a template can pick one out."""
    yield f"{key}: {value}"
    yield from strings(value)
