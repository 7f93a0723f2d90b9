"""Walks a folder in a fixed order: its own files first, and then each inner folder's."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from railgauge.files.opening import STDIN


class Met(NamedTuple):
    path: str
    is_link: bool = False
    """To a folder. It is not followed, as it could lead in a circle."""
    error: str | None = None
    """Why a folder could not be read."""

    @property
    def is_file(self) -> bool:
        return not (self.is_link or self.error)


def is_folder(name: str) -> bool:
    return name != STDIN and os.path.isdir(name)  # noqa: PTH112 (a name may be too long for Path)


def walk_folder(top: str, enters: Callable[[str], bool]) -> Iterator[Met]:
    """`enters` is shown each inner folder's name. Those that cannot be read come last."""
    unreadable: list[OSError] = []
    for folder, inner, files in os.walk(top, onerror=unreadable.append):
        inner[:] = sorted(filter(enters, inner))
        yield from (Met(f"{folder.rstrip('/')}/{file}") for file in sorted(files))
        links = filter(Path.is_symlink, (Path(folder, one) for one in inner))
        yield from (Met(str(link), is_link=True) for link in links)
    yield from (Met(error.filename, error=error.strerror) for error in unreadable)
