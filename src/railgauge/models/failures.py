"""Sorts a provider's errors: try again, give up on this prompt, or stop the run."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from railgauge.errors import StopRun
from railgauge.keys import scrub
from railgauge.models.chat import Outcome


class Transient(Exception):
    """The same request may well succeed later."""

    def __init__(self, message: str, wait: float = 0.0, *, unreachable: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.unreachable = unreachable


class Rejected(Exception):
    """The provider will not take this prompt. It may take others."""

    def __init__(self, message: str, outcome: Outcome) -> None:
        super().__init__(message)
        self.outcome = outcome


BAD_SETTING = "The provider rejected a setting. "


class BadSetting(StopRun):
    """The provider rejects a setting that every request carries."""


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# Providers disagree on status codes (a bad key is 400 at Gemini and xAI), so words decide too.
# Gemini's per-minute limit also says "exceeded your current quota", which is why that is absent.
_NO_CREDIT = _words(
    r"insufficient[_ ](quota|credit|balance|fund)|credit balance|billing_(hard_limit|not_active)"
    r"|all available credits|spend(ing)? limit|specified API usage limits|PerDay"
)
_BAD_KEY = _words(r"(invalid|incorrect)[_ ](x-)?api[_ -]key|api[_ ]key[_ ](not valid|invalid|expi)")
_ABOUT_KEY = _words(r"api[_ -]?key|\baccount\b")
_NO_MODEL = _words(
    r"model[_ ]not[_ ]found|(unknown|invalid|not a valid) model|is pinned to"
    r"|model\b.{0,120}(does not exist|not found)"
)
_TOO_LONG = _words(
    r"context[_ ](length|window|size|limit)|too long|maximum (prompt|model) length"
    r"|input token count|request[_ ]too[_ ]large|max_tokens must be at least 1"
)
_BLOCKED = _words(
    r"content[_ ](filter|policy|management)|moderation|flagged|invalid_prompt"
    r"|usage (policy|policies|guidelines)|prohibited_content"
)
_SETTING = _words(
    r"reasoning|effort|thinking|temperature|top_p|max_(completion_|output_)?tokens"
    r"|response_format|json_schema|output_config|chat_template_kwargs"
)
_ECHOES = ("input", "body", "request", "messages", "flagged_input")


def classify(status: int, body: object, headers: Mapping[str, str]) -> Exception:
    """The exception for an error response, or for an error inside a 200 that gives no status."""
    everything = _own_words(body)[:20_000]
    message = f"HTTP {status}: {scrub(_message(body), shortest=4)[:500]}"
    if status >= 500 or status in (408, 409, 425):
        return Transient(message, _retry_after(headers))
    if status == 403 and _BLOCKED.search(everything) and not _ABOUT_KEY.search(everything):
        return Rejected(message, Outcome.REFUSED)
    if status == 402 or _NO_CREDIT.search(everything):
        return StopRun(f"The account's quota or credit is spent. {message}")
    if status == 429:
        return Transient(message, _retry_after(headers))
    if status in (401, 403) or _BAD_KEY.search(everything):
        return StopRun(f"The provider rejected the API key. {message}")
    if status in (404, 405) or 300 <= status < 400 or _NO_MODEL.search(everything):
        return StopRun(f"Unknown model, or a wrong base URL. {message}")
    if status == 413 or _TOO_LONG.search(everything):
        return Rejected(message, Outcome.TOO_LONG)
    if _BLOCKED.search(everything):
        return Rejected(message, Outcome.REFUSED)
    if _SETTING.search(everything):
        return BadSetting(BAD_SETTING + message)
    return Transient(message) if status == 200 else Rejected(message, Outcome.ERROR)


def _own_words(body: object) -> str:
    """An error without its echo of the request, in which a conversation could say anything."""
    if isinstance(body, dict):
        body = [value for key, value in body.items() if key not in _ECHOES]
    return " ".join(map(_own_words, body)) if isinstance(body, list) else str(body)


def _message(body: object) -> str:
    if isinstance(body, list) and body:  # Gemini wraps its error in a list.
        return _message(body[0])
    if isinstance(body, dict):
        for key in ("message", "error", "detail", "msg"):
            if body.get(key):
                return _message(body[key])
    return " ".join(str(body or "no details").split())


def _retry_after(headers: Mapping[str, str]) -> float:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0.0
