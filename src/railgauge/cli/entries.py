"""Turns the model flags and a config file into config entries."""

from collections.abc import Mapping
from typing import Any

import railgauge
from railgauge.errors import RailgaugeError

_SECTIONS = {
    "": (
        "type",
        "backend",
        "base_url",
        "api_key_env",
        "reasoning_effort",
        "enable_thinking",
        "structured_output",
        "max_retries",
        "device",
        "dtype",
        "trust_remote_code",
        "unsafe_label",
    ),
    "vllm": ("max_model_len", "gpu_memory_utilization", "max_num_seqs"),
    "generation": ("max_new_tokens", "temperature"),
}


def model_entries(flags: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Empty when no model is named. A flag overrides the config, for every chosen model."""
    if flags.get("nli"):
        if flags["engine"] or flags["config"] or flags["model"] not in (None, "auditor"):
            raise RailgaugeError("--nli is for the built-in auditor, and no other model.")
        return [{"name": "auditor", "nli": flags["nli"]}]
    if flags.get("engine"):
        if flags["config"] or flags["model"]:
            raise RailgaugeError("Give --engine or a model, not both.")
        return [{"type": "engine", "name": flags["engine"]}]
    if flags["config"] and flags["model"]:
        raise RailgaugeError("Give --model or --config. To choose from a config, use --models.")
    if flags["config"]:
        entries = railgauge.list_models(flags["config"], flags["models"])
    elif flags["models"]:
        raise RailgaugeError("--models chooses from --config. For one model, use --model.")
    elif flags["model"] or ":" in (flags["type"] or ""):
        entries = [{"name": flags["model"]}]
    elif given := [
        name for names in _SECTIONS.values() for name in names if flags.get(name) is not None
    ]:
        raise RailgaugeError(f"--{given[0].replace('_', '-')} needs --model or --config.")
    else:
        return []
    return [_overridden(entry, flags) for entry in entries]


def _overridden(entry: dict[str, Any], flags: Mapping[str, Any]) -> dict[str, Any]:
    entry = dict(entry)
    if flags["max_new_tokens"]:
        entry.pop("max_completion_tokens", None)  # The config's other name for the same limit.
    for section, names in _SECTIONS.items():
        if given := {name: flags[name] for name in names if flags.get(name) is not None}:
            kept = entry[section] if isinstance(entry.get(section), Mapping) else {}
            entry |= {section: {**kept, **given}} if section else given
    return entry
