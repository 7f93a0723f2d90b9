"""Asks an NLI model about a claim that the checks left undecided."""

import math

from railgauge.models.connect import open_entailment
from railgauge.rag.diagnosis.answer.checks import Examined

TRUST, NEUTRAL_POINT = 0.25, 1.0
"""Chosen on the corpus. NLI models lean to "does not follow" for a clause out of its context."""


class SecondOpinion:
    def __init__(self, name: str) -> None:
        self._model = open_entailment(name)

    def __call__(self, examined: Examined, score: float) -> float:
        """The score, moved by the model's odds. It stays where the model cannot read the text."""
        inquiry = examined.inquiry
        statement = inquiry.statement
        passages = sorted(inquiry.closest[:3], key=lambda one: one.position)
        premise = " ".join(f"{one.piece.label} {one.text}".strip() for one in passages)
        said = statement.sentence.text[: statement.clauses[-1].end].strip()
        odds = self._model.odds_against(premise, said) if premise else None
        if odds is None:
            return score
        moved = math.log(score / (1 - score)) + TRUST * (max(-5.0, min(5.0, odds)) - NEUTRAL_POINT)
        return 1 / (1 + math.exp(-moved))
