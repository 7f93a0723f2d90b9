"""A corpus on a cluster: what is read, and how each piece is checked."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from railgauge.cluster.connection import Address, connected
from railgauge.cluster.ledger import KILLER
from railgauge.cluster.sources import Entry, Reader, sources_of
from railgauge.cluster.storage import is_url
from railgauge.errors import RailgaugeError
from railgauge.notices import notice
from railgauge.traffic.pieces import Piece

LOCAL_READERS = 8


@dataclass(frozen=True)
class Corpus:
    entries: Sequence[Entry]
    reader: Reader
    check: Callable[[Piece], Any]
    largest_batch: int
    """In characters: some seconds of work, which a dead worker takes with it."""

    def check_outside(self, output: str) -> None:
        """A folder is walked during the run, and the walk would meet the results."""
        for folder in (entry.name for entry in self.entries if entry.size is None):
            if not is_url(output) and Path(output).resolve().is_relative_to(Path(folder).resolve()):
                raise RailgaugeError(f"The output must be outside {folder}, which is being read.")

    def checked(
        self,
        address: Address,
        workers: int | None,
        pack: Callable[[list[Any]], Any],
        *,
        in_order: bool,
    ) -> Generator[Any, None, None]:
        """What `pack` makes of each batch's results, on the worker."""
        if workers is not None and workers < 1:
            raise RailgaugeError("There must be at least 1 worker.")
        if not self.entries:
            return
        with connected(address):
            from railgauge.cluster.nodes import total_cpus
            from railgauge.cluster.pipeline import Checking, Spread, checked_batches

            if not (available := total_cpus()):
                notice("The cluster has no CPU to work with. Waiting for a node that has.")
            cpus = workers or available or 1
            is_local = not all(entry.url for entry in self.entries)
            readers = min(cpus, LOCAL_READERS) if is_local else cpus
            yield from checked_batches(
                sources_of(self.entries, self.reader, cpus, self.largest_batch),
                Checking(self.check, partial(_give_up, self.check), pack),
                Spread(readers, is_local, workers, in_order),
            )


def _give_up(check: Callable[[Piece], Any], piece: Piece) -> Any:
    """The row is not even parsed, as that may be what kills."""
    return check(Piece(piece.path, piece.line, error=KILLER))
