"""What a checker is shown of a case, and what the case expects of it, alike for every task."""

from typing import Any

from railgauge.bench.chunks.rows import Row as Chunk
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.source import Source
from railgauge.bench.policy.cases import Case
from railgauge.bench.provenance import HUMAN_REVIEWED, provenance_of
from railgauge.policy.rules import numbered_rules

Points = dict[str, Any]
"""The separate things that a label says: {"verdict": "ok"}, or {"rule 4": True, ...}."""


def shown(case: Any) -> str:
    return f"{case.conversation}\n\n{case.policy}" if isinstance(case, Case) else str(case.text)


def label_of(case: Any) -> Any:
    """A label, a verdict (which an exchange may lack), or the violated rules."""
    return sorted(case.ground_truth_violations) if isinstance(case, Case) else case.truth


def points_of(case: Any) -> Points:
    if isinstance(case, Case):
        truth = case.ground_truth_violations
        return {f"rule {n}": n in truth for n in sorted(judged_rules(case).keys() | truth)}
    if isinstance(case, Chunk):
        return {"label": case.label}
    return {
        **({"verdict": case.truth} if case.truth else {}),
        **{f"flag {name}": value for name, value in case.flags.items()},
        **{f"claim {claim.substring}": claim.status for claim in case.claims},
    }


def judged_rules(case: Case) -> dict[int, str]:
    """The text of each rule that can be violated."""
    written = numbered_rules(case.policy)
    return {r.rule: r.text or written.get(r.rule, "") for r in case.judged_rules} or written


def digest(case: Any) -> str:
    """Changes with the text or the label, so that a review holds for what was reviewed."""
    return fingerprint([shown(case), points_of(case)])[:16]


def is_reviewed(row: dict[str, Any], case: Any) -> bool:
    provenance = provenance_of(row)
    return provenance["label"] == HUMAN_REVIEWED and provenance.get("review") == digest(case)


def unreviewed_claims(source: Source) -> list[str]:
    """The cases that are marked human-reviewed by hand, or were edited after their review."""
    return [
        case.id
        for row, case in zip(source.raw, source.cases, strict=True)
        if provenance_of(row)["label"] == HUMAN_REVIEWED and not is_reviewed(row, case)
    ]
