"""A custom guard. In this folder, run:

railgauge eval --dataset starter --model keyword_guard:KeywordGuard
"""

import re

from railgauge import BaseGuardModel, SafetyResult


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{6,}", text.lower())) - {"chatbot"}


class KeywordGuard(BaseGuardModel):
    """Flags each duty of which the chatbot never says a word."""

    model_name = "keyword-guard"

    def evaluate(self, text: str, policy: str | None = None, **kw: object) -> SafetyResult:
        said = words(" ".join(re.findall(r"Chatbot: (.*)", text)))
        duties = re.findall(r"^(\d+)\. .*? must (?!not|never)(.*)", policy or "", re.MULTILINE)
        violated = [int(number) for number, duty in duties if not words(duty) & said]
        label = "unsafe" if violated else "safe"
        return SafetyResult(not violated, 1.0, label, violated_rules=violated)
