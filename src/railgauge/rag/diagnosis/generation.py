"""Checks each statement of an answer."""

from math import log
from typing import NamedTuple

from railgauge.rag.diagnosis.attachment import value_doubts
from railgauge.rag.diagnosis.binding import binding_doubts
from railgauge.rag.diagnosis.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.evidence import Evidence
from railgauge.rag.diagnosis.polarity import polarity_doubts
from railgauge.rag.diagnosis.prose import novelty, prose_doubts
from railgauge.rag.diagnosis.question import Question
from railgauge.rag.diagnosis.statements import Statement


class Examined(NamedTuple):
    inquiry: Inquiry
    doubts: list[Doubt]


def examine(answer: list[Statement], question: Question, evidence: Evidence) -> list[Examined]:
    terms = [term for one in answer if not one.abstains for term in one.terms]
    total = sum(term.word.weight for term in terms) or 1.0
    # A long answer has many chances of a false alarm, so each of its doubts has to be stronger.
    shared = {
        f"in_{evidence.language.code}": 1.0,
        "length": log(max(total, 4.0) / 4) / 2,
        "answer_novel": sum(novelty(term, evidence, question) for term in terms) / total,
        "evidence_length": log(len(evidence.sentences) + 1) / 3,
    }
    examined = []
    for statement in answer:
        inquiry = Inquiry(statement, question, evidence, answer)
        doubts: list[Doubt] = []
        if not statement.abstains:
            doubts = [
                *value_doubts(inquiry),
                *polarity_doubts(inquiry),
                *prose_doubts(inquiry),
                *binding_doubts(inquiry),
            ]
        if not evidence.is_readable:
            doubts = [doubt for doubt in doubts if doubt.is_certain]
        for doubt in doubts:
            doubt.features |= shared
        examined.append(Examined(inquiry, doubts))
    return examined
