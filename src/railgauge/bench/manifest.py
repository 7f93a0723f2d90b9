"""The file beside a frozen suite, which says what it held and which checkers it was frozen with."""

from pathlib import Path

import msgspec
from msgspec import Struct

from railgauge.bench.datasets import STARTERS
from railgauge.errors import RailgaugeError
from railgauge.files import read_json

FORMAT = 1
HASHES = ("checker", "scanner")
"""The settings of a run that identify a checker's code, rules and weights."""


class Freeze(Struct, frozen=True):
    """One version of a checker, with one version of the suite."""

    name: str
    type: str
    hashes: dict[str, str]
    content: str
    date: str
    tuned_on: bool
    declared: bool = False
    """It joined an existing manifest, so `tuned_on` is somebody's word."""


class Manifest(Struct, frozen=True):
    format: int
    railgauge: str
    task: str
    cases: int
    content: str
    date: str
    labels: dict[str, int]
    writers: dict[str, int]
    checkers: list[Freeze]
    """Oldest first. None is ever removed."""

    def find(self, kind: str, hashes: dict[str, str]) -> Freeze | None:
        """The last word on that checker and the present content."""
        wanted = (kind, hashes, self.content)
        same = (one for one in self.checkers[::-1] if (one.type, one.hashes, one.content) == wanted)
        return next(same, None)

    def was_tuned(self, kind: str, name: str) -> bool:
        """What one version of a checker learned from the suite, the later ones keep."""
        return any(one.tuned_on and (one.type, one.name) == (kind, name) for one in self.checkers)


def suite_file(name: str | None) -> Path | None:
    """None for a bundled suite, one on the hub, and loose cases."""
    if not name or name in STARTERS.values():
        return None
    path = Path(name).expanduser()
    path = path / "benchmark.json" if path.is_dir() else path
    return path if path.is_file() else None


def manifest_path(suite: Path) -> Path:
    return suite.with_name(f"{suite.name}.manifest.json")


def read_manifest(path: Path) -> Manifest | None:
    if not path.exists():
        return None
    document = read_json(path)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise RailgaugeError(f"{path}: format {version} needs a newer Railgauge.")
    try:
        return msgspec.convert(document, Manifest)
    except msgspec.ValidationError as error:
        raise RailgaugeError(
            f"{path}: not a suite's manifest ({error})".replace("$.", "")
        ) from None
