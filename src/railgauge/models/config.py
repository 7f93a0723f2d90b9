"""Reads model entries from a YAML config."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from railgauge.errors import RailgaugeError
from railgauge.files import read_yaml
from railgauge.models.spec import BUILT_IN_TYPES, implied_type, make_spec
from railgauge.notices import notice, some

Entry = dict[str, Any]
_EXPECTED = "a `models:` list or one `model:`"


def list_models(config: str | os.PathLike[str], models: str | None = None) -> list[Entry]:
    """The entries of a config file, each fit to pass to `evaluate`.

    `models` chooses among them: comma-separated positions from 1, or parts of names.
    """
    entries = _read(Path(config).expanduser())
    if models is None:
        return entries
    chosen = [
        position
        for wanted in filter(None, map(str.strip, models.split(",")))
        for position in _matching(entries, wanted)
    ]
    if not chosen:
        raise RailgaugeError("--models is empty. Give positions from 1, or parts of names.")
    return [entries[position] for position in dict.fromkeys(chosen)]


def _matching(entries: list[Entry], wanted: str) -> list[int]:
    if wanted.isdecimal() and 1 <= int(wanted) <= len(entries):
        return [int(wanted) - 1]
    names = [str(entry.get("name", "")) for entry in entries]
    found = [position for position, name in enumerate(names) if wanted.lower() in name.lower()]
    # A mistyped position must not start paying for every model with that digit in its name.
    if not found or (wanted.isdecimal() and len(wanted) < 3):
        raise RailgaugeError(
            f"No model matches '{wanted}'. The config has {len(names)}: {some(names, 20)}."
        )
    return found


def _read(path: Path) -> list[Entry]:
    document, tree = read_yaml(path)
    strays = list(_strays(path, tree)) if isinstance(tree, yaml.MappingNode) else []
    if not (tree and isinstance(document, dict) and any(map(document.get, ("models", "model")))):
        raise RailgaugeError(strays[0] if strays else f"{path}: expected {_EXPECTED}.")
    for stray in strays:
        notice(f"Warning: {stray}")
    key = "models" if document.get("models") else "model"
    node = {name.value: value for name, value in tree.value}.get(key, tree)
    listed = isinstance(node, yaml.SequenceNode) and isinstance(document[key], list)
    pairs = zip(document[key], node.value, strict=True) if listed else [(document[key], node)]
    return [_checked(entry, f"{path}, line {at.start_mark.line + 1}") for entry, at in pairs]


def _strays(path: Path, tree: yaml.MappingNode) -> Iterator[str]:
    """Other tools' configs have more keys, so those are named and not refused."""
    for key, value in tree.value:
        is_anchor = value.start_mark.buffer[value.start_mark.pointer] == "&"
        if key.value not in ("models", "model") and not is_anchor:
            where = f"{path}, line {key.start_mark.line + 1}"
            yield f"{where}: `{key.value!s:.40}` is not read. A config has {_EXPECTED}."


def _checked(entry: object, where: str) -> Entry:
    entry = {"name": entry} if isinstance(entry, str) else entry
    if not isinstance(entry, dict):
        raise RailgaugeError(f"{where}: a model needs at least `name:`.")
    if implied_type(entry) in BUILT_IN_TYPES:
        try:
            make_spec(entry)
        except RailgaugeError as error:
            raise RailgaugeError(f"{where}: {error}") from None
    return entry
