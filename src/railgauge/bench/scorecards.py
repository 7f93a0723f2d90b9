"""Scores results files against their dataset, whatever the task and protocol."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from railgauge.bench.compiled.records import is_compiled
from railgauge.bench.compiled.scoring import Voting, score_compiled
from railgauge.bench.datasets import POLICY, Location, load_checked
from railgauge.bench.engine.journal import read_journal, run_of
from railgauge.bench.engine.predictions import Predictions
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.run_files import first_record
from railgauge.bench.engine.scorecard import Scorecard
from railgauge.bench.engine.source import Source
from railgauge.bench.policy.records import Prediction, read_record
from railgauge.bench.policy.scoring import Scoring
from railgauge.errors import RailgaugeError
from railgauge.notices import notice

Files = Location | Iterable[Location]


@dataclass(frozen=True)
class Choice:
    """Which cases are scored, and how."""

    dataset: Location | None = None
    level: str | None = None
    limit: int | None = None
    start_idx: int = 0
    split: str | None = None
    task: str | None = None
    cap_aware: bool = False
    strict_replies: bool = False

    def load(self, name: Location | None) -> tuple[Source, list[Any]]:
        filters = self.level, self.limit, self.start_idx
        return load_checked(name, *filters, split=self.split, task=self.task)


def score(
    files: Files,
    dataset: Location | None = None,
    *,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
    split: str | None = None,
    task: str | None = None,
    per_rule: bool | None = None,
    cap_aware: bool = False,
    strict_replies: bool = False,
    votes: int | None = None,
    threshold: float | None = None,
    sweep: bool = False,
) -> dict[str, Any]:
    """Score results files as one run, in which the later line wins.

    The dataset is by default the one that the files name, else SafePyramid. The protocol is by
    default that of their lines. The policy guard's results can be scored again with fewer `votes`
    or another `threshold`, and `sweep` tries them all.
    """
    choice = Choice(dataset, level, limit, start_idx, split, task, cap_aware, strict_replies)
    paths = _paths(files)
    if dataset is None and (dataset := _first_named(paths)):
        notice(f"Scoring against {dataset}, which the results name.")
    selection = Selection(*choice.load(dataset), paths, None, strict_replies)
    return _scorecard(selection, cap_aware, per_rule, Voting(votes, threshold, sweep)).result


def each_as_a_run(files: Files, choice: Choice, *, keep_lines: bool = False) -> list[Scorecard]:
    """Each against the dataset that it names. One that names none goes by the others."""
    paths, load = _paths(files), cache(choice.load)
    shared = choice.dataset or _first_named(paths)
    cards = []
    for path in paths:
        dataset = choice.dataset or _first_named([path]) or shared
        try:
            source, cases = load(os.fspath(dataset) if dataset else None)
        except RailgaugeError as error:
            if dataset and not choice.dataset:
                error.add_note(f"{path} is scored against {dataset}. If it moved, give --dataset.")
            raise
        selection = Selection(source, cases, [path], None, choice.strict_replies, keep_lines)
        cards.append(_scorecard(selection, choice.cap_aware, None, Voting()))
        if not cards[-1].result["outcomes"]:
            raise RailgaugeError(f"{path}: no line has the id of a chosen case of {source.name}.")
    return cards


def narrowed(cards: Sequence[Scorecard], choice: Choice) -> Sequence[Scorecard]:
    """Runs on one dataset, less the cases that none of them was asked, as after --limit.

    Only Railgauge's own runs have a line for every case asked. Elsewhere, no line is a failure.
    """
    rows = zip(*(card.marks for card in cards), strict=True)
    asked = [row[0].case for row in rows if any(mark.excluded != "missing" for mark in row)]
    if len(asked) == len(cards[0].marks) or not all(card.runs for card in cards):
        return cards
    selections = (
        Selection(
            one.source,
            asked,
            [Path(one.result["results_file"])],
            None,
            choice.strict_replies,
            bool(one.lines),
        )
        for one in cards
    )
    return [_scorecard(one, choice.cap_aware, None, Voting()) for one in selections]


def _scorecard(
    selection: Selection, cap_aware: bool, per_rule: bool | None, voting: Voting
) -> Scorecard:
    if selection.source.task == POLICY and is_compiled(first_record(selection.paths[0])):
        return score_compiled(selection, voting)
    if voting != Voting():
        raise RailgaugeError(
            "--votes, --threshold and --sweep are for results of the policy guard."
        )
    if selection.source.task != POLICY:
        from railgauge.bench.plans import row_task

        return row_task(selection.source.task).score(selection)
    found = selection.predictions(read_record)
    scoring = Scoring(_protocol_of(found, per_rule), cap_aware, selection.strict_replies)
    return scoring.scorecard(selection.source, selection.rows, found)


def _paths(files: Files) -> list[Path]:
    names = [files] if isinstance(files, str | os.PathLike) else files
    if not (paths := [Path(name).expanduser() for name in names]):
        raise RailgaugeError("There are no files to score.")
    return paths


def _protocol_of(found: Predictions[Prediction], per_rule: bool | None) -> bool:
    kinds = {one.rule is not None for one in found.by_key.values()}
    where = ", ".join(map(str, found.paths))
    if per_rule is None and len(kinds) > 1:
        raise RailgaugeError(f"{where}: per-policy and per-rule lines cannot be scored together.")
    if per_rule is not None and kinds and per_rule not in kinds:
        raise RailgaugeError(f"{where}: no per-{'rule' if per_rule else 'policy'} lines.")
    if not kinds:
        raise RailgaugeError(f"{where}: no results to score.")
    return kinds.pop() if per_rule is None else per_rule


def _first_named(paths: Sequence[Path]) -> str | None:
    """The first dataset that these files name."""
    for path in paths:
        runs = (run_of(record) for _, record in read_journal(path, quiet=True))
        recorded = next(filter(None, runs), {}).get("dataset")
        if isinstance(recorded, dict) and recorded.get("name"):
            return str(recorded["name"])
    return None
