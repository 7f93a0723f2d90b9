"""Divides a corpus into sources: what one task reads, in batches, with the usual reader."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple, Protocol

from railgauge.cluster.storage import is_url, listing, locate, open_stored
from railgauge.errors import RailgaugeError
from railgauge.files import STDIN
from railgauge.traffic.pieces import Piece, size_of
from railgauge.workers import OVERHEAD

SMALLEST_BATCH = 100_000
BATCHES_A_CPU = 8
FILE_OVERHEAD = 20_000
"""Bytes that take as long to read as opening a file does."""


class Entry(NamedTuple):
    """A path on the driver's machine, or with a `url`, the file at `path` in that storage."""

    name: str
    size: int | None
    """None for a folder, which its reader walks."""
    url: str = ""
    path: str = ""
    walked: bool = False


class Reader(Protocol):
    def local(self, name: str) -> Iterator[Piece]: ...

    def stored(self, name: str, file: IO[bytes], walked: bool) -> Iterator[Piece]: ...


@dataclass(frozen=True)
class Source:
    """Batches grow with the corpus: a small one spreads, and a large one needs few tasks."""

    reader: Reader
    entries: Sequence[Entry]
    size: Callable[[int], int]
    """Of the next batch, after so many characters."""

    def __call__(self) -> Iterator[list[Piece]]:
        batch: list[Piece] = []
        read, full = 0, self.size(0)
        for piece in self._pieces():
            batch.append(piece)
            if (read := read + size_of(piece) + OVERHEAD) >= full:
                yield batch
                batch, full = [], read + self.size(read)
        if batch:
            yield batch

    def _pieces(self) -> Iterator[Piece]:
        located = cache(locate)
        for name, _, url, path, walked in self.entries:
            if not url:
                yield from self.reader.local(name)
                continue
            with open_stored(located(url).store, path) as file:
                yield from self.reader.stored(name, file, walked)


def entries_of(name: str, is_wanted: Callable[[Sequence[str]], bool]) -> list[Entry]:
    """`is_wanted` is shown the parts of each file's path within a folder in storage."""
    if is_url(name):
        place = locate(name)
        return [
            Entry(
                "/".join([place.name, *parts]),
                size,
                name,
                "/".join([place.path, *parts]),
                bool(parts),
            )
            for parts, size in listing(place)
            if is_wanted(parts)
        ]
    # Not pathlib, which raises for a name that is too long.
    is_file, is_folder = os.path.isfile(name), os.path.isdir(name)  # noqa: PTH112, PTH113
    is_stream = name in (STDIN, "/dev/stdin") or name.startswith(("/dev/fd/", "/proc/self/"))
    if is_stream or (os.path.exists(name) and not is_file and not is_folder):  # noqa: PTH110
        shown = "standard input" if name == STDIN else name
        raise RailgaugeError(f"Ray may read its input twice, so it needs files, not {shown}.")
    return [Entry(name, Path(name).stat().st_size if is_file else None if is_folder else 0)]


def sources_of(entries: Sequence[Entry], reader: Reader, cpus: int, largest: int) -> list[Source]:
    """Small files are read together. `largest` is the most characters that a batch should have."""
    total = sum((entry.size or 0) + FILE_OVERHEAD for entry in entries)

    def size(read: int) -> int:
        return min(largest, max(SMALLEST_BATCH, max(read, total) // (BATCHES_A_CPU * cpus)))

    groups: list[list[Entry]] = []
    room = 0
    for entry in entries:
        if room <= 0:
            groups.append([])
            room = 4 * size(0)
        groups[-1].append(entry)
        room -= room if entry.size is None else entry.size + FILE_OVERHEAD
    return [Source(reader, group, size) for group in groups]
