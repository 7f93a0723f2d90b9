"""A validated suite on disk: the lean file, and beside it every case with what was said of it.

Both hold the same cases as `data`, so either can be run. The rest are under `set_aside`.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct

from railgauge.authoring.storage import Row, output_path, write_json, write_suite
from railgauge.errors import RailgaugeError
from railgauge.files import read_json

FORMAT = 1
_ENDING = "_with_evidence.json"


class Validation(Struct):
    position: int
    """In the suite that was validated."""
    outcome: str
    status: Literal["kept", "queued", "dropped"]
    faults: list[str]
    disputed: list[str]
    votes: list[dict[str, Any]]
    review: str | None = None


@dataclass
class Entry:
    row: Row
    validation: Validation


class _Document(Struct):
    lean: str
    metadata: dict[str, Any]
    agreement: dict[str, Any]
    data: list[Row]
    set_aside: list[Row]


@dataclass
class Validated:
    lean: Path
    metadata: dict[str, Any]
    agreement: dict[str, Any]
    entries: list[Entry]

    @classmethod
    def read(cls, given: Path) -> Self:
        """From the path of either file."""
        path = given if given.name.endswith(_ENDING) else evidence_path(given)
        if not path.is_file():
            raise RailgaugeError(
                f"There is no {path}. Give the file that railgauge suite validate wrote."
            )
        content = read_json(path)
        if isinstance(content, dict) and content.get("format") != FORMAT:
            problem = "needs a newer Railgauge" if "format" in content else "is not validate's"
            raise RailgaugeError(f"{path} {problem}.")
        try:
            found = msgspec.convert(content, _Document)
            entries = [
                Entry(row, msgspec.convert(row.pop("validation", None), Validation))
                for row in found.data + found.set_aside
            ]
        except msgspec.ValidationError as error:
            raise RailgaugeError(f"{path}: not as validate wrote it ({error})") from None
        entries.sort(key=lambda entry: entry.validation.position)
        # The two may have been renamed, so only the form is taken from the file.
        lean = path.with_name(path.name.removesuffix(_ENDING) + Path(found.lean).suffix)
        return cls(output_path(lean), found.metadata, found.agreement, entries)

    @property
    def kept(self) -> list[Row]:
        return [entry.row for entry in self.entries if entry.validation.status == "kept"]

    def write(self) -> None:
        parts: dict[str, list[Row]] = {"data": [], "set_aside": []}
        for entry in self.entries:
            part = parts["data" if entry.validation.status == "kept" else "set_aside"]
            part.append({**entry.row, "validation": msgspec.to_builtins(entry.validation)})
        head = {"format": FORMAT, "lean": self.lean.name, "metadata": self.metadata}
        write_suite(self.lean, self.metadata, self.kept)
        write_json(evidence_path(self.lean), {**head, "agreement": self.agreement, **parts})

    def summary(self) -> dict[str, Any]:
        statuses = Counter(entry.validation.status for entry in self.entries)
        return {
            "output": str(self.lean),
            "evidence": str(evidence_path(self.lean)),
            **{status: statuses[status] for status in ("kept", "queued", "dropped")},
            "reviewed": sum(bool(entry.validation.review) for entry in self.entries),
        }


def evidence_path(lean: Path) -> Path:
    return lean.with_name(lean.stem + _ENDING)
