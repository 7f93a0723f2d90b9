"""A Python function as a subject: built in, passed by a caller, or in an --engine file."""

import inspect
import runpy
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from types import ModuleType
from typing import Any

from anyio.from_thread import BlockingPortal

from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.runner import Batched, Concurrent
from railgauge.bench.engine.subjects import Opened, Subject
from railgauge.errors import RailgaugeError, describe
from railgauge.files import read_utf8


@dataclass(frozen=True)
class Calling:
    """How a task calls a function on a work item, and reads what comes back."""

    name: str
    """Of an engine file's function, unless it has only one."""
    arguments: Callable[[Any], tuple[Any, ...]]
    read: Callable[[Any, float], Any]
    """Takes what the function gave, and the seconds that it took."""
    failed: Callable[[str], Any]


class Function(Subject):
    """`make` is called only when there is work to do."""

    def __init__(
        self,
        name: str,
        make: Callable[[], Callable[..., Any]],
        settings: dict[str, Any],
        calling: Calling,
    ) -> None:
        self.name = name
        self._make = make
        self._settings = settings
        self._calling = calling

    def describe(self) -> dict[str, Any]:
        return {"settings": dict(self._settings)}

    def open(self, portal: BlockingPortal, batch_size: int) -> Opened:
        function, calling = self._make(), self._calling

        def check(items: Sequence[Any], save: Callable[[Any, Any], None]) -> None:
            started = perf_counter()
            try:
                given = function(*calling.arguments(items[0]))
                answer = calling.read(given, perf_counter() - started)
            except (Exception, SystemExit) as error:
                answer = calling.failed(describe(error))
            save(items[0], answer)

        async def check_async(item: Any) -> Any:
            started = perf_counter()
            try:
                given = await function(*calling.arguments(item))
                return calling.read(given, perf_counter() - started)
            except (Exception, SystemExit) as error:
                return calling.failed(describe(error))

        if inspect.iscoroutinefunction(function):
            return nullcontext(Concurrent(check_async, batch_size))
        return nullcontext(Batched(check, 1))


def given_function(model: Any, calling: Calling) -> Function | None:
    """A function, or an object with a method of the task's name."""
    if not callable(function := getattr(model, calling.name, model)):
        return None
    name = getattr(model, "__name__", type(model).__name__)
    return Function(name, lambda: function, {"type": "function"}, calling)


def engine_file(reference: str, calling: Calling) -> Function:
    """FILE.py, or FILE.py:function."""
    file, colon, name = reference.rpartition(".py:")
    path = Path(f"{file}.py" if colon else reference).expanduser()
    settings = {"type": "engine", "checker": fingerprint([read_utf8(path)])[:16]}
    title = f"{path.stem}:{name}" if colon else path.stem
    return Function(title, lambda: _load(path, name if colon else "", calling), settings, calling)


def checker_hash(package: ModuleType) -> str:
    """Of a built-in checker's code, rules and weights."""
    folder = Path(package.__path__[0])
    suffixes = (".py", ".yaml", ".txt", ".npz")
    files = sorted(path for path in folder.rglob("*") if path.suffix in suffixes)
    return fingerprint(path.read_bytes() for path in files)[:16]


def field_of(given: Any, name: str, default: Any = None) -> Any:
    return given.get(name, default) if isinstance(given, Mapping) else getattr(given, name, default)


def _load(path: Path, name: str, calling: Calling) -> Callable[..., Any]:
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
    name = name or (own[0] if len(own) == 1 and own[0] != "main" else calling.name)
    if not callable(found.get(name)):
        raise RailgaugeError(f"{path} has no function {name}. Name one: --engine {path}:FUNCTION")
    function: Callable[..., Any] = found[name]
    return function
