"""A folder of Parquet files. Only the driver writes it, so a repeated task leaves no trace."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import fs

from railgauge.cluster.storage import locate, storage_errors
from railgauge.errors import RailgaugeError

MANIFEST = "_railgauge.json"
"""Readers of Parquet folders pass over names that start with an underscore or a dot."""
PART_BYTES = 128_000_000
"""In memory. On disk a part is several times smaller."""


class Folder:
    """Must be new or empty: adding to earlier results would double rows, or destroy them."""

    def __init__(self, name: str, about: Mapping[str, Any]) -> None:
        self._store, self._path, self._name = locate(name)
        self._about = about
        self._run = os.urandom(4).hex()  # Even two runs that start together overwrite no rows.
        self._tables: list[Any] = []
        self._bytes = 0
        self._parts: list[str] = []
        with storage_errors(self._name):
            if self._store.get_file_info(self._path).type == fs.FileType.File:
                raise RailgaugeError(f"{self._name} is a file. The output is a folder.")
            if self._store.get_file_info(fs.FileSelector(self._path, allow_not_found=True)):
                raise RailgaugeError(
                    f"{self._name} is not empty, and was left as it is. "
                    "Name a new folder, or remove this one."
                )

    def __enter__(self) -> "Folder":
        """Claims the folder, which also shows that it can be written before any work is done."""
        if isinstance(self._store, fs.LocalFileSystem):
            with storage_errors(f"Cannot write {self._name}"):
                self._store.create_dir(self._path)
        self._write_manifest(complete=False)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if not self._parts:
            with suppress(OSError):
                self._store.delete_file(f"{self._path}/{MANIFEST}")
        elif error:
            error.add_note(f"{self._name} holds only a part of the results.")

    def add(self, table: Any) -> None:
        self._tables.append(table)
        self._bytes += table.nbytes
        if self._bytes >= PART_BYTES:
            self._write_part()

    def finish(self, counts: Mapping[str, int]) -> None:
        self._write_part()
        self._write_manifest(complete=True, files=self._parts, counts=counts)

    def _write_part(self) -> None:
        tables, self._tables, self._bytes = self._tables, [], 0
        if any(map(len, tables)):
            name, buffer = (
                f"part-{len(self._parts):06}-{self._run}.parquet",
                pa.BufferOutputStream(),
            )
            pq.write_table(pa.concat_tables(tables), buffer, compression="zstd")
            self._write(name, buffer.getvalue())
            self._parts.append(name)

    def _write_manifest(self, **state: Any) -> None:
        self._write(MANIFEST, json.dumps({**self._about, **state}, indent=2).encode() + b"\n")

    def _write(self, name: str, content: Any) -> None:
        """A file appears whole or not at all. Object storage sees to that by itself."""
        path = f"{self._path}/{name}"
        draft = f"{self._path}/.{name}.draft" if self._store.type_name == "local" else path
        with storage_errors(f"Cannot write {self._name}"):
            try:
                with self._store.open_output_stream(draft) as file:
                    file.write(content)
                if draft != path:
                    self._store.move(draft, path)
            finally:
                if draft != path:
                    with suppress(OSError):
                        self._store.delete_file(draft)
