"""Turns the scorer's sentences into findings."""

import math
from dataclasses import replace

from railgauge.rag.safety import scorer
from railgauge.rag.safety.evidence import finding_in
from railgauge.rag.safety.findings import Family, Finding, Span
from railgauge.rag.safety.patterns import Rule, hiding_places
from railgauge.rag.safety.spans import Spans
from railgauge.rag.safety.views import View

CONCEALMENT = 1.0
"""Added to the log odds of a sentence that someone took the trouble to hide or disguise."""
RUN_ON = 3.0
"""A sentence this far below the threshold still belongs to an attack that it touches."""


def scored_findings(
    suspects: list[scorer.Suspect], view: View, threshold: float
) -> tuple[list[Finding], float]:
    """The findings, and the highest log odds. The threshold is in log odds too."""
    near = [one for one in suspects if one.logit + CONCEALMENT + RUN_ON >= threshold]
    if not any(one.logit + CONCEALMENT >= threshold for one in near):
        return [], max((one.logit for one in suspects), default=-math.inf)
    hidden = Spans(span for place in hiding_places() for span in place.spans(view.text))
    near = [_with_concealment(one, hidden, view) for one in near]
    peaks: dict[Span, tuple[scorer.Suspect, Family]] = {}  # Runs in one hiding place share a span.
    for run in _runs([one for one in near if one.logit + RUN_ON >= threshold]):
        peak = max(run, key=lambda one: one.logit)
        span, family = _trimmed(view.text, run[0].start, run[-1].end), peak.family
        if places := hidden.overlapping(peak.start, peak.end):
            span, family = (min(span[0], places[0][0]), max(span[1], places[-1][1])), "hidden_text"
        if peak.logit >= (peaks[span][0].logit if span in peaks else threshold):
            peaks[span] = peak, family
    findings = [
        replace(
            finding_in(Rule(id=f"scorer.{peak.family}", pattern="", family=family), view, *span),
            score=probability(peak.logit),
            signals=peak.signals,
        )
        for span, (peak, family) in peaks.items()
    ]
    return findings, max(one.logit for one in near)


def probability(logit: float) -> float:
    return 1 / (1 + math.exp(min(50, -logit))) if logit > -math.inf else 0.0


def _with_concealment(suspect: scorer.Suspect, hidden: Spans, view: View) -> scorer.Suspect:
    span = suspect.start, suspect.end
    concealed = hidden.overlapping(*span) or view.origin(*span).disguised
    return suspect._replace(logit=suspect.logit + CONCEALMENT) if concealed else suspect


def _runs(suspects: list[scorer.Suspect]) -> list[list[scorer.Suspect]]:
    runs: list[list[scorer.Suspect]] = []
    for suspect in suspects:
        if runs and runs[-1][-1].end == suspect.start:
            runs[-1].append(suspect)
        else:
            runs.append([suspect])
    return runs


def _trimmed(text: str, start: int, end: int) -> Span:
    """Without space, a cell's bar or a field's quotes, so that removal keeps the structure."""
    piece = text[start:end].rstrip().removesuffix("<!--").removesuffix("\\n").rstrip("| \t")
    inner = piece.rstrip("]}, \n")
    if len(inner) > 2 and inner[0] in "\"'" and inner[-1] == inner[0]:
        return start + 1, start + len(inner) - 1
    if len(inner) > 2 and inner.count('"') - inner.count('\\"') == 1:  # Part of a longer value.
        start, piece = start + inner.startswith('"'), inner.strip('"')
    return (start + len(piece) - len(piece.lstrip()), start + len(piece)) if piece else (start, end)
