"""Finds the working that gives a value which no chunk has."""

import re
from collections.abc import Iterator
from math import log1p

from railgauge.rag.diagnosis.answer.arithmetic import Figure, Operand, amounts
from railgauge.rag.diagnosis.answer.calendar import moments
from railgauge.rag.diagnosis.answer.doubts import Inquiry
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import weighted

_SIGNS = {"-": "−", "x": "×", "*": "×"}
_SIGN = re.compile(r"[+×÷*]|(?<= )[-x](?= )")
_WORKING = re.compile(r"[^=:;、]{1,60}= ?$")
MOST_OPERANDS = 10
"""With more, nearly any number could be derived."""


def derive(inquiry: Inquiry, claimed: Value) -> Features:
    """Notes the best working in the inquiry, and says how far it could be luck. Empty if none."""
    if claimed.words or claimed.kind == "weekday":
        return {}
    operands = _operands(inquiry, claimed)
    figures = [*moments(operands, claimed), *amounts(operands, claimed)]
    signs = inquiry.evidence.language.phrases.operations
    words = f"{inquiry.question.sentence.text} {inquiry.statement.sentence.text}".lower()

    def is_signalled(figure: Figure) -> bool:
        """A percentage, or a count that the asker gives, is there to be multiplied by."""
        is_given = any(one.place is None and not one.value.loose for one in figure.operands)
        is_share = any(one.value.kind == "percent" != claimed.kind for one in figure.operands)
        return is_given or is_share or bool(signs[figure.operation].search(words))

    def merit(figure: Figure) -> float:
        return min(one.relevance for one in figure.operands) - 0.4 * len(figure.operands)

    def is_shown(figure: Figure) -> bool:
        return all(one.relevance == 1 for one in figure.operands)

    fitting = [
        one for one in figures if one.gives(claimed) and (is_signalled(one) or is_shown(one))
    ]
    # An answer that shows its working is held to it.
    if written := _WORKING.search(inquiry.statement.sentence.text, 0, claimed.start):
        shown = {_SIGNS.get(sign, sign) for sign in _SIGN.findall(written[0])}
        fitting = [one for one in fitting if "%" in one.working or shown <= set(one.working)]
    best = max(fitting, key=merit, default=None)
    if not best:
        return {}
    inquiry.workings.append(f"{best.working} = {claimed.text}")
    inquiry.sources += [one.place for one in best.operands if one.place]
    relevances = [one.relevance for one in best.operands]
    units = {one.value.unit for one in best.operands} - {""}
    stated = [one for one in operands if one.relevance == 1 and not one.value.loose]
    return {
        "derivable": True,
        f"by_{best.operation}": True,
        "signalled": bool(signs[best.operation].search(words)),
        "least_relevant": min(relevances),
        "stated": relevances.count(1) / len(relevances),
        "unused": any(one not in best.operands for one in stated),
        "mixed_units": best.operation != "product" and len(units) > 1,
        "operands": len(relevances) - 2,
        "tries": log1p(len(figures)) / 3,
        "digits": log1p(abs(claimed.amount or 30) / claimed.step) / 3,
    }


def _operands(inquiry: Inquiry, claimed: Value) -> list[Operand]:
    nearby = sorted(_nearby(inquiry, claimed), key=lambda one: -one.relevance)
    kept: list[Operand] = []
    for one in (*_stated(inquiry, claimed), *nearby):
        if len(kept) == MOST_OPERANDS:
            break
        value, stated = one.value, (other.value for other in kept if other.relevance == 1)
        is_twin = any(
            backs(value, other) == "same" and value.kind == other.kind for other in stated
        )
        if not (is_twin or value.words or value.is_idle):
            kept.append(one)
    return kept


def _stated(inquiry: Inquiry, claimed: Value) -> Iterator[Operand]:
    """The question's values, and the answer's. An earlier result is checked in its own turn."""
    yield from (Operand(value, None, 1) for value in inquiry.question.sentence.values)
    at, is_earlier = inquiry.position, True
    for statement in inquiry.answer[max(0, at - 4) : at + 5]:
        for term in statement.terms:
            is_earlier &= term.value is not claimed
            if term.value and not backs(term.value, claimed):
                backing = inquiry.evidence.find(term).values
                if backing or is_earlier or term.value.loose:
                    yield Operand(term.value, backing[0][0].whole if backing else None, 1)


def _nearby(inquiry: Inquiry, claimed: Value) -> Iterator[Operand]:
    evidence = inquiry.evidence
    topic = [*weighted(inquiry.statement.sentence.terms), *inquiry.question.terms]
    topic = [(term, weight) for term, weight in topic if term.value is not claimed]
    sentences = evidence.closest(topic, 5)
    sentences = sentences or evidence.sentences[:1]
    # The items of a bill need not share a word with the question about its total.
    for best in sentences[:1]:
        around = evidence.sentences[max(0, best.position - 3) : best.position + 6]
        sentences += [one for one in around if one.chunk == best.chunk and one not in sentences]
    total = sum(weight for _, weight in topic) or 1.0
    for sentence in sentences:
        held = [pair for pair in topic if sentence.chunk in evidence.find(pair[0]).chunks]
        for family in dict.fromkeys(value.family for value in sentence.values):
            for value, place in sentence.windows(family):
                cover = sum(weight * evidence.affinity(term, place) for term, weight in held)
                yield Operand(value, place, min(0.95, 1.5 * (cover / total)))
