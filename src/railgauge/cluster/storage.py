"""Folders here or in object storage, through Arrow's file systems."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from railgauge.errors import RailgaugeError


class Location(NamedTuple):
    store: Any
    path: str
    name: str
    """As it is shown: a URL loses its options."""


def is_url(name: str) -> bool:
    return bool(re.match("[a-zA-Z][a-zA-Z0-9]+://", name))


def locate(name: str) -> Location:
    """Each process asks for itself, and so uses its own machine's credentials."""
    from pyarrow import fs

    if not is_url(name):
        return Location(fs.LocalFileSystem(), Path(name).expanduser().absolute().as_posix(), name)
    shown = name.partition("?")[0]
    if re.match("[^/]+//[^/:]*:[^@]*@", shown):
        raise RailgaugeError("A URL cannot hold a key. Credentials come from the environment.")
    with storage_errors(shown):
        if urlsplit(name).scheme not in ("s3", "gs", "gcs", "abfs", "abfss", "hdfs", "file"):
            raise ValueError("storage is s3://, gs://, abfs://, hdfs:// or file://")
        store, path = fs.FileSystem.from_uri(name)
    return Location(store, path.rstrip("/"), shown.rstrip("/"))


@contextmanager
def storage_errors(name: str) -> Iterator[None]:
    from pyarrow import ArrowException

    try:
        yield
    except (OSError, ValueError, ArrowException) as error:
        raise RailgaugeError(f"{name}: {error}") from None
