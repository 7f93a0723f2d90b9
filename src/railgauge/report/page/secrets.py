"""Stars out keys and recognisable secrets, as a report gets passed around."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from railgauge.bench.masking import each_text
from railgauge.keys import keys_in
from railgauge.rag.safety.scanner import MAX_CHARACTERS, mask_secrets, scan


def without_secrets(value: Any, untrusted: Iterable[str] = ()) -> Any:
    """In every string of a JSON value. Lengths stay, so that the runs' spans hold.

    A secret that one string gives away is hidden in all. The `untrusted` texts are searched for
    disguised ones too, which takes longer.
    """
    whole = "\n".join(_strings(value))
    secrets = set(keys_in(whole))
    for text in [*untrusted, *([whole] if mask_secrets(whole) != whole else [])]:
        for start in range(0, len(text), MAX_CHARACTERS // 2):
            part = text[start : start + MAX_CHARACTERS]
            found = (one for one in scan(part).findings if one.family == "secret")
            secrets.update(part[one.start : one.end] for one in found)
    longest_first = sorted(secrets, key=lambda one: (-len(one), one))
    return each_text(value, partial(_starred, longest_first)) if secrets else value


def _strings(value: Any) -> Iterator[str]:
    waiting = [value]
    while waiting:
        if isinstance(one := waiting.pop(), str):
            yield one
        elif isinstance(one, list | tuple | dict):
            waiting += one.values() if isinstance(one, dict) else one


def _starred(secrets: list[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, "*" * len(secret))
    return text
