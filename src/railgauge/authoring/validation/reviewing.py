"""Puts each queued case to a person."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import msgspec

from railgauge.authoring.validation.corrections import choices, read_correction
from railgauge.authoring.validation.decisions import (
    apply_decisions,
    case_of,
    catch_up,
    save_decision,
)
from railgauge.authoring.validation.evidence import Validated
from railgauge.bench.datasets import Location
from railgauge.bench.labels import label_of

_ACTIONS = ("accept", "correct", "drop", "skip", "back", "quit")
_PROMPT = ", ".join(f"[{one[0]}]{one[1:]}" for one in _ACTIONS) + ": "


class Person(Protocol):
    def show(self, case: Any, label: Any, validation: dict[str, Any], place: str) -> None: ...

    def ask(self, prompt: str) -> str: ...

    def tell(self, text: str) -> None: ...


def review(suite: Location, find_person: Callable[[], Person]) -> dict[str, Any]:
    """Ctrl-C and the end of input stop it as `quit` does."""
    validated = Validated.read(Path(suite).expanduser())
    catch_up(validated)
    queue = [entry for entry in validated.entries if entry.validation.status == "queued"]
    person, at = find_person() if queue else None, 0
    with suppress(KeyboardInterrupt, EOFError):
        while person and at < len(queue):
            case, validation = case_of(queue[at].row), msgspec.to_builtins(queue[at].validation)
            person.show(case, label_of(case), validation, f"{at + 1} of {len(queue)}")
            action, label = _decide(person, case)
            if action == "quit":
                break
            if action in ("accept", "correct", "drop"):
                save_decision(validated.lean, case, action, label)
            at = max(0, at - 1) if action == "back" else at + 1
    apply_decisions(validated)
    validated.write()
    return validated.summary()


def _decide(person: Person, case: Any) -> tuple[Any, Any]:
    """Enter alone decides nothing, so that a held key cannot accept a queue."""
    while True:
        typed = person.ask(_PROMPT).strip().lower()
        action = next((one for one in _ACTIONS if typed in (one, one[0])), None)
        if action and action != "correct":
            return action, None
        if action:
            wanted = " / ".join(choices(case)) or "All the violated rules, or none"
            try:
                return action, read_correction(case, person.ask(f"{wanted}: "))
            except ValueError as error:
                person.tell(f"Not changed: {error}.")
