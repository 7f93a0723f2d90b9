"""What every report in a terminal is made with."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from railgauge.bench.engine.progress import LOG_EVERY
from railgauge.notices import plain


class Margins(tuple[str, ...]):
    """A row of intervals, to stand under the row of their figures."""

    @classmethod
    def under(cls, labels: int, keys: Iterable[str], intervals: Mapping[str, Any]) -> "Margins":
        ends = (intervals.get(key) for key in keys)
        return cls([""] * labels + ["{:.1f}–{:.1f}".format(*one) if one else "" for one in ends])


class Terminal:
    """Everything printed passes through `plain`, and no markup is read: text stays text."""

    def __init__(self) -> None:
        width = None if sys.stdout.isatty() else 200
        self._console = Console(markup=False, emoji=False, highlight=False, width=width)
        self._ascii = not self._console.encoding.startswith("utf")

    def line(self, text: str = "", style: str = "") -> None:
        for part in text.split("\n"):
            self._console.print(self._safe(part), style=style, soft_wrap=True)

    def styled(self, *parts: tuple[str, str]) -> None:
        text = Text.assemble(*((self._safe(part), style) for part, style in parts))
        self._console.print(text, soft_wrap=True)

    def table(
        self, title: str, header: Sequence[str], rows: Iterable[Sequence[Any]], labels: int = 1
    ) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for position, name in enumerate(header):
            side: Any = "left" if position < labels else "right"
            table.add_column(self._safe(name), justify=side, overflow="fold")
        for row in rows:
            style = "dim" if isinstance(row, Margins) else "bold" if row[0] == "ALL" else ""
            table.add_row(*(self._safe(_format(value)) for value in row), style=style)
        self.line()
        self.line(title, "bold")
        self._console.print(table)

    def cells(
        self,
        title: str,
        first: str,
        columns: Mapping[str, str],
        cells: Mapping[str, Any],
        intervals: Mapping[str, Any] | None = None,
    ) -> None:
        """A row for each cell of a result. `columns` maps each header to its key."""
        rows: list[Sequence[Any]] = []
        for name, cell in cells.items():
            rows.append((name, *(cell[key] for key in columns.values())))
            rows += [Margins.under(1, columns.values(), intervals[name])] if intervals else []
        self.table(title, (first, *columns), rows)

    def _safe(self, text: str) -> str:
        return plain(text).replace("τ", "tau").replace("–", "-") if self._ascii else plain(text)


@contextmanager
def live_status(describe: Callable[[], str]) -> Iterator[Callable[..., None]]:
    """Progress on stderr, for work of unknown length. Call `tick(clear=True)` before printing."""
    live, shown, width = sys.stderr.isatty(), time.monotonic(), 0

    def tick(*, clear: bool) -> None:
        nonlocal shown, width
        if clear and width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
            width = 0
        elif not clear and time.monotonic() - shown > (0.2 if live else LOG_EVERY):
            shown, text = time.monotonic(), describe()
            width = len(text) * live
            print(text, end="\r" if live else "\n", file=sys.stderr, flush=True)

    try:
        yield tick
    finally:
        tick(clear=True)


def words(name: str) -> str:
    return name.replace("_", " ")


def _format(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return "-" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
