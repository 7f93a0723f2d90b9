"""Reads a JSON document a part at a time, so that its text is never all in memory.

The standard parser reads every value that fits the window. Only the brackets and commas of the two
outer levels are read here.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from railgauge.files import faults
from railgauge.files.faults import BadFile, past_limit
from railgauge.files.opening import Opened

WINDOW = 1 << 20
AT_ONCE = 128 << 20
"""A file that is kept whole is parsed in one go up to this size, which takes half the time."""
_SPACE = re.compile(r"[ \t\n]*")
_DECODER = json.JSONDecoder()
_LONGEST_TOKEN = len("-Infinity\\ud83d")


def json_cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return error.msg.removesuffix(" at").removesuffix(" starting")
    return faults.TOO_DEEP if isinstance(error, RecursionError) else "a number is too long"


def held_entries(opened: Opened) -> Iterable[Any]:
    with suppress(ValueError, RecursionError):  # The stream says where the fault is.
        whole = msgspec.json.decode(opened.peek_all(AT_ONCE))
        return whole if isinstance(whole, list) else [whole]
    return JsonStream(opened, faults.LONGEST_FILE).entries()


class JsonStream:
    def __init__(self, opened: Opened, most: int) -> None:
        """`most` is the number of characters in one entry."""
        self._opened = opened
        self._most = most
        self._text, self._at = "", 0
        self._line, self._column = 1, 0
        """Of the window's start."""
        self._entry_size = 0

    def document(self) -> Any:
        value = self._value(0)
        if self._next():
            raise self._fault("Extra data", self._at)
        return value

    def entries(self) -> Iterator[Any]:
        """Those of a list, or else each value, as `jq` prints them one after another."""
        while first := self._next():
            self._entry_size = 0
            for entry in self._list() if first == "[" else [self._value(0)]:
                self._entry_size = 0
                yield entry

    def _value(self, depth: int) -> Any:
        while True:
            first = self._next()
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or self._is_near_end(error.pos)
                if is_cut and depth < 2 and first in ("[", "{"):
                    return self._in_parts(first, depth)
                if not (is_cut and self._grow()):
                    raise self._fault(json_cause(error), error.pos) from None
            except (ValueError, RecursionError) as error:
                raise self._fault(json_cause(error), self._at) from None
            else:
                if first in '[{"' or not (self._is_near_end(end) and self._grow()):
                    self._at = end
                    return value

    def _in_parts(self, first: str, depth: int) -> Any:
        if first == "[":
            return list(self._list())
        fields = {}
        for _ in self._members("}"):
            if self._next() != '"':
                raise self._fault("Expecting property name enclosed in double quotes", self._at)
            name = self._value(2)
            self._expect(":")
            fields[name] = self._value(depth + 1)
        return fields

    def _list(self) -> Iterator[Any]:
        return (self._value(2) for _ in self._members("]"))

    def _members(self, closer: str) -> Iterator[None]:
        """Stops before each member, for the caller to read it."""
        self._at += 1
        if self._next() != closer:
            yield
            while self._next() != closer:
                self._expect(",")
                yield
        self._at += 1

    def _expect(self, mark: str) -> None:
        if self._next() != mark:
            raise self._fault(f"Expecting '{mark}' delimiter", self._at)
        self._at += 1

    def _next(self) -> str:
        """The next character that is not space, or "" at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._grow():
                return self._text[self._at : self._at + 1]

    def _is_near_end(self, position: int) -> bool:
        return len(self._text) - position < _LONGEST_TOKEN

    def _grow(self) -> bool:
        """Drops what has been read, and adds more. Doubling keeps a long value's time linear."""
        line, column = self._place(self._at)
        rest = self._text[self._at :]
        if self._entry_size > self._most:
            raise BadFile(self._opened.name, past_limit(self._most, "characters an entry"), line)
        size = min(max(WINDOW, len(rest)), self._most + 1 - self._entry_size)
        if more := self._opened.read(size, line + rest.count("\n")):
            self._text, self._at, self._line, self._column = rest + more, 0, line, column
            self._entry_size += len(more)
        return bool(more)

    def _place(self, position: int) -> tuple[int, int]:
        last = self._text.rfind("\n", 0, position)
        if last < 0:
            return self._line, self._column + position
        return self._line + self._text.count("\n", 0, position), position - last - 1

    def _fault(self, cause: str, position: int) -> BadFile:
        line, column = self._place(position)
        return BadFile(self._opened.name, f"not valid JSON ({cause}, column {column + 1})", line)
