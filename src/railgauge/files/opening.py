"""Opens a path, standard input or a binary stream, and undoes gzip and the encoding."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, Any

from railgauge.files import faults
from railgauge.files.decoding import encoding_of, first_surrogate
from railgauge.files.faults import BadFile, NotText, past_limit

STDIN = "-"
HEAD = 1 << 20
"""Bytes from which a file's encoding and form are told."""
Name = str | os.PathLike[str]

_PACKED = {
    b"PK\x03\x04": "a ZIP archive or an Office file. Unpack it, or save it as CSV or text",
    b"\xd0\xcf\x11\xe0": "an Office file. Save it as CSV or text",
    b"\x28\xb5\x2f\xfd": "packed with Zstandard. Unpack it, or use gzip",
    b"\xfd7zXZ": "packed with xz. Unpack it, or use gzip",
    b"BZh91AY&SY": "packed with bzip2. Unpack it, or use gzip",
}
_WHOLE_ROW = re.compile(rb"\{.*\}\r?\n")


class Opened:
    """A file that can be read once, as bytes or as text. Looking at its head uses none of it up."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self.name = name
        self.suffix = PurePath(name.lower().removesuffix(".gz")).suffix
        self.original = file
        self._raw = _Counted(name, file)
        self.binary = io.BufferedReader(self._raw, HEAD)
        self.is_gzip = self.binary.peek().startswith(b"\x1f\x8b")
        if self.is_gzip:
            self._raw = _Unpacked(name, _Counted(name, self.binary))
            self.binary = io.BufferedReader(self._raw, HEAD)
        self._head = self.binary.peek()
        self.is_parquet = self._head.startswith(b"PAR1\x15") or self.suffix == ".parquet"

    @cached_property
    def encoding(self) -> str:
        for mark, what in _PACKED.items():
            if self._head.startswith(mark) and "\ufffd" in self._head.decode(errors="replace"):
                raise NotText(self.name, what)
        # A head that is not the whole file may end inside a character, whose first byte is high.
        may_be_cut = len(self._head) == HEAD or _WHOLE_ROW.match(self._head)
        return encoding_of(self._head.rstrip(bytes(range(128, 256))) if may_be_cut else self._head)

    @cached_property
    def head(self) -> str:
        return io.TextIOWrapper(io.BytesIO(self._head), self.encoding, "replace").read()

    @cached_property
    def stream(self) -> IO[str]:
        """Line ends are `\\n`. Undecodable bytes are surrogates, and cost only their line."""
        return io.TextIOWrapper(self.binary, self.encoding, "surrogateescape")

    def read(self, size: int, line: int = 1) -> str:
        """Sound text, which starts on that line."""
        text = self.stream.read(size)
        if (at := first_surrogate(text)) is not None:
            raise BadFile(self.name, faults.NOT_TEXT, line + text.count("\n", 0, at))
        return text

    def text(self, most: int | None = None) -> str:
        most = most or faults.LONGEST_TEXT
        if len(text := self.read(most + 1)) > most:
            raise BadFile(self.name, past_limit(most, "characters"))
        return text

    def lines(self) -> Iterator[tuple[int, str]]:
        """An overlong line ends the reading, as its end may never come."""
        most, number, readline = faults.LONGEST_TEXT, 0, self.stream.readline
        while line := readline(most + 1):
            number += 1
            if len(line) > most:
                cause = f"{past_limit(most, 'characters a row')}, so the rest was not read"
                raise BadFile(self.name, cause, number)
            yield number, line

    def whole(self) -> bytes:
        self.hold()
        return b"".join(iter(partial(self.binary.read, HEAD), b""))

    def hold(self) -> None:
        """The caller will keep all of it, so it is refused as soon as it proves too large."""
        self._raw.is_held = True
        check_held(self.name, self._size_on_disk())

    def peek_all(self, most: int) -> bytes:
        """The bytes on disk, if it is there and there are no more than so many. Otherwise none."""
        if not 0 < self._size_on_disk() <= most:
            return b""
        position = self.original.tell()
        self.original.seek(0)
        data = self.original.read()
        self.original.seek(position)
        return data

    def _size_on_disk(self) -> int:
        with suppress(OSError, AttributeError):
            return os.fstat(self.original.fileno()).st_size * self.original.seekable()
        return 0


def check_held(name: str, size: int) -> None:
    if size > faults.LONGEST_FILE:
        raise BadFile(name, past_limit(faults.LONGEST_FILE, "bytes for a file that is kept whole"))


@contextmanager
def open_input(name: Name, file: IO[bytes] | None = None) -> Iterator[Opened]:
    """`file` is read in the name's place, and left open. The string "-" is standard input.

    Whatever goes wrong with reading in the block is raised as BadFile.
    """
    shown = os.fspath(name)
    try:
        with ExitStack() as stack:
            if file is None and name == STDIN:
                file = sys.stdin.buffer
            elif file is None:
                file = stack.enter_context(Path(name).open("rb"))
            yield Opened(shown, file)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise BadFile(shown, f"the gzip data is cut short or damaged ({error})") from None
    except OSError as error:
        raise BadFile(shown, error.strerror or str(error)) from None
    except UnicodeDecodeError:
        raise NotText(shown, faults.NOT_TEXT) from None


class _Counted(io.RawIOBase):
    """Any object with `read`, as a stream that does not close it."""

    def __init__(self, name: str, file: Any) -> None:
        self.is_held = False
        self._name = name
        self._read = getattr(file, "read1", file.read)
        self._count = 0

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._count

    def readinto(self, buffer: Any) -> int:
        data = more = self._read(len(buffer))
        while more and not self._count and len(data) < len(buffer) and not self._will_do(data):
            data += (more := self._read(len(buffer) - len(data)))
        buffer[: len(data)] = data
        self._count += len(data)
        if self.is_held:
            check_held(self._name, self._count)
        return len(data)

    def _will_do(self, head: bytes) -> bool:
        """The head is filled, unless that would keep a live log's first row waiting."""
        return bool(_WHOLE_ROW.match(head))


class _Unpacked(_Counted):
    def __init__(self, name: str, packed: _Counted) -> None:
        super().__init__(name, gzip.GzipFile(fileobj=packed, mode="rb"))
        self._packed = packed

    def readinto(self, buffer: Any) -> int:
        size = super().readinto(buffer)
        if self.tell() > max(faults.ANY_EXPANSION, faults.MOST_EXPANSION * self._packed.tell()):
            raise BadFile(self._name, past_limit(faults.MOST_EXPANSION, "times the packed size"))
        return size

    def _will_do(self, head: bytes) -> bool:
        return False
