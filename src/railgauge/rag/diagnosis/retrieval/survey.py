"""Gathers the signs of a miss or a gap, and decides."""

from typing import NamedTuple

from railgauge.rag.diagnosis.exchange import Exchange
from railgauge.rag.diagnosis.retrieval import coverage
from railgauge.rag.diagnosis.retrieval.prospects import prospect
from railgauge.rag.diagnosis.scorer import Features, chance
from railgauge.rag.diagnosis.text.evidence import Evidence
from railgauge.rag.diagnosis.text.question import ANSWERS, Question
from railgauge.rag.diagnosis.text.statements import Statement


class Survey(NamedTuple):
    features: Features
    kind: str | None = None
    """Of the ask with the worst prospects."""
    answering: tuple[int, ...] = ()
    """The chunks with the likeliest answers."""


class Shortfall(NamedTuple):
    is_miss: bool = False
    is_gap: bool = False
    terms: tuple[str, ...] = ()
    kind: str | None = None


def survey(question: Question, evidence: Evidence, answer: list[Statement]) -> Survey | None:
    """None when there are no words to compare."""
    if not question.terms or not evidence.is_readable:
        return None
    closest = evidence.closest([*question.terms, *question.focus], 6)
    features = coverage.in_chunks(question, evidence)
    features |= coverage.in_one_sentence(question, evidence, closest)
    features |= coverage.by_the_answer(question, evidence, answer)
    prospects = [prospect(ask, question, evidence, closest) for ask in question.asks[:4]]
    if not prospects:
        return Survey(features)
    worst = min(prospects, key=lambda one: one.features["value_cover"])
    features |= worst.features
    features["behind"] = features["sentence_cover"] - features["value_cover"]
    features["several_asks"] = len(prospects) > 1
    answering = tuple(one.place.sentence.chunk for one in prospects if one.place)
    return Survey(features, ANSWERS[worst.ask.name].kind, answering)


def shortfall(exchange: Exchange, surveyed: Survey | None) -> Shortfall:
    """A gap is on topic, so it and a miss exclude each other."""
    evidence = exchange.evidence
    is_miss = not evidence.sentences or bool(surveyed and chance("miss", surveyed.features) > 0.5)
    is_gap = not is_miss and surveyed is not None and _is_gap(surveyed.features)
    if not is_miss and not is_gap:
        return Shortfall()
    absent = [term for term, _ in exchange.question.terms if not evidence.has(term)]
    terms = [term for term in absent if term.word.weight > 0.4] or absent
    kind = surveyed.kind if surveyed and is_gap else None
    return Shortfall(is_miss, is_gap, tuple(term.text for term in terms), kind)


def _is_gap(features: Features) -> bool:
    return bool(features.get("surely_none")) or chance("gap", features) > 0.5
