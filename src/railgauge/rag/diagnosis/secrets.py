"""Stars out credentials before anything is read, so that no part of a result can quote one."""

from collections.abc import Sequence

from railgauge.rag.diagnosis.exchange import past_limit
from railgauge.rag.diagnosis.fields import Fields
from railgauge.rag.safety.findings import ScanResult
from railgauge.rag.safety.scanner import mask_secrets, scan

MOST_SECRETS = 1_000
"""Each is looked for in every text."""


def without_secrets(given: Fields, scans: Sequence[ScanResult]) -> Fields:
    """Lengths stay, so that spans hold. A chunk's secret is also hidden where it is repeated."""
    own = f"{given.query}\n{given.answer or ''}"
    scanned = [(chunk.text, result) for chunk, result in zip(given.chunks, scans, strict=True)]
    if mask_secrets(own) != own:
        scanned.append((own, scan(own)))
    secrets = {
        text[one.start : one.end]
        for text, result in scanned
        for one in result.findings
        if one.family == "secret"
    }
    if not secrets:
        return given
    if len(secrets) > MOST_SECRETS:
        raise past_limit(MOST_SECRETS, "different secrets")
    longest_first = sorted(secrets, key=lambda one: (-len(one), one))

    def starred(text: str) -> str:
        for secret in longest_first:
            text = text.replace(secret, "*" * len(secret))
        return text

    chunks = [chunk._replace(text=starred(chunk.text)) for chunk in given.chunks]
    return Fields(starred(given.query), chunks, given.answer and starred(given.answer))
