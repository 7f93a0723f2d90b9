"""How the providers differ, as data."""

import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from railgauge.errors import RailgaugeError
from railgauge.keys import read_key


@dataclass(frozen=True)
class Provider:
    url: str | None
    key_variables: tuple[str, ...]
    url_variable: str = ""
    names: str = ""
    """A pattern for the start of the model names that imply this provider."""
    price_list: str | None = None
    """The provider's id in genai-prices."""
    decision_price_list: str | None = None
    token_cap: int | None = 65_536
    cap_field: str = "max_completion_tokens"


COMPATIBLE = "openai_compatible"
TYPESAFE = "typesafe"
DECISION_BACKENDS = (TYPESAFE, "openai", COMPATIBLE)
ALIASES = {"claude": "anthropic"}
PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        ("OPENAI_API_KEY",),
        url_variable="OPENAI_BASE_URL",
        names=r"gpt-(?!oss)|chatgpt-|o[134]\b",
        price_list="openai",
        decision_price_list="openai-decisions",
    ),
    "anthropic": Provider(
        "https://api.anthropic.com",
        ("ANTHROPIC_API_KEY",),
        url_variable="ANTHROPIC_BASE_URL",
        names="claude",
        price_list="anthropic",
        token_cap=32_768,
        cap_field="max_tokens",
    ),
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai/",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        names="gemini",
        price_list="google",
    ),
    "xai": Provider("https://api.x.ai/v1", ("XAI_API_KEY",), names="grok", price_list="x-ai"),
    "openrouter": Provider(
        "https://openrouter.ai/api/v1",
        ("OPENROUTER_API_KEY",),
        price_list="openrouter",
        cap_field="max_tokens",
    ),
    COMPATIBLE: Provider(
        None,
        ("OPENAI_COMPATIBLE_API_KEY",),
        url_variable="OPENAI_COMPATIBLE_BASE_URL",
        token_cap=None,  # Its context may be smaller than any cap that we could guess.
        cap_field="max_tokens",
    ),
    TYPESAFE: Provider(
        "https://api.typesafe.ai",
        ("TYPESAFE_API_KEY",),
        url_variable="TYPESAFE_BASE_URL",
        names="jev",
        decision_price_list="typesafe",
    ),
}


def backend_named_by(model: str) -> str | None:
    """The provider that a bare model name implies. A hub id or a path implies none."""
    for backend, provider in PROVIDERS.items():
        if provider.names and "/" not in model and re.match(provider.names, model, re.IGNORECASE):
            return backend
    return None


def default_url(backend: str) -> str | None:
    provider = PROVIDERS[backend]
    return os.environ.get(provider.url_variable) or provider.url


def find_key(backend: str, named: str | None, url: str) -> str:
    """The key to send. A named variable never falls back: that would send another account's key."""
    variables = (named,) if named else PROVIDERS[backend].key_variables
    for variable in variables:
        if key := read_key(variable):
            if not (key.isascii() and key.isprintable()):
                raise RailgaugeError(f"{variable} holds characters that no key has. Set it again.")
            return key
    elsewhere = urlsplit(url).hostname != urlsplit(PROVIDERS[backend].url or "").hostname
    if not named and (backend == COMPATIBLE or (backend == TYPESAFE and elsewhere)):
        return "none"  # Local servers need no key, but the SDK insists on one.
    if named and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|\w{1,19}", named):
        # It may be the key itself, so it is not repeated.
        raise RailgaugeError("--api-key-env takes the name of an environment variable that is set.")
    raise RailgaugeError(f"No API key for {backend}: set {' or '.join(variables)}.")
