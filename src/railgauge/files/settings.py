"""Checks settings against their shape, and says on which line of the YAML a fault is."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from railgauge.errors import RailgaugeError
from railgauge.files.documents import read_yaml

S = TypeVar("S", bound=msgspec.Struct)
Step = str | int


class BadSetting(ValueError):
    """`steps` are the keys and indexes that lead to it."""

    def __init__(self, message: str, *steps: Step) -> None:
        super().__init__(message)
        self.steps = steps


def load_settings(source: object, shape: type[S], check: Callable[[S], None], name: str) -> S:
    """From a YAML file's path, or from a mapping, which messages call by `name`."""
    document, tree = source, None
    if isinstance(source, str | os.PathLike):
        name, (document, tree) = os.fspath(source), read_yaml(Path(source).expanduser())
    if isinstance(document, Mapping):
        document = {key: value for key, value in document.items() if value is not None}
    try:
        settings = _converted(document or {}, shape)
        check(settings)
    except ValueError as error:
        line = f", line {line_of(tree, getattr(error, 'steps', ()))}" if tree else ""
        raise RailgaugeError(f"{name}{line}: {error}") from None
    return settings


def line_of(node: yaml.Node, steps: Sequence[Step]) -> int:
    """That of the last step which the tree has."""
    line = node.start_mark.line
    for step in steps:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            key = node = node.value[step]
        elif isinstance(node, yaml.MappingNode) and (
            pairs := [pair for pair in node.value if pair[0].value == step]
        ):
            key, node = pairs[0]
        else:
            break
        line = key.start_mark.line
    return int(line) + 1


def suggestion(word: object, known: Sequence[str]) -> str:
    close = get_close_matches(str(word).lower(), known, n=1)
    return f"Did you mean `{close[0]}`?" if close else f"Known: {', '.join(known)}."


def _converted(document: object, shape: type[S]) -> S:
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        fault, _, place = str(error).partition(" - at `$")
        steps: list[Step] = [int(s) if s.isdigit() else s for s in re.findall(r"\w+", place)]
        if unknown := re.fullmatch("Object contains unknown field `(.*)`", fault, re.DOTALL):
            hint = suggestion(unknown[1], [one.name for one in _type_at(shape, steps).fields])
            raise BadSetting(f"unknown field `{unknown[1]}`. {hint}", *steps, unknown[1]) from None
        message = str(error).replace("$.", "")
        if wrong := re.fullmatch("Invalid enum value (.*)", fault):
            message += f". {suggestion(wrong[1], _type_at(shape, steps).values)}"
        raise BadSetting(message, *steps) from None


def _type_at(shape: type[msgspec.Struct], steps: Sequence[Step]) -> Any:
    found: Any = msgspec.inspect.type_info(shape)
    for step in steps:
        if isinstance(step, int):
            found = found.item_type
        else:
            found = next(one.type for one in found.fields if one.name == step)
    return found
