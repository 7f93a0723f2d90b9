"""Reads keys from the environment and keeps them out of everything that is written."""

import os
import re
from urllib.parse import parse_qsl, urlsplit, urlunsplit

MASK = "[key]"
_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
_known: set[str] = set()


def read_key(variable: str) -> str:
    """The key in an environment variable, or "". It is scrubbed from then on."""
    key = os.environ.get(variable, "").strip()
    _known.add(key)
    return key


def learn_environment() -> None:
    """Scrub whatever the environment holds under a key-like name: custom guards read their own."""
    for variable in os.environ:
        if _SECRET_NAME.search(variable):
            read_key(variable)


def public_url(url: str) -> str:
    """A URL without its query, whose keys are scrubbed from then on."""
    parts = urlsplit(url)
    _known.update(value for name, value in parse_qsl(parts.query) if _SECRET_NAME.search(name))
    return urlunsplit((parts.scheme, parts.netloc, parts.path, "", ""))


def scrub(text: str, shortest: int = 8) -> str:
    """Mask known keys. Short ones are left: local servers take placeholders such as "none"."""
    for key in keys_in(text, shortest):
        text = text.replace(key, MASK)
    return text


def keys_in(text: str, shortest: int = 8) -> list[str]:
    """The longest first, as one key can be a part of another."""
    return sorted(
        (key for key in tuple(_known) if len(key) >= shortest and key in text),
        key=len,
        reverse=True,
    )
