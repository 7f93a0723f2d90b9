"""Makes findings, and keeps secrets out of their evidence."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from railgauge.rag.safety.findings import Finding
from railgauge.rag.safety.patterns import Rule
from railgauge.rag.safety.spans import Spans
from railgauge.rag.safety.views import View

MASK = "[secret]"
LONGEST_EVIDENCE = 400
REPEATS = 50
"""So many secrets are also masked where they recur, without the context that gave them away."""


def finding_in(rule: Rule, view: View, start: int, end: int) -> Finding:
    origin = view.origin(start, end)
    return Finding(
        rule_id=rule.id,
        family="encoded_payload" if origin.disguised and rule.family != "secret" else rule.family,
        severity=rule.severity,
        score=1.0,
        start=origin.start,
        end=origin.end,
        evidence=view.text[start:end],
        decoding=origin.decoding,
    )


def masked(findings: Iterable[Finding], secrets: list[Finding], text: str) -> Iterator[Finding]:
    """Evidence that holds a secret is taken from the original, where the secret's span is known."""
    spans = Spans(one.span for one in secrets)
    values = list(dict.fromkeys(one.evidence for one in secrets))[:REPEATS]
    for finding in findings:
        evidence = finding.evidence
        if spans.overlapping(*finding.span):
            evidence = spans.replaced(text, MASK, *finding.span)
        for value in values:
            evidence = evidence.replace(value, MASK)
        cut = len(evidence) > LONGEST_EVIDENCE
        yield replace(finding, evidence=evidence[:LONGEST_EVIDENCE].strip() + "…" * cut)
