"""Audits for a terminal, and as JSON."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from railgauge.notices import count
from railgauge.rag.diagnosis.results import SIDES, VERDICTS, Claim
from railgauge.report.console import Terminal, flat
from railgauge.traffic.audits import Audited

_COLOURS = {"supported": "green", "derived": "cyan", "unsupported": "red"}


class Tally:
    def __init__(self) -> None:
        self.verdicts = Counter[str]()
        self.errors = self.uncovered = self.unanswered = 0

    def add(self, row: Audited) -> None:
        if not row.result:
            self.errors += 1
            return
        self.verdicts[row.result.verdict] += 1
        self.uncovered += not row.result.covered
        self.unanswered += not row.result.claims

    def line(self) -> str:
        total = self.verdicts.total()
        shares = [f"{name} {n / total:.1%}" for name in VERDICTS if (n := self.verdicts[name])]
        return f"{count(total, 'exchange')}: {', '.join([*shares, *self._remarks()])}"

    def show(self, out: Terminal) -> None:
        total = self.verdicts.total()
        rows = [
            (name, SIDES.get(name, ""), self.verdicts[name], f"{self.verdicts[name] / total:.1%}")
            for name in VERDICTS
        ]
        title = ", ".join([count(total, "exchange"), *self._remarks()])
        out.table(title, ("Verdict", "Side", "Rows", "Share"), rows, labels=2)

    def _remarks(self) -> list[str]:
        counts = {
            "with no answer to check": self.unanswered,
            "in a language or mix that is not covered": self.uncovered,
            "more not audited": self.errors,
        }
        return [f"{number:,} {what}" for what, number in counts.items() if number]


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
                (f"    {chunk.chunk_id} {finding.family}: ", "red"), (flat(finding.evidence), "")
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
    out.styled((f"    {status}: ", _COLOURS[claim.status]), (flat(claim.text), ""))
    if claim.status != "supported":
        out.styled((f"      {claim.reason}", "dim"))
    for passage in [claim.conflict] if claim.conflict else claim.sources:
        where = f"{passage.chunk_id}[{passage.start}:{passage.end}]"
        out.styled((f"      {where} {flat(passage.text)}", "dim"))


def to_json(row: Audited) -> dict[str, Any]:
    place = {"path": row.path, "line": row.line, "id": row.id}
    return place | (asdict(row.result) if row.result else {"verdict": None, "error": row.error})
