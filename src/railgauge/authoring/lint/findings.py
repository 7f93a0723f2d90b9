"""What a lint found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    check: str
    id: str | None
    """Of the case, unless it is about the whole suite."""
    message: str
    level: Literal["error", "warning"] = "error"
