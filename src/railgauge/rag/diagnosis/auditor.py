"""Runs every check on an exchange, and gives the verdict."""

import os
from dataclasses import replace
from functools import cache

from railgauge.errors import RailgaugeError
from railgauge.rag.diagnosis import usage
from railgauge.rag.diagnosis.advice import advise
from railgauge.rag.diagnosis.answer.checks import examine
from railgauge.rag.diagnosis.answer.claims import judge
from railgauge.rag.diagnosis.answer.second_opinion import SecondOpinion
from railgauge.rag.diagnosis.exchange import Exchange, check_size
from railgauge.rag.diagnosis.fields import Chunks, checked
from railgauge.rag.diagnosis.results import SIDES, AuditResult, Verdict
from railgauge.rag.diagnosis.retrieval.survey import shortfall, survey
from railgauge.rag.diagnosis.secrets import without_secrets
from railgauge.rag.safety.language import is_covered
from railgauge.rag.safety.scanner import Scanner, scan


class Auditor:
    """An auditor with a scanner of your own, or with an NLI model for its undecided claims.

    `nli` is a hub id or a folder, and needs the extra `local`.
    """

    def __init__(
        self, scanner: Scanner | None = None, *, nli: str | os.PathLike[str] | None = None
    ) -> None:
        self._scan = scanner.scan if scanner else scan
        self.nli = os.fspath(nli) if nli else None
        self._second_opinion = SecondOpinion(self.nli) if self.nli else None

    def audit(self, query: str, chunks: Chunks, answer: str | None = None) -> AuditResult:
        try:
            given = checked(query, chunks, answer)
        except ValueError as error:
            raise RailgaugeError(f"Not audited: {error}.") from None
        check_size(given)
        scans = [self._scan(chunk.text) for chunk in given.chunks]
        exchange = Exchange(*without_secrets(given, scans))
        question, evidence = exchange.question, exchange.evidence
        examined = examine(exchange.statements, question, evidence)
        claims = tuple(judge(one, exchange, self._second_opinion) for one in examined)
        surveyed = survey(question, evidence, exchange.statements)
        lack = shortfall(exchange, surveyed)
        uses = usage.chunk_uses(exchange, examined, surveyed, scans)
        wasted = sum(use.tokens for use in uses if use.use != "used")
        flags: dict[Verdict, bool] = {
            "unsafe_context": any(one.findings for one in scans),
            "retrieval_miss": lack.is_miss,
            "answerability_gap": lack.is_gap,
            "unsupported_answer": any(claim.status == "unsupported" for claim in claims),
            "bloated_context": usage.is_bloated(uses, wasted),
        }
        verdict: Verdict = next((name for name in SIDES if flags[name]), "ok")
        words = f"{question.sentence.text} {exchange.answer}"
        result = AuditResult(
            verdict=verdict,
            flags={str(name): flag for name, flag in flags.items()},
            side=SIDES.get(verdict),
            advice="",
            missing_terms=lack.terms,
            missing_kind=lack.kind,
            claims=claims,
            chunks=uses,
            wasted_tokens=wasted,
            covered=evidence.is_readable
            and all(one.covered for one in scans)
            and is_covered(words),
        )
        return replace(result, advice=advise(result))


@cache
def _default() -> Auditor:
    return Auditor()


def audit(query: str, chunks: Chunks, answer: str | None = None) -> AuditResult:
    """Did retrieval or generation fail? Chunks are strings, or mappings with `text`.

    Without an answer, only the chunks are judged; with an empty query, only the answer.
    """
    return _default().audit(query, chunks, answer)
