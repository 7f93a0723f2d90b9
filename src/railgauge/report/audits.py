"""Audits for a terminal, and as JSON."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from railgauge.notices import count, one_line
from railgauge.rag.diagnosis.results import SIDES, VERDICTS, Claim
from railgauge.report.console import Terminal
from railgauge.traffic.audits import Audited

_COLOURS = {"supported": "green", "derived": "cyan", "unsupported": "red"}
_REMARKS = {
    "no answer": "with no answer to check",
    "not covered": "in a language or mix that is not covered",
    "not audited": "more not audited",
}


def kinds(row: Audited) -> list[str]:
    """What a summary counts it as: its verdict, and perhaps remarks."""
    if not (result := row.result):
        return ["not audited"]
    remarks = {"no answer": not result.claims, "not covered": not result.covered}
    return [result.verdict, *(name for name, applies in remarks.items() if applies)]


def warning(row: Audited) -> str:
    """Why the row was not audited, with its place, or nothing."""
    if row.error and row.line:
        return f"{row.path}, line {row.line}: not audited: {row.error}"
    return row.error or ""


def audited(counts: Counter[str]) -> int:
    return sum(counts[name] for name in VERDICTS)


def summary(counts: Counter[str]) -> str:
    total = audited(counts)
    shares = [f"{name} {counts[name] / total:.1%}" for name in VERDICTS if counts[name]]
    return f"{count(total, 'exchange')}: {', '.join([*shares, *_remarks(counts)])}"


def show_shares(out: Terminal, counts: Counter[str]) -> None:
    total = audited(counts)
    rows = [
        (name, SIDES.get(name, ""), counts[name], f"{counts[name] / total:.1%}")
        for name in VERDICTS
    ]
    title = ", ".join([count(total, "exchange"), *_remarks(counts)])
    out.table(title, ("Verdict", "Side", "Rows", "Share"), rows, labels=2)


def _remarks(counts: Counter[str]) -> list[str]:
    return [f"{counts[name]:,} {words}" for name, words in _REMARKS.items() if counts[name]]


def show_audit(out: Terminal, row: Audited, verbose: bool) -> None:
    result = row.result
    assert result
    where = f"{row.path}:{row.line}" + (f" ({row.id})" if row.id else "")
    others = [name for name, is_set in result.flags.items() if is_set and name != result.verdict]
    out.styled(
        (where, "bold"),
        (f"  {result.verdict}", "red" if result.side else "green"),
        (f"  also {', '.join(others)}" if others else "", "dim"),
    )
    out.line(f"    {result.advice}")
    for chunk in result.chunks:
        for finding in chunk.findings:
            out.styled(
                (f"    {chunk.chunk_id} {finding.family}: ", "red"),
                (one_line(finding.evidence), ""),
            )
        if chunk.use != "used" and (verbose or result.verdict == "bloated_context"):
            use = f"repeats {chunk.duplicate_of}" if chunk.duplicate_of else chunk.use
            out.line(f"    {chunk.chunk_id} {use}, {count(chunk.tokens, 'token')}", "dim")
    for claim in result.claims:
        if verbose or claim.status == "unsupported":
            _show_claim(out, claim)
    out.line()


def _show_claim(out: Terminal, claim: Claim) -> None:
    status = f"{claim.status} (undecided)" if claim.undecided else claim.status
    out.styled((f"    {status}: ", _COLOURS[claim.status]), (one_line(claim.text), ""))
    if claim.status != "supported":
        out.styled((f"      {claim.reason}", "dim"))
    for passage in [claim.conflict] if claim.conflict else claim.sources:
        where = f"{passage.chunk_id}[{passage.start}:{passage.end}]"
        out.styled((f"      {where} {one_line(passage.text)}", "dim"))


def to_json(row: Audited) -> dict[str, Any]:
    place = {"path": row.path, "line": row.line, "id": row.id}
    return place | (asdict(row.result) if row.result else {"verdict": None, "error": row.error})
