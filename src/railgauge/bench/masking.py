"""Keeps a row's secret out of whatever a model, an engine or a note says about the row."""

from collections.abc import Callable, Mapping
from typing import Any

from railgauge.keys import scrub
from railgauge.rag.safety.scanner import mask_secrets


def masked(value: Any, source: str) -> Any:
    if isinstance(value, Mapping):
        return {str(key): masked(inner, source) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [masked(inner, source) for inner in value]
    if not value or isinstance(value, int | float):
        return value
    return mask_secrets(scrub(str(value)), source)


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with every string changed, but for the keys."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {key: each_text(inner, change) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [each_text(inner, change) for inner in value]
    return value
