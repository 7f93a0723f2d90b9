"""A policy: its rules, the text around them, and what the parser was unsure of."""

from dataclasses import dataclass
from pathlib import Path

from railgauge.errors import RailgaugeError
from railgauge.files import BadFile, read_text
from railgauge.files.faults import past_limit
from railgauge.policy.parsing.explicit import is_explicit, read_explicit
from railgauge.policy.parsing.graph import build_graph
from railgauge.policy.parsing.lines import normalise
from railgauge.policy.parsing.prose import read_prose
from railgauge.policy.parsing.rule import PolicyRule

__all__ = ["Policy", "PolicyRule"]
LONGEST, MOST_LINES = 1_000_000, 50_000
MOST_RULES = 2_000
"""Each can target all the others."""


@dataclass(frozen=True)
class Policy:
    rules: tuple[PolicyRule, ...]
    """In the order written. Their numbers are distinct."""
    framework: str = ""
    """The text that is no rule, such as a preamble and definitions."""
    warnings: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Policy":
        """Reads prose, or the YAML or JSON form. A text without rules is a RailgaugeError."""
        return cls._read(text, "The policy", explicit=False)

    @classmethod
    def load(cls, path: str | Path) -> "Policy":
        """Reads a file as `parse` would, but never takes .yaml, .yml or .json for prose."""
        path = Path(path)
        explicit = path.suffix.lower() in (".yaml", ".yml", ".json")
        return cls._read(read_text(path, LONGEST), str(path), explicit=explicit)

    @classmethod
    def _read(cls, text: str, source: str, *, explicit: bool) -> "Policy":
        if len(text) > LONGEST:
            raise BadFile(source, past_limit(LONGEST, "characters"))
        text = normalise(text)
        if text.count("\n") > MOST_LINES:
            raise BadFile(source, past_limit(MOST_LINES, "lines"))
        document = (
            read_explicit(text, source) if explicit or is_explicit(text) else read_prose(text)
        )
        if not document.drafts:
            raise RailgaugeError(
                f"{source}: no rules found. Write them as a numbered or bulleted list."
            )
        if len(document.drafts) > MOST_RULES:
            raise BadFile(source, past_limit(MOST_RULES, "rules"), document.drafts[MOST_RULES].line)
        graph = build_graph(document, source)
        return cls(graph.rules, "\n\n".join(document.framework), graph.warnings)
