"""What was not made, and why."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Unsure(Exception):
    """A transform cannot be sure of the label that it would give."""


class Skips:
    def __init__(self) -> None:
        self._counts = Counter[tuple[str, str]]()
        self._examples: dict[tuple[str, str], str] = {}

    def add(self, step: str, reason: str, example: str = "") -> None:
        self._counts[step, reason] += 1
        self._examples.setdefault((step, reason), example[:300])

    def attempt(self, step: str, make: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return make(*arguments)
        except Unsure as doubt:
            self.add(step, str(doubt))
            return None

    def listed(self) -> list[dict[str, Any]]:
        return [
            {"step": step, "reason": reason, "count": n, "example": self._examples[step, reason]}
            for (step, reason), n in sorted(self._counts.items())
        ]
