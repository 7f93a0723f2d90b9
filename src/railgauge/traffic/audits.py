"""Audits each row of a log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from railgauge.errors import RailgaugeError
from railgauge.files import BadFile, cells, open_input, parse_line
from railgauge.files.folders import is_folder, walk_folder
from railgauge.rag.diagnosis.auditor import Auditor
from railgauge.rag.diagnosis.fields import ANSWER, CHUNKS, QUERY, Chunk, read_fields
from railgauge.rag.diagnosis.results import AuditResult
from railgauge.traffic.pieces import Piece, row_id, row_pieces, size_of
from railgauge.workers import in_batches

COLUMNS: cells.Columns = {
    "id": cells.word,
    **dict.fromkeys(QUERY, cells.optional),
    **dict.fromkeys(CHUNKS, cells.nested),
    **dict.fromkeys(ANSWER, cells.optional),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Audited:
    """One row of a log. Without a result, `error` says why."""

    path: str
    line: int | None = None
    id: str | None = None
    result: AuditResult | None = None
    error: str | None = None


def audit_files(
    names: Iterable[str], auditor: Auditor | None, *, workers: int
) -> Iterator[Audited]:
    """`railgauge.audit_log`, on this machine."""
    auditor = auditor or Auditor()
    pieces = (piece for name in names for log in logs_in(name) for piece in read_pieces(log))
    # A model uses every core by itself.
    workers = 1 if auditor.nli else workers
    return in_batches(partial(audit_piece, auditor), pieces, size_of, workers)


def logs_in(name: str) -> Iterator[str]:
    """A folder's files, or else the name itself. A folder that is not entered is given too, and
    fails when it is read."""
    if not is_folder(name):
        yield name
        return
    for met in walk_folder(name, is_log):
        path = Path(met.path)
        # Opening a pipe would wait for ever.
        if not met.is_file or (is_log(path.name) and not path.is_fifo()):
            yield met.path


def is_log(name: str) -> bool:
    """Programs that write folders of rows keep their own files under the other names."""
    return not name.startswith((".", "_"))


def read_pieces(name: str, file: IO[bytes] | None = None) -> Iterator[Piece]:
    """One log's rows. `file` is read in the name's place. A fault is a piece, never raised."""
    try:
        with open_input(name, file) as opened:
            yield from row_pieces(opened, COLUMNS)
    except BadFile as fault:
        yield Piece(name, fault.line, error=fault.cause if fault.line else str(fault))


def audit_piece(auditor: Auditor, piece: Piece) -> Audited:
    name, result, error = None, None, piece.error
    try:
        if not error:
            row = parse_line(piece.text)
            name = row_id(row.get("id")) if isinstance(row, dict) else None
            query, chunks, answer = read_fields(row)
            result = auditor.audit(query, map(_with_masked_ids, chunks), answer)
    except (ValueError, RailgaugeError) as fault:
        error = str(fault).removeprefix("Not audited: ").removesuffix(".")
    except Exception as fault:  # A fault of ours on one row is no reason to lose the others.
        error = f"the auditor failed with {type(fault).__name__}"
    return Audited(path=piece.path, line=piece.line, id=name, result=result, error=error)


def _with_masked_ids(chunk: Chunk) -> dict[str, str | None]:
    """An id is often a URL, and may carry its token."""
    return {"text": chunk.text, "chunk_id": row_id(chunk.chunk_id), "doc_id": row_id(chunk.doc_id)}
