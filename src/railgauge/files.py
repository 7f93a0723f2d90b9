"""Reads the user's files, and names the file and line when that fails."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import yaml

from railgauge.errors import RailgaugeError


def read_utf8(path: Path) -> bytes:
    """A file's content as UTF-8 without a byte-order mark.

    Bytes, because a decoded copy of an 87 MB benchmark takes up to four times that.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RailgaugeError(f"{path}: {error.strerror}") from None
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else _decode(path, data, encoding).encode()


def read_text(path: Path) -> str:
    return _decode(path, read_utf8(path), "utf-8").replace("\r\n", "\n")


def read_json(path: Path) -> Any:
    data = read_utf8(path)
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError):
        pass  # The standard parser is slower, but says on which line.
    try:
        return json.loads(_decode(path, data, "utf-8"))
    except json.JSONDecodeError as error:
        where = f"{path}, line {error.lineno}, column {error.colno}"
        raise RailgaugeError(f"{where}: not one JSON document ({error.msg})") from None
    except (ValueError, RecursionError) as error:
        raise RailgaugeError(f"{path}: cannot be read as JSON ({error})") from None


def read_json_lines(path: Path) -> Iterator[Any]:
    for number, line in enumerate(read_utf8(path).splitlines(), 1):
        if not line.strip():
            continue
        try:
            yield json.loads(line)
        except (ValueError, RecursionError):
            raise RailgaugeError(
                f"{path}, line {number}: not JSON on one line, in UTF-8."
            ) from None


def read_yaml(path: Path) -> tuple[Any, yaml.Node | None]:
    """The document, and its tree, which knows each part's line."""
    text = read_text(path)
    try:
        return yaml.safe_load(text), yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        # The library's own message quotes the line, which could hold a key.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RailgaugeError(f"{path}, line {line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise RailgaugeError(f"{path}: not valid YAML ({type(error).__name__})") from None


def _decode(path: Path, data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RailgaugeError(
            f"{path}, line {line}: not {encoding.upper()} text. Save the file as UTF-8."
        ) from None
