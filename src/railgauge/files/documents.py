"""Reads the user's files, and names the file and line when that fails."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice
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


def read_standard_input() -> str:
    data = sys.stdin.buffer.read()
    return _decode(Path("-"), data, json.detect_encoding(data)).replace("\r\n", "\n")


def read_json(path: Path) -> Any:
    data = read_utf8(path)
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError):
        pass  # The standard parser is slower, but says on which line.
    return parse_json(path, _decode(path, data, "utf-8"))


def parse_json(path: Path | str, text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"{path}, line {first_line + error.lineno - 1}, column {error.colno}"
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


def stream_json_texts(name: str) -> Iterator[tuple[int, str]]:
    """Each line of JSON Lines with its number, unparsed; "-" is standard input.

    Undecodable bytes are kept as surrogates, so that one bad line does not cost the others. A file
    that is one JSON list or object is read whole, and its entries are numbered as lines would be.
    """
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as binary:
            head = binary.peek(4) if isinstance(binary, io.BufferedReader) else b""
            file = io.TextIOWrapper(binary, json.detect_encoding(head[:4]), "surrogateescape")
            lines = ((number, line) for number, line in enumerate(file, 1) if line.strip())
            for number, line in islice(lines, 1):
                if line.lstrip().startswith("[") or line.strip() == "{":
                    whole = parse_json(name, line + file.read(), number)
                    entries = whole if isinstance(whole, list) else [whole]
                    yield from enumerate((json.dumps(e, ensure_ascii=False) for e in entries), 1)
                else:
                    yield number, line
            yield from lines
            file.detach()
    except UnicodeError:
        raise RailgaugeError(f"{name}: not UTF-8 or UTF-16 text") from None
    except OSError as error:
        raise RailgaugeError(f"{name}: {error.strerror}") from None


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
