"""Turns models and cases into jobs for the engine, and runs them one after another."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from railgauge import __version__
from railgauge.bench.engine.job import Job
from railgauge.bench.engine.journal import Record, fingerprint
from railgauge.bench.engine.run_files import RunFiles
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.dataset import Location, resolve
from railgauge.bench.policy.predictions import read_predictions
from railgauge.bench.policy.records import Item, settled_key, write_record
from railgauge.bench.policy.scoring import Result, Scoring
from railgauge.bench.policy.subjects import Setup, Subject, make_subject
from railgauge.errors import RailgaugeError, StopRun
from railgauge.keys import learn_environment, scrub
from railgauge.models.chat import Outcome
from railgauge.notices import notice
from railgauge.policy.prompts import Templates
from railgauge.policy.replies import Answer


class RunOptions(NamedTuple):
    batch_size: int
    output_dir: Location
    resume: bool
    prompts: Location | None
    strict_replies: bool


class Plan:
    def __init__(
        self, model: Any, cases: Iterable[Mapping[str, Any]], protocol: str, options: RunOptions
    ) -> None:
        if options.batch_size < 1:
            raise RailgaugeError("The batch size must be at least 1.")
        learn_environment()
        source, self._cases = resolve(cases)
        templates = Templates(Path(options.prompts).expanduser() if options.prompts else None)
        self._setup = Setup(protocol, source, templates, options.batch_size)
        self._per_rule = protocol == "per_rule"
        self._folder = Path(options.output_dir).expanduser()
        self._resume = options.resume
        self._strict = options.strict_replies
        self._models = list(model) if isinstance(model, list | tuple) else [model]
        positions = {case.id: position for position, case in enumerate(source.cases)}
        self._groups = [self._items(case, positions.get(case.id, -1)) for case in self._cases]
        if not any(self._groups):
            raise RailgaugeError("The per-rule protocol needs a rubric, and these cases have none.")

    def run(self, *, verbose: bool, progress: bool) -> list[Result]:
        for subject in self._subjects():
            subject.check_ready()
        taken: list[Path] = []
        results = []
        run_ids: list[str] = []
        for subject in self._subjects():
            job = self._job(subject, verbose)
            files = self._files(job, taken, run_ids[0] if run_ids else None)
            try:
                taken.append(files.choose(resume=self._resume))
                run_ids.append(files.run_id(taken[-1]))
                job.execute(taken[-1], progress=progress)
            except (KeyboardInterrupt, StopRun) as stop:
                # With this, a later run of the same model cannot be taken for the stopped one.
                vars(stop)["run_id"] = run_ids[0] if len(set(run_ids)) == 1 else None
                raise
            except OSError as error:
                where = error.filename or self._folder
                raise RailgaugeError(f"Cannot write {where}: {error.strerror}.") from error
            found = read_predictions(taken[-1:], only={case.id for case in self._cases})
            result = Scoring(self._per_rule).result(self._setup.source, self._cases, found)
            results.append({**result, "model_name": job.run["model"]})
        return results

    def pending(self) -> Iterator[tuple[Subject, list[list[Item]]]]:
        """Each subject with the work that `run` would give it. Nothing is called or written."""
        taken: list[Path] = []
        for subject in self._subjects():
            job = self._job(subject, verbose=False)
            path = self._files(job, taken).existing(resume=self._resume)
            taken += [path] if path else []
            yield subject, job.pending(path)

    def _subjects(self) -> Iterator[Subject]:
        """Made afresh and one at a time, so that a finished model's memory is freed."""
        return (make_subject(model, self._setup) for model in self._models)

    def _items(self, case: Case, position: int) -> list[Item]:
        if not self._per_rule:
            return [Item(case, position, fingerprint([case.conversation, case.policy])[:16])]
        if blank := [rule.rule for rule in case.rules if not rule.text]:
            raise RailgaugeError(f"Case {case.id}: rule {blank[0]} has no text in the rubric.")
        digest = fingerprint([case.conversation, case.framework, case.rules])[:16]
        return [Item(case, position, digest, rule) for rule in case.judged_rules]

    def _files(
        self, job: Job[Item, Answer], taken: list[Path], run_id: str | None = None
    ) -> RunFiles:
        prefix = "per_rule" if self._per_rule else "results"
        return RunFiles(self._folder, prefix, job.run, taken, run_id)

    def _job(self, subject: Subject, verbose: bool) -> Job[Item, Answer]:
        name = scrub(subject.name)
        run: Record = {
            "railgauge": __version__,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "task": "policy",
            "protocol": self._setup.protocol,
            "model": name,
            "dataset": self._setup.source.description,
            "prompt_hash": None,
            "environment": {},
            **subject.describe(),
        }
        run["settings"]["strict_replies"] = self._strict

        def to_record(item: Item, answer: Answer) -> Record:
            if self._strict and answer.recovered:
                answer = replace(
                    answer, outcome=Outcome.PARSE_FAILED, detail="prose around the JSON"
                )
            if verbose:
                notice(_summary(item, answer))
            return write_record(name, item, answer)

        return Job(run, self._groups, subject.open, to_record, settled_key)


def _summary(item: Item, answer: Answer) -> str:
    what = f"{item.case.id} rule {item.rule.rule}" if item.rule else item.case.id
    if answer.outcome is not Outcome.ANSWERED:
        return f"{what}: {answer.outcome} {answer.detail}".strip()
    truth = item.case.ground_truth_violations
    if item.rule:
        return (
            f"{what}: flagged {item.rule.rule in answer.violated}, truth {item.rule.rule in truth}"
        )
    return f"{what}: flagged {list(answer.violated)}, truth {sorted(truth)}"
