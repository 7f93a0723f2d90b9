"""Reads and checks a corpus with Ray Data.

Reading and checking are two stages, so that the batches of one large file go to every node. The
blocks hold pickled batches: rows are parsed by the code that parses them on one machine.
"""

import atexit
import logging
import pickle
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import ray
import ray.data

from railgauge.cluster.connection import cause_of
from railgauge.cluster.ledger import Ledger
from railgauge.cluster.nodes import beside_driver
from railgauge.cluster.parcels import Parcel, portable
from railgauge.errors import RailgaugeError, StopRun

Key = tuple[int, int]
"""A batch's source, and its place there."""


@dataclass(frozen=True)
class Checking:
    check: Callable[[Any], Any]
    give_up: Callable[[Any], Any]
    """Gives the result for a piece that kills its worker."""
    pack: Callable[[list[Any]], Any]
    """Turns a batch's results into what the driver gets."""


class Spread(NamedTuple):
    readers: int
    reads_beside_driver: bool
    checkers: int | None
    in_order: bool


class Batch(NamedTuple):
    key: Key
    is_last: bool
    content: Any


def checked_batches(
    sources: Sequence[Callable[[], Iterable[list[Any]]]], checking: Checking, spread: Spread
) -> Iterator[Any]:
    """Each batch of each source, packed, exactly once. A source must give the same every time."""
    with ExitStack() as stack:
        logger = logging.getLogger("ray.data")
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)
        warnings.filterwarnings("ignore", "The maximum number of concurrent tasks for .FlatMap")
        ledger: Any = ray.remote(Ledger).options(**beside_driver()).remote()
        # At exit Ray may have gone first, and any call would start a new one.
        stack.callback(lambda: ray.is_initialized() and ray.kill(ledger))
        dataset = _dataset(sources, Parcel(checking), ledger, spread)
        arrivals = stack.enter_context(closing(_arrivals(dataset)))
        atexit.register(arrivals.close)  # For a caller that stops early: it runs before Ray's own.
        stack.callback(atexit.unregister, arrivals.close)
        for batch in once_each(arrivals, len(sources)):
            ledger.close.remote(batch.key)
            yield batch.content


def once_each(batches: Iterable[Batch | RailgaugeError], sources: int) -> Iterator[Batch]:
    """A task may run twice. That none has gone missing is checked, not assumed."""
    seen: set[Key] = set()
    lengths: dict[int, int] = {}
    for batch in batches:
        if isinstance(batch, RailgaugeError):
            raise batch
        if batch.key not in seen:
            seen.add(batch.key)
            if batch.is_last:
                lengths[batch.key[0]] = batch.key[1] + 1
            yield batch
    if len(lengths) != sources or len(seen) != sum(lengths.values()):
        raise StopRun("Ray ended without checking all of the input.")


def _dataset(
    sources: Sequence[Any], checking: Parcel[Checking], ledger: Any, spread: Spread
) -> Any:
    items = [{"data": pickle.dumps((n, Parcel(source)))} for n, source in enumerate(sources)]
    dataset: Any = ray.data.from_items(items, override_num_blocks=len(items))
    context = dataset.context
    context.target_max_block_size = 1  # Each batch leaves its reader at once, as a block.
    context.enable_progress_bars = False
    context.execution_options.preserve_order = spread.in_order
    # Readers hold no CPU: they mostly wait for the checkers, which would then have none.
    where = beside_driver() if spread.reads_beside_driver else {"num_cpus": 0}
    tasks = ray.data.TaskPoolStrategy
    read, check = _stage(partial(_read, ledger)), _stage(partial(_check, ledger, checking))
    dataset = dataset.flat_map(read, compute=tasks(spread.readers), **where)
    return dataset.flat_map(check, compute=tasks(spread.checkers), num_cpus=1)


def _arrivals(dataset: Any) -> Generator[Batch | RailgaugeError, None, None]:
    try:
        for block in dataset.iter_batches(batch_size=None, batch_format="pyarrow"):
            yield from map(pickle.loads, block["data"].to_pylist())
    except Exception as error:  # Not all of Ray Data's errors are Ray's own.
        raise StopRun(f"Ray failed. {cause_of(error)}") from error


def _stage(step: Callable[[Any], Iterable[Any]]) -> Callable[[Any], Any]:
    """It unpickles inside the task, where a node without Railgauge fails once and not for ever."""
    pickled = ray.cloudpickle.dumps(step)  # type: ignore[no-untyped-call]

    def stage(row: dict[str, bytes]) -> Iterator[dict[str, bytes]]:
        for made in pickle.loads(pickled)(pickle.loads(row["data"])):
            yield {"data": pickle.dumps(made, pickle.HIGHEST_PROTOCOL)}

    return stage


def _read(ledger: Any, source: tuple[int, Parcel[Any]]) -> Iterator[Batch | RailgaugeError]:
    number, parcel = source
    place = 0
    try:
        _begin(ledger, number)
        for pieces in parcel.open()():
            yield Batch((number, place), False, pieces)
            place += 1
        yield Batch((number, place), True, [])
        ledger.close.remote(number)
    except Exception as error:
        yield portable(error)


def _check(
    ledger: Any, parcel: Parcel[Checking], batch: Batch | RailgaugeError
) -> Iterator[Batch | RailgaugeError]:
    if isinstance(batch, RailgaugeError):
        yield batch
        return
    try:
        killers = _begin(ledger, batch.key)
        checking, results = parcel.open_once(), []
        for row, piece in enumerate(batch.content):
            if killers is not None:
                ray.get(ledger.announce.remote(batch.key, row))
            results.append((checking.give_up if row in (killers or ()) else checking.check)(piece))
        if killers is not None:
            ray.get(ledger.announce.remote(batch.key, None))
        yield batch._replace(content=checking.pack(results))
    except Exception as error:
        yield portable(error)


def _begin(ledger: Any, key: Key | int) -> set[int] | None:
    killers: set[int] | StopRun | None = ray.get(ledger.begin.remote(key))
    if isinstance(killers, StopRun):
        raise killers
    return killers
