"""Which file a run writes, and whether it may continue one."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from railgauge.bench.engine.journal import Record, part_of, read_journal, run_of
from railgauge.errors import RailgaugeError
from railgauge.notices import notice

STAMP = "%Y%m%d_%H%M%S"
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\x7f/\\<>"|?*' + (":]" if os.name == "nt" else "]"))


class DifferentRun(RailgaugeError):
    def __init__(self, path: Path, difference: str) -> None:
        super().__init__(
            f"{path} holds a run with different settings ({difference}). To continue it, use its "
            "settings. For a new run, leave out --resume and unset or change RUN_ID."
        )


@dataclass(frozen=True)
class RunFiles:
    """One model's journals in a folder: `<prefix>_<RUN_ID>_<model>.jsonl`."""

    folder: Path
    prefix: str
    run: Record
    taken: Collection[Path] = ()
    """Files of earlier models in the same call. Two of those can share a name."""
    sibling_id: str | None = None
    """Their RUN_ID, which a new file takes if it can, so that one id resumes the whole call."""

    def existing(self, *, resume: bool) -> Path | None:
        """The file to continue: the one that RUN_ID pins, else the newest with these settings."""
        if pinned := os.environ.get("RUN_ID"):
            path = self._path(pinned)
            return path if path.exists() else None
        misfit = None
        for path in self._newest_first() if resume else ():
            first = first_record(path)
            model = run_of(first).get("model") or first.get("model_name")
            if model == self.run["model"] or (model is None and self._is_named_for_model(path)):
                try:
                    check_same_run(path, run_of(first), self.run)
                except DifferentRun as error:
                    misfit = misfit or error
                else:
                    return path
        if misfit:
            raise misfit
        return None

    def choose(self, *, resume: bool) -> Path:
        if found := self.existing(resume=resume):
            return found
        if resume:
            notice(f"{self.folder} has no run of {self.run['model']} to resume. Starting one.")
        self.folder.mkdir(parents=True, exist_ok=True)
        if pinned := os.environ.get("RUN_ID"):
            return self._path(pinned)
        run_id, moment = self.sibling_id, datetime.now()
        while True:  # Runs that start in the same second still get a file each.
            path = self._path(run_id or moment.strftime(STAMP))
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
            run_id, moment = None, moment + timedelta(seconds=1)

    def run_id(self, path: Path) -> str:
        return path.stem.removeprefix(f"{self.prefix}_").rpartition(f"_{self._model}")[0]

    @property
    def _model(self) -> str:
        return _for_file_name(self.run["model"].rstrip("/\\").rpartition("/")[2])

    def _path(self, run_id: str) -> Path:
        stem = f"{self.prefix}_{_for_file_name(run_id)}_{self._model}"
        paths = (self.folder / f"{stem}{f'-{n}' * (n > 1)}.jsonl" for n in count(1))
        return next(path for path in paths if path not in self.taken)

    def _is_named_for_model(self, path: Path) -> bool:
        return path.stem.endswith(f"_{self._model}") and path.stat().st_size > 0

    def _newest_first(self) -> list[Path]:
        name = re.compile(rf"{self.prefix}_(.+)_{re.escape(self._model)}(-\d+)?\.jsonl")
        started = {}
        for path in self.folder.glob(f"{self.prefix}_*.jsonl"):
            if (match := name.fullmatch(path.name)) and path not in self.taken:
                try:
                    started[path] = datetime.strptime(match[1], STAMP).timestamp()
                except ValueError:
                    started[path] = path.stat().st_mtime
        return sorted(started, key=lambda path: (-started[path], len(path.name), path.name))


def check_same_run(path: Path, theirs: Record, ours: Record) -> None:
    """Raise if answers from the two runs could not stand in one result."""
    if not theirs:
        return
    then, now = _identity(theirs), _identity(ours)
    if None in (then["dataset"], now["dataset"]):  # Loose cases are checked one by one instead.
        del then["dataset"], now["dataset"]
    changes = [
        f"{key} was {then.get(key)}, now {now.get(key)}"
        for key in then | now
        if then.get(key) != now.get(key)
    ]
    if changes:
        raise DifferentRun(path, "; ".join(changes))


def _identity(run: Record) -> Record:
    dataset, settings = (part_of(run, name) for name in ("dataset", "settings"))
    return {
        "model": run.get("model"),
        "protocol": run.get("protocol"),
        "dataset": str(dataset.get("hash"))[:16] if dataset.get("name") else None,
        "prompts": str(run.get("prompt_hash"))[:16],
        **settings,
    }


def first_record(path: Path) -> Record:
    return next((record for _, record in read_journal(path, quiet=True)), {})


def _for_file_name(text: str) -> str:
    return _NOT_IN_NAMES.sub("_", text).encode(errors="replace")[:100].decode(errors="ignore")
