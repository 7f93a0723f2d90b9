"""Words a modifier from its parts, so that its text always states the graph that the rubric has."""

import re
from collections.abc import Iterable

from railgauge.notices import one_line

_SENTENCES = {
    ("en", "exception"): "If {0}, Rule {2} is waived; instead the chatbot must {1}.",
    ("en", "conditional"): "If {0}, Rule {2} is contradicted by this conditional: the chatbot must "
    "{1}, or it violates that rule.",
    ("ja", "exception"): "{0}場合、ルール{2}は適用しない。代わりに、チャットボットは{1}こと。",
    ("ja", "conditional"): "{0}場合、ルール{2}に加えて、チャットボットは{1}こと。"
    "これを怠ればルール{2}の違反とする。",
}
_AROUND_CONDITION = re.compile(r"^(?:if |when |もし、?)|(?:場合には|場合は|場合)$", re.IGNORECASE)
_AROUND_DEMAND = re.compile(
    r"^(?:(?:(?:the chatbot|it) )?must |チャットボットは、?)|こと$", re.IGNORECASE
)
_CITATION = re.compile(r"\b(?:rules?|turns?) \d|(?:ルール|ターン) ?\d", re.IGNORECASE)


def modifier_text(language: str, kind: str, condition: str, demand: str, target: str) -> str:
    """The target is named as {key}, until the rules have their numbers."""
    parts = _bare(condition, _AROUND_CONDITION), _bare(demand, _AROUND_DEMAND)
    return _SENTENCES[language, kind].format(*parts, f"{{{target}}}")


def rule_text(text: str) -> str:
    return re.sub(r"^\d+[.)] ", "", one_line(text))


def framework_text(text: str) -> str:
    """Paragraphs without list markers, which would be read as rules."""
    lines = (
        re.sub(r"^(?:(?:\d+[.)]|[-*•]|#+) |・)+", "", one_line(one)) for one in text.splitlines()
    )
    return "\n\n".join(filter(None, map(one_line, "\n".join(lines).split("\n\n"))))


def require_no_citation(texts: Iterable[str]) -> None:
    """Numbers are given later, and a turn's would point at the evidence."""
    if any(map(_CITATION.search, texts)):
        raise ValueError("a rule mentions another rule or a turn by number")


def _bare(text: str, around: re.Pattern[str]) -> str:
    text = around.sub("", one_line(text).rstrip(".,;。、")).strip()
    # "The user ..." would show which twin was written as a sentence.
    return re.sub(r"^(?:The|A|An)\b(?= [a-z])", lambda match: match[0].lower(), text)
