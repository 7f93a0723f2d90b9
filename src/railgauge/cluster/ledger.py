"""Finds the row that kills its worker. Ray Data alone would retry its batch for ever."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from railgauge.errors import StopRun

STRIKES = 2
"""An item is given up when that many workers have died with it alone."""
BLAMELESS = 10
"""Attempts at one batch that no row is to blame for."""
KILLER = "the worker died on this every time"


@dataclass
class _Batch:
    blameless: int = 0
    row: int | None = None
    strikes: Counter[int] = field(default_factory=Counter)


class Ledger:
    """An actor beside the driver. A batch's first attempt runs freely; a later one announces each
    row, so that the next knows where it died."""

    def __init__(self) -> None:
        self._open: dict[Hashable, _Batch] = {}

    def begin(self, key: Hashable) -> set[int] | StopRun | None:
        """None for a first attempt, and after that the rows to give up."""
        if (batch := self._open.get(key)) is None:
            self._open[key] = _Batch()
            return None
        if batch.row is None:
            batch.blameless += 1
        else:
            batch.strikes[batch.row] += 1
        batch.row = None
        if batch.blameless >= BLAMELESS:
            return StopRun("Ray's workers keep dying, and no row is to blame. Is memory short?")
        return {row for row, strikes in batch.strikes.items() if strikes >= STRIKES}

    def announce(self, key: Hashable, row: int | None) -> None:
        if key in self._open:
            self._open[key].row = row

    def close(self, key: Hashable) -> None:
        self._open.pop(key, None)
