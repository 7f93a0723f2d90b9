"""What the text of a table's cell stands for. Each function reads one kind of column.

An empty cell is mostly None. Text that is not of the kind stays text, for the row's check.
"""

import ast
import re
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from railgauge.files.row import parse_line

Columns = Mapping[str, Callable[[str], Any]]
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def text(cell: str) -> str:
    return cell


def optional(cell: str) -> str | None:
    return cell if cell.strip() else None


def word(cell: str) -> str | None:
    return cell.strip() or None


def flag(cell: str) -> bool | str | None:
    return _FLAGS.get(cell.strip().lower().removesuffix(".0"), word(cell))


def keyword(cell: str) -> str | None:
    return cell.strip().lower() or None


def number(cell: str) -> float | str | None:
    """A comma may be a decimal one or not, so a number with one stays text."""
    with suppress(ValueError):
        return int(value) if (value := float(cell)).is_integer() else value
    return word(cell)


def nested(cell: str) -> Any:
    """A list or an object, as JSON or as pandas writes it."""
    written = cell.strip()
    if written.startswith(("[", "{")):
        with suppress(ValueError):
            return parse_line(written)
        # Python would read NumPy's ['a' 'b'] as ['ab'], so the text must be just what it writes.
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            with warnings.catch_warnings(action="ignore"):
                value = ast.literal_eval(written)
            if isinstance(value, list | dict) and repr(value) == written:
                return value
    return optional(cell)


def numbers(cell: str) -> Any:
    """Such as `4, 7` or `[4, 7]`. The table says what an empty cell means."""
    if not isinstance(value := nested(cell), str):
        return value
    parts = re.split(
        r"[,;、，\n]|(?<=\d)\s+(?=\d)", value.strip().removeprefix("[").removesuffix("]")
    )
    return [number(part) for part in parts if part.strip()]
