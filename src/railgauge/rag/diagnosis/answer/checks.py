"""Checks each statement of an answer."""

from math import log, log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.answer.binding import binding_doubts
from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.answer.figures import figure_doubts
from railgauge.rag.diagnosis.answer.names import name_doubts
from railgauge.rag.diagnosis.answer.order import order_doubts
from railgauge.rag.diagnosis.answer.polarity import polarity_doubts
from railgauge.rag.diagnosis.answer.prose import novelty, prose_doubts
from railgauge.rag.diagnosis.text.evidence import Evidence
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.diagnosis.text.statements import Statement

CHECKS = (figure_doubts, name_doubts, order_doubts, polarity_doubts, prose_doubts, binding_doubts)
LONG = 20
"""Content words, from which an answer counts as long."""


class Examined(NamedTuple):
    inquiry: Inquiry
    doubts: list[Doubt]


def examine(answer: list[Statement], question: Question, evidence: Evidence) -> list[Examined]:
    terms = [term for one in answer if not one.abstains for term in one.terms]
    total = sum(term.word.weight for term in terms) or 1.0
    novel = sum(novelty(term, evidence, question) for term in terms)
    # A long answer has many chances of a false alarm, so each of its doubts has to be stronger.
    shared = {
        f"in_{evidence.language.code}": 1.0,
        "length": log(max(total, 4.0) / 4) / 2,
        "answer_novel": novel / total,
        "long": min(3.0, max(0.0, total - 15) / 8),
        "evidence_length": log(len(evidence.sentences) + 1) / 3,
    }
    examined = []
    for position, statement in enumerate(answer):
        inquiry = Inquiry(statement, position, question, evidence, answer)
        checks = () if statement.abstains else CHECKS if evidence.is_readable else [figure_doubts]
        doubts = [doubt for check in checks for doubt in check(inquiry)]
        if not evidence.is_readable:
            doubts = [doubt for doubt in doubts if doubt.is_certain]
        for doubt in doubts:
            doubt.features |= shared
        examined.append(Examined(inquiry, doubts))
    if total > LONG and evidence.is_readable:
        _add_drift(examined, total)
    return examined


def _add_drift(examined: list[Examined], total: float) -> None:
    """A long answer can stray a little in many places. Its worst claim then stands for them all."""
    prose = [(doubt, own) for _, own in examined for doubt in own if doubt.kind == "prose"]
    if not prose:
        return
    shares = [doubt.features["sentence_novel"] for doubt, _ in prose]
    worst, own = max(
        prose, key=lambda pair: pair[0].features["novel"] + pair[0].features["sentence_novel"]
    )
    features = {
        "strays": log1p(sum(shares)),
        "most": max(shares),
        "run": max(doubt.features["novel_run"] for doubt, _ in prose),
        "length": log(total / LONG),
    }
    own.append(Doubt("drift", worst.reason, features))
