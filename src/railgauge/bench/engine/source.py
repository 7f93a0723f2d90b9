"""A dataset, checked, and as a journal names it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from railgauge.bench.engine.journal import fingerprint
from railgauge.errors import RailgaugeError

T = TypeVar("T")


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


class Origin(NamedTuple):
    name: str
    lines: Sequence[int] = ()
    """Of the entries, where the file's form has lines."""

    def of(self, noun: str, position: int) -> str:
        line = f", line {self.lines[position]}" if self.lines else ""
        return f"{self.name}{line}, {noun} {position + 1}"


def check_each(
    raw: Sequence[Any], origin: Origin, noun: str, convert: Callable[[dict[str, Any]], T]
) -> list[T]:
    """Converts each entry, given an id and rid of nulls. `convert` may raise ValueError."""
    found: dict[str, T] = {}
    for position, entry in enumerate(raw):
        at = origin.of(noun, position)
        if not isinstance(entry, Mapping):
            raise RailgaugeError(f"{at}: expected an object, not {type(entry).__name__}.")
        fields = {key: value for key, value in entry.items() if value is not None}
        name = fields["id"] = str(fields.get("id", f"case-{position}"))
        if name in found:
            raise RailgaugeError(f"{at}: the id {name} is used twice.")
        try:
            found[name] = convert(fields)
        except ValueError as error:
            raise RailgaugeError(f"{at} ({name}): {error}".replace("$.", "")) from None
    return list(found.values())
