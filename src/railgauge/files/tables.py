"""CSV as spreadsheets save it, and Parquet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from railgauge.errors import describe, missing_extra
from railgauge.files import cells, faults
from railgauge.files.cells import Columns
from railgauge.files.decoding import first_surrogate
from railgauge.files.faults import BadFile
from railgauge.files.opening import Opened, check_held
from railgauge.files.row import Row
from railgauge.notices import count, some

ABOVE_HEADER = 30
"""Rows of titles and notes."""
_SAMPLE = 1000
_BATCH = 64


class Header(NamedTuple):
    position: int
    names: list[str]
    dialect: dict[str, Any]


def find_header(opened: Opened, columns: Columns) -> Header | None:
    """The row near the top that names most of the columns, under the delimiter that suits it."""
    csv.field_size_limit(max(csv.field_size_limit(), faults.LONGEST_TEXT))
    found = []
    for delimiter in ",;\t":
        plain: dict[str, Any] = {"delimiter": delimiter}
        rows = csv.reader(io.StringIO(opened.head), **plain)
        widest = 0
        for position, row in enumerate(islice(rows, ABOVE_HEADER + 1)):
            # A text's own leading space is kept, unless the header shows that all cells have one.
            is_spaced = len(row) > 1 and row[1].startswith(" ")
            names = _named([name.strip().strip('"') for name in row], columns)
            known, width = len(columns.keys() & names), sum(map(bool, names))
            # One name, under a row that is no mere title, is a cell of some other table.
            if known > 1 or (known and widest < max(width, 2)):
                header = Header(position, names, plain | {"skipinitialspace": is_spaced})
                found.append(((known, -position, len(names)), header))
            widest = max(widest, width)
    return max(found, key=lambda pair: pair[0])[1] if found else None


def csv_rows(opened: Opened, columns: Columns) -> Iterator[Row]:
    if not opened.head.strip():
        return
    if not (header := find_header(opened, columns)):
        wanted = some(list(columns), 8)
        raise BadFile(opened.name, f"no header: no row near the top names a column of {wanted}")
    records = islice(_records(opened, header), header.position, None)
    line, _ = next(records)
    _check_names(opened, header.names, columns, line)
    listing = [name for name in header.names if columns.get(name) is cells.numbers]
    sample = list(islice(records, _SAMPLE if listing else 0))
    blanks = _blanks(listing, [dict(zip(header.names, row, strict=False)) for _, row in sample])
    for line, row in chain(sample, records):
        if "".join(row).strip():
            yield _csv_row(line, row, header.names, columns, blanks)


def parquet_rows(opened: Opened, columns: Columns, *, narrow: bool) -> Iterator[Row]:
    """`narrow` leaves other columns unread, such as a chunk's embedding."""
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise BadFile(opened.name, str(missing_extra("data", error))) from None
    try:
        with pyarrow.parquet.ParquetFile(_seekable(opened), pre_buffer=False) as file:
            written = file.schema_arrow.names
            names = dict(zip(written, _named(written, columns), strict=True))
            _check_names(opened, [names[name] for name in written], columns)
            wanted = [name for name in written if names[name] in columns] if narrow else written
            if not wanted:
                raise BadFile(opened.name, f"no column is one of {some(list(columns), 8)}")
            for number, row in enumerate(_parquet_values(opened, file, wanted, narrow), 1):
                yield Row(number, parsed=_typed({names[k]: v for k, v in row.items()}, columns))
    except MemoryError:
        raise
    except (OSError, ValueError, OverflowError, pyarrow.ArrowException) as error:
        raise BadFile(opened.name, f"cannot be read as Parquet ({describe(error)})") from None


def _named(written: list[str], columns: Columns) -> list[str]:
    """A known column goes by its own name, in whatever case and spacing it was written."""

    def plain(name: str) -> str:
        return re.sub(r"[\s_-]+", "_", name.strip().lower())

    known = {plain(name): name for name in columns}
    return [name if name in columns else known.get(plain(name), name) for name in written]


def _check_names(
    opened: Opened, names: list[str], columns: Columns, line: int | None = None
) -> None:
    for name in columns:
        if names.count(name) > 1:
            raise BadFile(opened.name, f"two columns are named {name}", line)


def _records(opened: Opened, header: Header) -> Iterator[tuple[int, list[str]]]:
    """After a quote that is out of place, nothing says where the next row starts."""
    reader = csv.reader((text for _, text in opened.lines()), strict=True, **header.dialect)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"not valid CSV ({error}). Check this row's quotes. The rest was not read"
        raise BadFile(opened.name, cause, line) from None


def _blanks(listing: Iterable[str], sample: list[dict[str, str]]) -> set[str]:
    """Columns in which an empty cell is an empty list. Where lists have brackets, it is no list."""
    return {
        name
        for name in listing
        if not any(row.get(name, "").lstrip().startswith("[") for row in sample)
    }


def _csv_row(
    line: int, row: list[str], names: list[str], columns: Columns, blanks: set[str]
) -> Row:
    if any(first_surrogate(cell) is not None for cell in row):
        return Row(line, error=faults.NOT_TEXT)
    spilt = (cell for at, cell in enumerate(row) if at >= len(names) or (at and not names[at]))
    if any(map(str.strip, spilt)):
        cause = f"more cells than the header's {count(sum(map(bool, names)), 'column')}"
        return Row(line, error=f"{cause}. Put quotes around a cell that holds the delimiter")
    if lacking := [name for name in names[len(row) :] if name in columns]:
        return Row(line, error=f"fewer cells than the header has columns: none for {some(lacking)}")
    fields = {}
    for name, cell in zip(names, row, strict=False):
        value = columns.get(name, cells.nested)(cell)
        fields[name] = [] if value is None and name in blanks else value
    fields.pop("", None)
    return Row(line, parsed=fields)


def _seekable(opened: Opened) -> Any:
    """Parquet is read from its end, so a pipe or gzip has to be held in memory."""
    with suppress(OSError):
        if not opened.is_gzip and opened.original.seekable():
            opened.original.seek(0)
            return opened.original
    return io.BytesIO(opened.whole())


def _parquet_values(
    opened: Opened, file: Any, wanted: list[str], is_streamed: bool
) -> Iterator[dict[str, Any]]:
    groups = map(file.metadata.row_group, range(file.metadata.num_row_groups))
    if any(group.total_byte_size > faults.LONGEST_FILE for group in groups):
        raise BadFile(opened.name, faults.past_limit(faults.LONGEST_FILE, "bytes a row group"))
    size = 0
    for batch in file.iter_batches(_BATCH, columns=wanted, use_threads=False):
        if not is_streamed:
            check_held(opened.name, size := size + batch.nbytes)
        yield from batch.to_pylist()


def _typed(fields: Mapping[str, Any], columns: Columns) -> dict[str, Any]:
    """A table that was once CSV still has its lists as text."""
    return {
        name: columns[name](value)
        if isinstance(value, str) and columns.get(name) in (cells.nested, cells.numbers) and value
        else value
        for name, value in fields.items()
    }
