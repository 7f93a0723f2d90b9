"""Loads a policy benchmark from a file, the package or the Hugging Face hub."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.policy.cases import Case, check_cases
from railgauge.errors import RailgaugeError, describe
from railgauge.files import read_json
from railgauge.keys import read_key
from railgauge.notices import notice

OFFICIAL = "ByteDance/SafePyramid"
STARTER = "starter"
_HUB_ID = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::(.+\.json))?")

Location = str | os.PathLike[str]


@dataclass(frozen=True)
class Source:
    """A whole dataset, before any filter. Cases that a caller put together have no name."""

    name: str | None
    raw: list[Any]
    cases: list[Case]

    @cached_property
    def description(self) -> dict[str, Any]:
        return {"name": self.name, "hash": fingerprint(self.raw), "cases": len(self.raw)}


class CaseList(list[dict[str, Any]]):
    """A list of cases that remembers its dataset, so that a journal can name it."""

    source: Source


class Benchmark(NamedTuple):
    metadata: dict[str, Any]
    cases: list[dict[str, Any]]


def load_benchmark(
    dataset: Location | None = None,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
) -> Benchmark:
    """Load a file, a folder with benchmark.json, a hub id, or "starter"; by default SafePyramid.

    The filters apply in the order level, start_idx, limit.
    """
    if start_idx < 0 or (limit is not None and limit < 0):
        raise RailgaugeError("--start-idx and --limit cannot be negative.")
    name = os.fspath(dataset or OFFICIAL)
    path = _locate(name)
    document = read_json(path)
    metadata: dict[str, Any] = {}
    raw = document
    if isinstance(document, dict):
        metadata, raw = document.get("metadata") or {}, document.get("data")
    if not isinstance(raw, list):
        raise RailgaugeError(f'{path}: expected a list of cases, or {{"data": [cases]}}.')
    source = Source(name, raw, check_cases(raw, str(path)))
    wanted = level.strip().upper() if level else "ALL"
    levels = {case.level for case in source.cases}
    if wanted not in {*levels, "ALL"}:
        raise RailgaugeError(f"{name} has no level {level}. It has: {', '.join(sorted(levels))}.")
    pairs = zip(raw, source.cases, strict=True)
    chosen = [{**one, "id": case.id} for one, case in pairs if wanted in (case.level, "ALL")]
    cases = CaseList(chosen[start_idx:][:limit])
    cases.source = source
    return Benchmark(metadata, cases)


def resolve(cases: Iterable[Mapping[str, Any]]) -> tuple[Source, list[Case]]:
    """Check the cases that a caller passed, and find the dataset that they came from."""
    if isinstance(cases, Benchmark):
        cases = cases.cases
    if isinstance(cases, str | os.PathLike):
        raise RailgaugeError("Pass a list of cases, such as load_benchmark(path).cases.")
    raw = list(cases)
    if not raw:
        raise RailgaugeError("There are no cases to run. Check --level, --start-idx and --limit.")
    checked = check_cases(raw, "cases")
    source = cases.source if isinstance(cases, CaseList) else Source(None, raw, checked)
    return source, checked


def _locate(name: str) -> Path:
    path = Path(name).expanduser()
    if name == STARTER:
        return Path(__file__).with_name("starter.json")
    if path.is_dir():
        return path / "benchmark.json"
    hub_id = _HUB_ID.fullmatch(name)
    if path.exists() or not hub_id or re.search(r"\.(jsonl?|csv|ya?ml|gz|parquet)$", hub_id[1]):
        return path
    if hub_id[1] != OFFICIAL:
        notice(f"There is no file {name}, so it is taken as a dataset on the Hugging Face hub.")
    return _download(hub_id[1], hub_id[2] or "benchmark.json")


def _download(repository: str, filename: str) -> Path:
    from huggingface_hub import hf_hub_download

    token = read_key("HF_TOKEN") or None
    try:
        return Path(hf_hub_download(repository, filename, repo_type="dataset", token=token))
    except Exception as error:  # The hub's and the transport's errors share no base class.
        reason = describe(error).splitlines()[0][:200]
        raise RailgaugeError(
            f"Cannot fetch {filename} of the dataset {repository} ({reason}). "
            f"Give a file with --dataset PATH, or try --dataset {STARTER}."
        ) from error
