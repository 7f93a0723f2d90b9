"""What goes to a model and what comes back, whoever serves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol, TypedDict


class Outcome(StrEnum):
    """How a call ended. Only ANSWERED carries a verdict. The values are stored in journals."""

    ANSWERED = "answered"
    REFUSED = "refused"
    PARSE_FAILED = "parse_failed"
    CUT_OFF = "cut_off"
    TOO_LONG = "too_long"
    ERROR = "error"

    @property
    def is_error(self) -> bool:
        """No reply was bought, so a resumed run asks again."""
        return self in (Outcome.TOO_LONG, Outcome.ERROR)


class Usage(TypedDict, total=False):
    """Prompt tokens include the cached ones, and completion tokens include reasoning."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int
    cached_tokens: int
    cache_write_tokens: int
    reasoning_tokens: int
    cost_usd: float


def make_usage(prompt: int, completion: int, cached: int = 0) -> Usage:
    return {
        "prompt_tokens": prompt,
        "completion_tokens": completion,
        "total_tokens": prompt + completion,
        "cached_tokens": cached,
    }


@dataclass(frozen=True, slots=True)
class Prompt:
    """The user message is `shared + text`. Other prompts repeat `shared`, so it is worth caching.

    `schema` is the reply's JSON Schema. It is enforced only under `structured_output`.
    """

    system: str
    text: str
    shared: str = ""
    schema: dict[str, Any] | None = None

    def messages(self) -> list[dict[str, str]]:
        user = {"role": "user", "content": self.shared + self.text}
        return [{"role": "system", "content": self.system}, user] if self.system else [user]


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    outcome: Outcome = Outcome.ANSWERED
    usage: Usage | None = None
    detail: str = ""
    """Why there is no answer, in the provider's words."""
    seconds: float | None = None


class Client(Protocol):
    """One provider's API. `send` makes one request, and raises the failures in `failures.py`."""

    async def send(self, prompt: Prompt) -> Reply: ...

    async def close(self) -> None: ...


Emit = Callable[[int, Reply], None]


class Engine(Protocol):
    """A model in this process."""

    def generate(self, prompts: Sequence[Prompt], emit: Emit) -> None:
        """Call `emit(position, reply)` once for each prompt, as soon as its reply is whole."""
