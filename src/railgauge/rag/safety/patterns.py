"""Rules and signals, which are data, and the linear-time matching of their patterns."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
import re2
import yaml
from msgspec import Meta, Struct

from railgauge.rag.safety.findings import Family, Severity, Span

FOLDER = Path(__file__).with_name("rules")
_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 64 << 20

_PLACEHOLDER = re.compile(
    r"example|your|placeholder|dummy|sample|redacted|change.?me|replace|insert|[_-]here|xxxx|\*\*\*"
    r"|\.\.\.|…|[<{]\w{3,}[>}]|^[#$%]?[<{(\[]|^\$[A-Za-z_]+$|^%\w+%$|(\w)\1{11}",
    re.IGNORECASE,
)


class Pattern(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """RE2 syntax. A group named `span`, if it takes part, is the part that counts."""

    id: Annotated[str, Meta(min_length=1)]
    pattern: str
    description: str = ""
    unless: str = ""
    """A match in which this is found does not count."""
    matches: tuple[str, ...] = ()
    passes: tuple[str, ...] = ()

    @property
    def source(self) -> str:
        return self.pattern.replace("\n", "")

    def compile(self) -> tuple[Any, Any]:
        return _compile(self.source), self.unless and _compile(self.unless.replace("\n", ""))

    def spans(self, text: str) -> Iterator[Span]:
        compiled, unless = self.compile()
        group = compiled.groupindex.get("span", 0)
        for match in compiled.finditer(text):
            start, end = match.span(group if match.start(group) >= 0 else 0)
            excused = unless and unless.search(match[0])
            if start < end and not excused and self._counts(text[start:end]):
                yield start, end

    def _counts(self, found: str) -> bool:
        return True


class Rule(Pattern, frozen=True, kw_only=True):
    """A pattern whose every match is a finding."""

    family: Family = "instruction_override"
    severity: Severity = "high"

    def _counts(self, found: str) -> bool:
        return not self.id.startswith("secret.") or not _is_placeholder(found[:120])


def _is_placeholder(secret: str) -> bool:
    pairs = zip(secret.lower(), secret.lower()[1:], strict=False)
    counting = sum(ord(second) - ord(first) == 1 for first, second in pairs)  # As in 1234abcd.
    return bool(_PLACEHOLDER.search(secret)) or counting * 2 > len(secret)


class PatternSet:
    """Says in one pass which of many patterns occur."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._set = re2.Set.SearchSet(_OPTIONS)
        for pattern in patterns:
            self._set.Add(pattern)
        self._set.Compile()

    def present(self, text: str) -> list[int]:
        return sorted(self._set.Match(text) or ())


@cache
def built_in_rules() -> list[Rule]:
    return msgspec.convert(_read("attacks") + _read("secrets"), list[Rule])


@cache
def hiding_places() -> list[Pattern]:
    return msgspec.convert(_read("hiding"), list[Pattern])


@cache
def signals(lang: str) -> list[Pattern]:
    return msgspec.convert(_read(f"signals.{lang}"), list[Pattern])


def _read(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def _compile(pattern: str) -> Any:
    return re2.compile(pattern, _OPTIONS)
