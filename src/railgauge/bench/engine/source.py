"""A dataset as a journal names it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from railgauge.bench.engine.journal import fingerprint


@dataclass(frozen=True)
class Source:
    """A whole dataset, before any filter. Cases that a caller put together have no name."""

    task: str
    name: str | None
    raw: list[Any]
    cases: list[Any]

    @cached_property
    def description(self) -> dict[str, Any]:
        return {"name": self.name, "hash": fingerprint(self.raw), "cases": len(self.raw)}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {case.id: position for position, case in enumerate(self.cases)}
