"""Makes custom guards from config entries: a registered `type`, or `module:Class`."""

import inspect
import pkgutil
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from railgauge.errors import RailgaugeError, describe
from railgauge.models.spec import BUILT_IN_TYPES

Loader = Callable[[dict[str, Any]], Any]
_loaders: dict[str, Loader] = {}
_REFERENCE = re.compile(r"[^\W\d][\w.]*:[^\W\d][\w.]*")


def register_guard(type_key: str, loader: Loader, guard_class: type | None = None) -> None:
    """Make `type: <type_key>` in a config entry give `loader(entry)`.

    `guard_class` is accepted for SafePyramid's callers, and not needed.
    """
    if type_key in BUILT_IN_TYPES:
        raise RailgaugeError(f"'{type_key}' is a built-in type. Choose another name.")
    _loaders[type_key] = loader


def is_custom(entry: Mapping[str, Any]) -> bool:
    if entry.get("type"):
        return entry["type"] not in BUILT_IN_TYPES
    served = entry.get("backend") or entry.get("base_url")  # Ollama has names like llama3:latest.
    return not served and bool(_REFERENCE.fullmatch(str(entry.get("name", ""))))


def find_loader(entry: Mapping[str, Any]) -> Loader:
    kind = str(entry.get("type") or entry["name"])
    if kind in _loaders:
        return _loaders[kind]
    if not _REFERENCE.fullmatch(kind):
        known = ", ".join([*BUILT_IN_TYPES, *_loaders, "module:Class"])
        raise RailgaugeError(f"Unknown model type '{kind}'. Choose from: {known}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    module, _, attribute = kind.partition(":")
    try:
        target = pkgutil.resolve_name(f"{module.removesuffix('.py')}:{attribute}")
    except Exception as error:  # Importing runs the user's code.
        raise RailgaugeError(f"Cannot import the guard {kind}. {describe(error)}") from error
    return lambda chosen: _construct(target, chosen)


def _construct(target: Any, entry: dict[str, Any]) -> Any:
    """Call a class or function with the entry's keys that it names. An instance is used as is."""
    if not (inspect.isclass(target) or inspect.isfunction(target)):
        return target
    parameters = inspect.signature(target).parameters
    options = {key: value for key, value in entry.items() if key in parameters}
    if not entry.get("type"):
        options.pop("name", None)  # It holds module:Class.
    wanted = parameters.get("model_name")
    if wanted and entry.get("name") and (entry.get("type") or wanted.default is wanted.empty):
        options.setdefault("model_name", entry["name"] if entry.get("type") else target.__name__)
    return target(**options)
