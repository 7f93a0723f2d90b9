"""Files that are read whole: text, JSON and YAML."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from railgauge.files import faults
from railgauge.files.faults import BadFile, past_limit
from railgauge.files.json_stream import JsonStream
from railgauge.files.opening import Name, open_input


def read_utf8(path: Name) -> bytes:
    """A file's content as UTF-8 without a byte-order mark. Line ends and faulty bytes are left."""
    with open_input(path) as opened:
        data = opened.whole()
        return data if opened.encoding == "utf-8" else data.decode(opened.encoding).encode()


def read_text(path: Name, most: int | None = None) -> str:
    with open_input(path) as opened:
        return opened.text(most)


def read_json(path: Name) -> Any:
    with open_input(path) as opened:
        opened.hold()
        return JsonStream(opened, faults.LONGEST_FILE).document()


def read_yaml(path: Name) -> tuple[Any, yaml.Node | None]:
    """The document, and its tree, which knows each part's line."""
    tree = compose_yaml(path, read_text(path, faults.LONGEST_YAML))
    with _yaml_faults(path):
        return tree and yaml.SafeLoader("").construct_document(tree), tree


def compose_yaml(name: Name, text: str) -> yaml.Node | None:
    """Refuses a key that is given twice, of which the library would keep the last in silence."""
    with _yaml_faults(name, text):
        tree: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
    if tree:
        _size(name, tree, 1, {})
    return tree


@contextmanager
def _yaml_faults(name: Name, text: str = "") -> Iterator[None]:
    """The library's own messages quote the line, which could hold a key."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadFile(name, f"not valid YAML ({error.problem})", line) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise BadFile(
            name, f"not valid YAML (control character {error.character:#x})", line
        ) from None
    except RecursionError:
        raise BadFile(name, faults.TOO_DEEP) from None
    except (yaml.YAMLError, ValueError, OverflowError, LookupError, AttributeError) as error:
        raise BadFile(name, f"not valid YAML ({type(error).__name__})") from None


def _size(name: Name, node: yaml.Node, depth: int, sizes: dict[int, int]) -> int:
    """In nodes, with every alias written out. One that holds itself is too deep."""
    if isinstance(node, yaml.ScalarNode) or id(node) in sizes:
        return sizes.get(id(node), 1)
    line = node.start_mark.line + 1
    if depth > faults.DEEPEST_YAML:
        raise BadFile(name, faults.TOO_DEEP, line)
    parts = node.value
    if isinstance(node, yaml.MappingNode):
        _check_keys(name, node)
        parts = [part for pair in parts for part in pair]
    sizes[id(node)] = 1 + sum(_size(name, part, depth + 1, sizes) for part in parts)
    if sizes[id(node)] > faults.MOST_YAML_NODES:
        raise BadFile(name, past_limit(faults.MOST_YAML_NODES, "values, aliases included"), line)
    return sizes[id(node)]


def _check_keys(name: Name, node: yaml.MappingNode) -> None:
    seen = set()
    for key, _ in node.value:
        if isinstance(key, yaml.ScalarNode) and key.value != "<<":
            if key.value in seen:
                raise BadFile(name, f"`{key.value[:40]}` is given twice", key.start_mark.line + 1)
            seen.add(key.value)
