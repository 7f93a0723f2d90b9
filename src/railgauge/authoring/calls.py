"""A model's calls for one stage, journalled beside the suite so that none is bought twice.

An item is known by its content, and a journal by its model's settings. So there is no run to name
or to mismatch: whatever changed is asked anew, and the rest is found.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from railgauge import __version__
from railgauge.bench.engine.estimates import estimate_work
from railgauge.bench.engine.job import Job
from railgauge.bench.engine.journal import Record, fingerprint, read_journal
from railgauge.bench.engine.subjects import Subject
from railgauge.errors import RailgaugeError
from railgauge.keys import learn_environment, scrub

FOLDER = "suite_calls"


@dataclass(frozen=True)
class Calls:
    beside: Path
    stage: str
    subject: Subject
    groups: Sequence[Sequence[Any]]
    to_record: Callable[[str, Any, Any], Record]
    """Takes the model's name, the item and the answer."""
    settled_key: Callable[[Record], Hashable | None]

    @cached_property
    def path(self) -> Path:
        name = re.sub(r"[^\w.-]", "_", self._run["model"].rpartition("/")[2])[:40]
        identity = fingerprint(self._run.get(key) for key in ("model", "settings", "prompt_hash"))
        return self.beside.parent / FOLDER / f"{self.stage}_{name}_{identity[:8]}.jsonl"

    def make(self, batch_size: int) -> None:
        if batch_size < 1:
            raise RailgaugeError("The batch size must be at least 1.")
        learn_environment()
        try:
            if self._job(batch_size).pending(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._job(batch_size).execute(self.path, progress=True)
        except OSError as error:
            raise RailgaugeError(f"Cannot write {self.path}: {error.strerror}.") from None

    def estimate(self) -> dict[str, Any]:
        """Of what `make` would still buy."""
        return estimate_work(self.subject, self.stage, self._job(1).pending(self.path))

    def records(self) -> Iterator[Record]:
        if self.path.exists():
            yield from (record for _, record in read_journal(self.path, quiet=True))

    @cached_property
    def _run(self) -> Record:
        return {
            "railgauge": __version__,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "protocol": self.stage,
            "model": scrub(self.subject.name),
            **self.subject.describe(),
        }

    def _job(self, batch_size: int) -> Job[Any, Any]:
        return Job(
            self._run,
            self.groups,
            lambda portal: self.subject.open(portal, batch_size),
            lambda item, answer: self.to_record(self._run["model"], item, answer),
            self.settled_key,
        )
