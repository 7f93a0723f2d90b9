"""What is wrong with a file, and the limits past which one is refused."""

from railgauge.errors import RailgaugeError

LONGEST_FILE = 2_000_000_000
"""Of a file that is held in memory, in characters or bytes. A stream of rows has no limit."""
LONGEST_TEXT = 100_000_000
"""Of one row or document, in characters."""
LONGEST_YAML = 2_000_000
MOST_YAML_NODES = 500_000
"""With every alias written out."""
DEEPEST_YAML = 100
MOST_EXPANSION, ANY_EXPANSION = 500, 50_000_000
"""Gzip may expand so many times, once past so many bytes. Logs reach 100, and bombs 1,000."""

NOT_TEXT = "not UTF-8, UTF-16 or Shift_JIS text. Save the file as UTF-8"
TOO_DEEP = "nested too deeply"


class BadFile(RailgaugeError):
    """Keeps its parts, for callers that report the place in their own way."""

    def __init__(self, name: object, cause: str, line: int | None = None) -> None:
        super().__init__(str(name), cause, line)
        self.name, self.cause, self.line = str(name), cause, line

    def __str__(self) -> str:
        return f"{self.name}{f', line {self.line}' if self.line else ''}: {self.cause}"


class NotText(BadFile):
    """A binary file, which a walk over a folder may pass by."""


def past_limit(limit: int, what: str) -> str:
    return f"past the limit of {limit:,} {what}"
