"""Loads a benchmark from a file, the package or the Hugging Face hub, and tells its task."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.bench.chunks.rows import check_rows, fill_in
from railgauge.bench.diagnosis.rows import check_exchanges
from railgauge.bench.engine.source import Origin, Source
from railgauge.bench.policy.cases import check_cases
from railgauge.bench.suite_files import Contents, read_suite
from railgauge.errors import RailgaugeError, describe, missing_extra
from railgauge.keys import read_key
from railgauge.notices import notice
from railgauge.rag.diagnosis.fields import CHUNKS

SAFEPYRAMID, SIEVE = "ByteDance/SafePyramid", "NagaYu/sieve-eval"
STARTER, STARTER_CHUNKS, STARTER_DIAGNOSIS = "starter", "starter-chunks", "starter-diagnosis"
POLICY, CHUNK_SAFETY, DIAGNOSIS = "policy", "chunk_safety", "rag_diagnosis"
STARTERS = {POLICY: STARTER, CHUNK_SAFETY: STARTER_CHUNKS, DIAGNOSIS: STARTER_DIAGNOSIS}
_BUNDLED = {
    STARTER: "policy/starter.json",
    STARTER_CHUNKS: "chunks/starter.jsonl",
    STARTER_DIAGNOSIS: "diagnosis/starter.jsonl",
}
_CHECKS: dict[str, Callable[[Sequence[Any], Origin], list[Any]]] = {
    POLICY: check_cases,
    CHUNK_SAFETY: check_rows,
    DIAGNOSIS: check_exchanges,
}
_FILE = r".+\.(?i:jsonl?|ndjson|parquet|[ct]sv|gz|ya?ml|xlsx|txt)"
_HUB_ID = re.compile(rf"(\w[\w.-]*/\w[\w.-]*)(?::({_FILE}))?")

Location = str | os.PathLike[str]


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
    *,
    split: str | None = None,
    task: str | None = None,
) -> Benchmark:
    """Load a file, a folder with benchmark.json, a hub id or a bundled suite.

    The default is SafePyramid. The filters apply in the order level, start_idx, limit. `split` is
    for NagaYu/sieve-eval, and so is `task`, as that has two; other datasets must be of that task.
    """
    metadata, source, positions = _load(dataset, level, limit, start_idx, split, task)
    cases = CaseList({**source.raw[at], "id": source.cases[at].id} for at in positions)
    cases.source = source
    return Benchmark(metadata, cases)


def load_checked(
    dataset: Location | None = None,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
    *,
    split: str | None = None,
    task: str | None = None,
) -> tuple[Source, list[Any]]:
    """As `resolve(load_benchmark(...))`, which checks twice, as the rows may be edited."""
    _, source, positions = _load(dataset, level, limit, start_idx, split, task)
    if not positions:
        raise _no_cases(source)
    return source, [source.cases[at] for at in positions]


def _load(
    dataset: Location | None,
    level: str | None,
    limit: int | None,
    start_idx: int,
    split: str | None,
    task: str | None,
) -> tuple[dict[str, Any], Source, list[int]]:
    if start_idx < 0 or (limit is not None and limit < 0):
        raise RailgaugeError("--start-idx and --limit cannot be negative.")
    if task and task not in STARTERS:
        raise RailgaugeError(f"There is no task {task}. There are: {', '.join(STARTERS)}.")
    name = os.fspath(dataset or (SAFEPYRAMID if task in (None, POLICY) else STARTERS[str(task)]))
    if name.partition(":")[0] == SIEVE:
        name = _sieve_name(name, split, task)
    elif split:
        raise RailgaugeError(f"--split is for {SIEVE}. {name} has no splits.")
    metadata, raw, lines = _read(name)
    found = task_of(raw, name)
    if task not in (None, found):
        raise RailgaugeError(f"{name} is for {found}, not {task}.")
    source = Source(found, name, raw, _CHECKS[found](raw, Origin(name, lines)))
    wanted = level.strip().upper() if level else "ALL"
    levels = [getattr(case, "level", "ALL") for case in source.cases]
    if wanted not in {*levels, "ALL"}:
        raise RailgaugeError(
            f"{name} has no level {level}. It has: {', '.join(sorted({*levels}))}."
        )
    chosen = [position for position, own in enumerate(levels) if wanted in (own, "ALL")]
    return metadata, source, chosen[start_idx:][:limit]


def resolve(cases: Iterable[Mapping[str, Any]]) -> tuple[Source, list[Any]]:
    """Check the cases that a caller passed, and find the dataset that they came from."""
    if isinstance(cases, Benchmark):
        cases = cases.cases
    if isinstance(cases, str | os.PathLike):
        raise RailgaugeError("Pass a list of cases, such as load_benchmark(path).cases.")
    raw = list(cases)
    if not raw:
        raise _no_cases(getattr(cases, "source", None))
    task = task_of(raw)
    checked = _CHECKS[task](raw, Origin("cases"))
    source = cases.source if isinstance(cases, CaseList) else Source(task, None, raw, checked)
    return source, checked


def _no_cases(source: Source | None) -> RailgaugeError:
    if source and not source.raw:
        return RailgaugeError(f"{source.name} has no cases.")
    return RailgaugeError("There are no cases to run. Check --level, --start-idx and --limit.")


def task_of(rows: Sequence[Any], where: str = "cases") -> str:
    fields = rows[0].keys() if rows and isinstance(rows[0], Mapping) else set()
    if fields & {"conversation", "policy"} or not fields:
        return POLICY
    if fields & {"chunks", "expected_verdict"} or ("text" not in fields and fields & {*CHUNKS}):
        return DIAGNOSIS
    if fields & {"text", "label"}:
        return CHUNK_SAFETY
    raise RailgaugeError(
        f"{where}: rows need `conversation` and `policy`, `text` and `label`, or `query` and "
        f"`chunks`. The first has: {', '.join(map(str, fields))}."
    )


def implied_task(entry: Mapping[str, Any]) -> str | None:
    """For a config entry that cannot serve the policy task, the task that it is likeliest for."""
    if entry.get("name") == "auditor":
        return DIAGNOSIS
    is_for_chunks = entry.get("type") in ("engine", "classifier") or entry.get("name") == "scanner"
    return CHUNK_SAFETY if is_for_chunks else None


def _sieve_name(name: str, split: str | None, task: str | None) -> str:
    """ID:SPLIT for chunks, and ID:rag_diagnosis:SPLIT, so that a journal can name either."""
    parts = name.split(":")[1:]
    task = next((part for part in parts if part in STARTERS), task)
    split = split or next((part for part in parts if part and part not in STARTERS), "dev")
    return f"{SIEVE}:{DIAGNOSIS}:{split}" if task == DIAGNOSIS else f"{SIEVE}:{split}"


def _read(name: str) -> Contents:
    if name.startswith(f"{SIEVE}:"):
        task = DIAGNOSIS if DIAGNOSIS in name else CHUNK_SAFETY
        return Contents({}, _read_sieve(task, name.split(":")[-1]))
    contents = read_suite(_locate(name))
    return contents._replace(rows=fill_in(contents.rows)) if name == STARTER_CHUNKS else contents


def _read_sieve(task: str, split: str) -> list[Any]:
    try:
        import datasets
    except ImportError as error:
        raise missing_extra("data", error) from None
    read_key("HF_TOKEN")
    try:
        return list(datasets.load_dataset(SIEVE, task, split=split))
    except Exception as error:
        raise _unfetched(f"the split {split} of {SIEVE}", error, STARTERS[task]) from error


def _locate(name: str) -> Path:
    path = Path(name).expanduser()
    if name in _BUNDLED:
        return Path(__file__).parent / _BUNDLED[name]
    if path.is_dir():
        return path / "benchmark.json"
    hub_id = _HUB_ID.fullmatch(name)
    if path.exists() or not hub_id or re.fullmatch(_FILE, hub_id[1]):
        return path
    if hub_id[1] != SAFEPYRAMID:
        notice(f"There is no file {name}, so it is taken as a dataset on the Hugging Face hub.")
    return _download(hub_id[1], hub_id[2] or "benchmark.json")


def _download(repository: str, filename: str) -> Path:
    from huggingface_hub import hf_hub_download

    token = read_key("HF_TOKEN") or None
    try:
        return Path(hf_hub_download(repository, filename, repo_type="dataset", token=token))
    except Exception as error:
        raise _unfetched(f"{filename} of the dataset {repository}", error, STARTER) from error


def _unfetched(what: str, error: Exception, instead: str) -> RailgaugeError:
    """The hub's and the transport's errors share no base class, so any exception comes here."""
    reason = describe(error).splitlines()[0][:200]
    return RailgaugeError(
        f"Cannot fetch {what} ({reason}). "
        f"Give a file with --dataset PATH, or try --dataset {instead}."
    )
