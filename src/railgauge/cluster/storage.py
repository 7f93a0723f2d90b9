"""Folders here or in object storage, through Arrow's file systems."""

import errno
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple
from urllib.parse import quote

from railgauge.errors import RailgaugeError

READ_AHEAD = 8 << 20
"""Bytes a request."""


class Location(NamedTuple):
    store: Any
    path: str
    name: str
    """As it is shown: a URL loses its options."""


def is_url(name: str) -> bool:
    return name.startswith(("s3://", "gs://", "gcs://", "abfs://", "abfss://", "file://"))


def locate(name: str) -> Location:
    """Each process asks for itself, and so uses its own machine's credentials."""
    from pyarrow import fs

    if not is_url(name):
        if "://" in name:
            raise RailgaugeError("A URL of storage starts with s3://, gs://, abfs:// or file://.")
        return Location(fs.LocalFileSystem(), Path(name).expanduser().absolute().as_posix(), name)
    shown = name.partition("?")[0]
    if re.match("[^/]+//[^/:]*:[^@]*@", shown):
        raise RailgaugeError("A URL cannot hold a key. Credentials come from the environment.")
    with storage_errors(shown):
        url = quote(shown, safe="/:@%") + name[len(shown) :]
        try:
            store, path = fs.FileSystem.from_uri(url)
        except ValueError as error:  # It quotes the URL, whose options may hold a signature.
            raise ValueError(str(error).replace(url, shown)) from None
    return Location(store, path.rstrip("/"), shown.rstrip("/"))


def listing(place: Location) -> list[tuple[list[str], int]]:
    """Each file's path within the folder, and its size, in the order of a walk on one machine.

    What is no folder is listed alone, with an empty path. If it is missing, reading will say so.
    """
    from pyarrow import fs

    with storage_errors(place.name):
        if (own := place.store.get_file_info(place.path)).type != fs.FileType.Directory:
            return [([], own.size or 0)]
        found = place.store.get_file_info(fs.FileSelector(place.path, recursive=True))
    files = [(one.path[len(place.path) + 1 :].split("/"), one.size) for one in found if one.is_file]
    return sorted(files, key=lambda file: (file[0][:-1], file[0][-1]))


def open_stored(store: Any, path: str) -> IO[bytes]:
    """It is opened by the first read, so that the reader reports a failure like any other."""
    return _Buffered(_Lazy(store, path))


class _Lazy(io.RawIOBase):
    def __init__(self, store: Any, path: str) -> None:
        self._store, self._path = store, path

    @cached_property
    def _file(self) -> Any:
        try:
            return self._store.open_input_file(self._path)
        except FileNotFoundError:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT)) from None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return int(self._file.tell()) if "_file" in vars(self) else 0

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return int(self._file.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        return int(self._file.readinto(buffer))


class _Buffered(io.BufferedReader):
    def __init__(self, raw: _Lazy) -> None:
        super().__init__(raw, READ_AHEAD)

    def read1(self, size: int = -1) -> bytes:
        """The usual one passes the buffer by, and would make a request for every call."""
        return self.read(size)


@contextmanager
def storage_errors(name: str) -> Iterator[None]:
    from pyarrow import ArrowException

    try:
        yield
    except (OSError, ValueError, ArrowException) as error:
        raise RailgaugeError(f"{name}: {error}") from None
