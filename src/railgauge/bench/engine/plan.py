"""Runs one task's work on each model in turn."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from railgauge import __version__
from railgauge.bench.engine.estimates import estimate_work
from railgauge.bench.engine.job import Job
from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.run_files import RunFiles
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import Subject
from railgauge.errors import RailgaugeError, StopRun
from railgauge.keys import learn_environment, scrub
from railgauge.models.chat import Outcome
from railgauge.notices import notice

Result = dict[str, Any]


class Task(Protocol):
    """Some cases under one protocol. An answer is a dataclass with `outcome`, `detail` and
    `recovered`."""

    protocol: str
    file_prefix: str
    source: Source

    @property
    def groups(self) -> Sequence[Sequence[Any]]:
        """The work items, one group for each case."""

    def subject(self, model: Any) -> Subject: ...

    def record(self, model: str, item: Any, answer: Any) -> Record: ...

    def summary(self, item: Any, answer: Any) -> str: ...

    def settled_key(self, record: Record) -> Hashable | None: ...

    def result(self, journal: Path) -> Result: ...


class RunOptions(NamedTuple):
    batch_size: int
    folder: Path
    resume: bool
    strict_replies: bool
    ray: bool | str = False


class Plan:
    """`place` is given each subject with its model, and may have it run somewhere else."""

    def __init__(
        self,
        task: Task,
        models: Sequence[Any],
        options: RunOptions,
        place: Callable[[Subject, Any], Subject] = lambda subject, _: subject,
    ) -> None:
        if options.batch_size < 1:
            raise RailgaugeError("The batch size must be at least 1.")
        learn_environment()
        self._task = task
        self._options = options
        self._models = models
        self._place = place

    def check_ready(self) -> None:
        for subject in self._subjects():
            subject.check_ready()

    def run(self, *, verbose: bool, progress: bool) -> list[Result]:
        taken: list[Path] = []
        results = []
        run_ids: list[str] = []
        for subject in self._subjects():
            job = self._job(subject, verbose)
            files = self._files(job, taken, run_ids[0] if run_ids else None)
            try:
                taken.append(files.choose(resume=self._options.resume))
                run_ids.append(files.run_id(taken[-1]))
                job.execute(taken[-1], progress=progress)
            except (KeyboardInterrupt, StopRun) as stop:
                # With this, a later run of the same model cannot be taken for the stopped one.
                vars(stop)["run_id"] = run_ids[0] if len(set(run_ids)) == 1 else None
                raise
            except OSError as error:
                where = error.filename or self._options.folder
                raise RailgaugeError(f"Cannot write {where}: {error.strerror}.") from error
            results.append({**self._task.result(taken[-1]), "model_name": job.run["model"]})
        return results

    def estimate(self) -> list[dict[str, Any]]:
        """For each subject, the work that `run` would give it. Nothing is called or written."""
        taken: list[Path] = []
        estimates = []
        for subject in self._subjects():
            job = self._job(subject, verbose=False)
            path = self._files(job, taken).existing(resume=self._options.resume)
            taken += [path] if path else []
            estimates.append(estimate_work(subject, self._task.protocol, job.pending(path)))
        return estimates

    def _subjects(self) -> Iterator[Subject]:
        """Made afresh and one at a time, so that a finished model's memory is freed."""
        return (self._place(self._task.subject(model), model) for model in self._models)

    def _files(self, job: Job[Any, Any], taken: list[Path], run_id: str | None = None) -> RunFiles:
        return RunFiles(self._options.folder, self._task.file_prefix, job.run, taken, run_id)

    def _job(self, subject: Subject, verbose: bool) -> Job[Any, Any]:
        task, options, name = self._task, self._options, scrub(subject.name)
        run: Record = {
            "railgauge": __version__,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "task": task.source.task,
            "protocol": task.protocol,
            "model": name,
            "dataset": task.source.description,
            "prompt_hash": None,
            "environment": {},
            **subject.describe(),
        }
        run["settings"]["strict_replies"] = options.strict_replies

        def to_record(item: Any, answer: Any) -> Record:
            if options.strict_replies and answer.recovered:
                answer = replace(
                    answer, outcome=Outcome.PARSE_FAILED, detail="prose around the JSON"
                )
            if verbose:
                notice(task.summary(item, answer))
            return task.record(name, item, answer)

        return Job(
            run,
            task.groups,
            lambda portal: subject.open(portal, options.batch_size),
            to_record,
            task.settled_key,
        )
