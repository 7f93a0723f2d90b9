"""Leaderboards as Markdown, for papers and pull requests, and as CSV."""

from collections.abc import Iterator, Sequence
from typing import Any

from railgauge.report import sheets
from railgauge.report.boards import WHOLE, Board, Cell, Entry, Slice

_ENDS = ("", "_low", "_high")


def as_markdown(boards: Sequence[Board]) -> str:
    return "\n".join(part for board in boards for part in _markdown(board))


def as_csv(boards: Sequence[Board]) -> str:
    """A row for each run and slice. An empty facet means all of its values."""
    facets = list(dict.fromkeys(facet for board in boards for facet in board.measures.facets))
    keys = list(dict.fromkeys(one.key for board in boards for one in board.measures.metrics))
    header = ["task", "dataset", "model", "protocol", "standing", *facets, "n_eval", "total"]
    rows: list[Sequence[Any]] = [header + [key + end for key in keys for end in _ENDS]]
    for board in boards:
        for entry in board.entries:
            whose = board.source.task, board.source.name, entry.name, entry.protocol
            for at in sorted(entry.cells, key=lambda at: (at[1] or "", at[0] or "")):
                cell, named = entry.cells[at], dict(zip(board.measures.facets, at, strict=True))
                figures = [one for key in keys for one in cell.figures.get(key, [None] * 3)]
                where = map(named.get, facets)
                rows.append([*whose, _standing(entry), *where, cell.scored, cell.total, *figures])
    return sheets.to_csv(rows)


def _standing(entry: Entry) -> str:
    return str(entry.card.result["standing"]["status"]) if entry.card else "published"


def _markdown(board: Board) -> Iterator[str]:
    first, *_ = metrics = board.measures.metrics
    parts = board.values[0] if 1 < len(board.values[0]) <= 4 else []
    columns: list[tuple[Slice, str]] = [((part, None), first.key) for part in parts]
    columns += [(WHOLE, metric.key) for metric in metrics]
    header = ["Model", "Protocol", "Scored", *(f"{first.name} {sheets.literal(p)}" for p in parts)]
    rows = []
    for entry in board.entries:
        standing, whole = _standing(entry).replace("_", " "), entry.cells[WHOLE]
        figures = (entry.cells.get(at, Cell({})).figures.get(key, [None]) for at, key in columns)
        rows.append(
            [
                sheets.literal(entry.name)
                + f" ({standing})" * (standing != "unknown")
                + " (partial)" * entry.is_partial,
                entry.protocol.replace("_", "-"),
                f"{whole.scored:,} of {whole.total:,}" if entry.card else "n/a",
                *(
                    sheets.with_interval(one[0], [x for x in one[1:] if x is not None])
                    for one in figures
                ),
            ]
        )
    yield f"### {board.title}: {sheets.literal(board.source.name)}\n"
    yield sheets.to_markdown([*header, *(metric.name for metric in metrics)], rows, labels=2)
    method, digest = board.cards[0].result["intervals"]["method"], board.source.description["hash"]
    yield f"Percentages, with 95% intervals by {method}. Dataset hash `{digest[:12]}`.\n"
    yield from (f"- {sheets.literal(note)}\n" for note in board.notes())
