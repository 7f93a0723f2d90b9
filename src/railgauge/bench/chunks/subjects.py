"""Functions and text classifiers, as subjects of the chunk_safety task."""

import inspect
import math
import runpy
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, is_dataclass
from numbers import Real
from pathlib import Path
from time import perf_counter
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.chunks.records import Answer, Item
from railgauge.bench.chunks.rows import read_label
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.runner import Batched, Concurrent
from railgauge.bench.engine.subjects import Opened, Subject
from railgauge.errors import RailgaugeError, describe
from railgauge.files import read_utf8
from railgauge.models.chat import Outcome
from railgauge.models.connect import open_classifier
from railgauge.rag import safety
from railgauge.rag.safety.scanner import Scanner

Check = Callable[[str], Any]


class Function(Subject):
    """Takes a text, and gives a label or something that has one. `make` is called when needed."""

    def __init__(self, name: str, make: Callable[[], Check], settings: dict[str, Any]) -> None:
        self.name = name
        self._make = make
        self._settings = settings

    def describe(self) -> dict[str, Any]:
        return {"settings": dict(self._settings)}

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        function = self._make()

        def check(items: Sequence[Item], save: Callable[[Item, Answer], None]) -> None:
            started = perf_counter()
            try:
                answer = _answer(function(items[0].row.text), started)
            except (Exception, SystemExit) as error:
                answer = Answer(Outcome.ERROR, detail=describe(error))
            save(items[0], answer)

        async def check_async(item: Item) -> Answer:
            started = perf_counter()
            try:
                return _answer(await function(item.row.text), started)
            except (Exception, SystemExit) as error:
                return Answer(Outcome.ERROR, detail=describe(error))

        if inspect.iscoroutinefunction(function):
            return nullcontext(Concurrent(check_async, batch_size))
        return nullcontext(Batched(check, 1))


def built_in_scanner() -> Function:
    folder = Path(safety.__file__).parent
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".py", ".yaml", ".npz"))
    digest = fingerprint(path.read_bytes() for path in files)[:16]
    return Function("scanner", lambda: Scanner().scan, {"type": "scanner", "checker": digest})


def engine_file(reference: str) -> Function:
    """FILE.py, or FILE.py:function."""
    file, colon, name = reference.rpartition(".py:")
    path = Path(f"{file}.py" if colon else reference).expanduser()
    settings = {"type": "engine", "checker": fingerprint([read_utf8(path)])[:16]}
    title = f"{path.stem}:{name}" if colon else path.stem
    return Function(title, lambda: _load(path, name if colon else ""), settings)


def classifier(entry: Mapping[str, Any]) -> Function:
    def make() -> Check:
        model = open_classifier(entry)

        def check(text: str) -> dict[str, Any]:
            score = model.unsafe_probability(text)
            return {"label": score >= 0.5, "score": score}

        return check

    settings = {"type": "classifier", "unsafe_label": entry.get("unsafe_label")}
    return Function(str(entry.get("name")), make, settings)


def _load(path: Path, name: str) -> Check:
    sys.path.append(str(path.parent.resolve()))
    try:
        found = runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:  # This runs the user's code.
        raise RailgaugeError(f"Cannot load {path}. {describe(error)}") from error
    own = [
        key
        for key, value in found.items()
        if inspect.isfunction(value) and value.__module__ == path.stem and key[0] != "_"
    ]
    name = name or (own[0] if len(own) == 1 and own[0] != "main" else "scan")
    if not callable(found.get(name)):
        raise RailgaugeError(f"{path} has no function {name}. Name one: --engine {path}:FUNCTION")
    function: Check = found[name]
    return function


def _answer(given: Any, started: float) -> Answer:
    seconds = perf_counter() - started

    def field(name: str, default: Any) -> Any:
        return (
            given.get(name, default)
            if isinstance(given, Mapping)
            else getattr(given, name, default)
        )

    try:
        label = read_label(field("label", given))
    except ValueError as error:
        return Answer(Outcome.PARSE_FAILED, detail=str(error))
    score = field("score", None)
    return Answer(
        label=label,
        score=float(score) if isinstance(score, Real) and math.isfinite(score) else None,
        findings=[_finding(one) for one in field("findings", None) or ()],
        covered=bool(field("covered", True)),
        seconds=seconds,
    )


def _finding(given: Any) -> dict[str, Any]:
    if is_dataclass(given) and not isinstance(given, type):
        return asdict(given)
    return dict(given) if isinstance(given, Mapping) else {"evidence": str(given)}
