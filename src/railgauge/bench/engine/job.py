"""One model's pass over some work: find what the journal lacks, and run only that."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from anyio.from_thread import BlockingPortal, start_blocking_portal

from railgauge.bench.engine.claims import claim
from railgauge.bench.engine.journal import Journal, Record, read_journal, run_of
from railgauge.bench.engine.progress import show_progress
from railgauge.bench.engine.run_files import DifferentRun, check_same_run
from railgauge.bench.engine.runner import Checker, run
from railgauge.notices import notice


class WorkItem(Protocol):
    @property
    def key(self) -> Hashable: ...

    @property
    def case_id(self) -> str: ...

    @property
    def input_hash(self) -> str: ...


T = TypeVar("T", bound=WorkItem)
R = TypeVar("R")


@dataclass(frozen=True)
class Job(Generic[T, R]):
    run: Record
    """What is being run: model, protocol, settings, dataset and prompt hash."""
    groups: Sequence[Sequence[T]]
    """The items of a group have prompts that start alike."""
    open_checker: Callable[[BlockingPortal], AbstractContextManager[Checker[T, R]]]
    to_record: Callable[[T, R], Record]
    settled_key: Callable[[Record], Hashable | None]
    """The key of the item that a record answers, or None if that item must be asked again."""

    def pending(self, path: Path | None) -> list[list[T]]:
        """The items that the journal does not answer. Raises if it belongs to another run."""
        settled = self._settled(path) if path and path.exists() else {}
        for item in (item for group in self.groups for item in group):
            if path and settled.get(item.key) not in (None, item.input_hash):
                raise DifferentRun(path, f"the text of case {item.case_id} has changed")
        groups = ([item for item in group if item.key not in settled] for group in self.groups)
        return [group for group in groups if group]

    def execute(self, path: Path, *, progress: bool) -> None:
        cases = {item.case_id for group in self.groups for item in group}
        with claim(path, cases, self.run, partial(check_same_run, path, ours=self.run)):
            groups = self.pending(path)
            total, left = sum(map(len, self.groups)), sum(map(len, groups))
            if left < total:
                notice(f"Continuing {path}: {total - left:,} of {total:,} done, {left:,} to go.")
            if groups:
                self._run(path, groups, (total - left, total) if progress else None)

    def _run(self, path: Path, groups: list[list[T]], progress: tuple[int, int] | None) -> None:
        with ExitStack() as stack:
            journal = stack.enter_context(closing(Journal(path, self.run)))
            portal = stack.enter_context(start_blocking_portal())
            checker = stack.enter_context(self.open_checker(portal))
            advance = progress and stack.enter_context(show_progress(self.run["model"], *progress))

            def save(item: T, outcome: R) -> None:
                record = {**self.to_record(item, outcome), "input_hash": item.input_hash}
                journal.append(record)
                if advance:
                    advance(record)

            run(groups, checker, save, portal)

    def _settled(self, path: Path) -> dict[Hashable, str | None]:
        settled: dict[Hashable, str | None] = {}
        runs = []
        for _, record in read_journal(path, quiet=True):
            if run_of(record):
                runs.append(run_of(record))
                check_same_run(path, runs[-1], self.run)
            if (key := self.settled_key(record)) is not None:
                settled[key] = record.get("input_hash")
        if settled and not runs:
            notice(f"{path} does not record its settings. Taking them to be the same.")
        elif runs and runs[-1].get("environment") != self.run["environment"]:
            notice(f"{path} was last run with {runs[-1].get('environment')}.")
        return settled
