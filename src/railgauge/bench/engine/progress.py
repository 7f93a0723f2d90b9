"""Shows a run's progress on stderr: a bar at a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from railgauge.bench.engine.journal import Record
from railgauge.notices import plain

LOG_EVERY = 15.0


@dataclass
class Spend:
    """A sum of records' usage. The cost stays None until a record has one."""

    prompt_tokens: int = 0
    completion_tokens: int = 0
    cached_tokens: int = 0
    cost_usd: float | None = None

    def add(self, usage: Any) -> None:
        for name in vars(self) if isinstance(usage, Mapping) else ():
            value = usage.get(name)
            if isinstance(value, int | float) and 0 <= value < 1e12:
                setattr(self, name, (getattr(self, name) or 0) + value)


def dollars(cost: float | None) -> str:
    return "cost unknown" if cost is None else f"${cost:,.{2 if cost >= 1 else 4}f}"


class _Tally:
    def __init__(self, done: int) -> None:
        self.done = done
        self._failed = 0
        self._spend = Spend()

    def add(self, record: Record) -> None:
        self.done += 1
        self._failed += record.get("outcome") != "answered"
        self._spend.add(record.get("usage"))

    def __str__(self) -> str:
        tokens = self._spend.prompt_tokens + self._spend.completion_tokens
        spent = f"{tokens:,} tokens, {dollars(self._spend.cost_usd)}, " if tokens else ""
        return f"{spent}{self._failed:,} failed"


@contextmanager
def show_progress(name: str, done: int, total: int) -> Iterator[Callable[[Record], None]]:
    """Gives the function to call with each new record."""
    display = _bar if sys.stderr.isatty() else _lines
    tally = _Tally(done)
    with display(plain(name), tally, total) as refresh:

        def advance(record: Record) -> None:
            tally.add(record)
            refresh()

        yield advance


@contextmanager
def _bar(name: str, tally: _Tally, total: int) -> Iterator[Callable[[], None]]:
    from rich import progress
    from rich.console import Console
    from rich.table import Column

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=None),
        progress.MofNCompleteColumn(table_column=Column(no_wrap=True)),
        progress.TimeRemainingColumn(
            compact=True, elapsed_when_finished=True, table_column=Column(no_wrap=True)
        ),
        progress.TextColumn("{task.fields[tally]}", markup=False, table_column=Column()),
        console=Console(stderr=True),
        refresh_per_second=4,
        redirect_stdout=False,
    ) as bar:
        label = name.rstrip("/").rpartition("/")[2][:24]
        task = bar.add_task(label, total=total, completed=tally.done, tally=tally)
        yield lambda: bar.advance(task)


@contextmanager
def _lines(name: str, tally: _Tally, total: int) -> Iterator[Callable[[], None]]:
    started = shown = time.monotonic()

    def show(after: float = LOG_EVERY) -> None:
        nonlocal shown
        if time.monotonic() - shown >= after:
            shown = time.monotonic()
            elapsed = timedelta(seconds=round(shown - started))
            print(f"{name}: {tally.done:,}/{total:,} in {elapsed}, {tally}", file=sys.stderr)

    try:
        yield show
    finally:
        show(after=0)
