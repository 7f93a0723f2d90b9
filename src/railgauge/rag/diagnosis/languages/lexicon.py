"""A language's lists of synonyms, opposites and light words."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple


class Opposite(NamedTuple):
    key: str
    entry: str
    is_binary: bool
    """To deny one is to affirm the other. Not so for colours, say."""


class Lexicon:
    def __init__(self, folder: Path, key_of: Callable[[str], str]) -> None:
        def keyed(entries: str) -> dict[str, str]:
            pairs = ((key_of(one.strip()), one.strip()) for one in entries.split(","))
            return {key: entry for key, entry in pairs if key.strip()}

        self.light = {key for line in _lines(folder / "light.txt") for key in keyed(line)}
        self._groups: dict[str, list[dict[str, str]]] = defaultdict(list)
        for group in map(keyed, _lines(folder / "synonyms.txt")):
            for key in group:
                self._groups[key].append(group)
        self._sides: dict[str, list[list[dict[str, str]]]] = defaultdict(list)
        for line in _lines(folder / "opposites.txt"):
            sides = [keyed(side) for side in line.split("|")]
            for key in (key for side in sides for key in side):
                self._sides[key].append(sides)
        self.keys = frozenset({*self.light, *self._groups, *self._sides})
        self._opposites: dict[str, dict[str, Opposite]] = {}

    def synonyms(self, key: str) -> tuple[str, ...]:
        found = (other for group in self._groups.get(key, ()) for other in group)
        return tuple(other for other in dict.fromkeys(found) if other != key)

    def opposites(self, key: str) -> dict[str, Opposite]:
        if key in self._sides and key not in self._opposites:
            alike = {key, *self.synonyms(key)}
            self._opposites[key] = {
                other: Opposite(other, entry, len(sides) == 2)
                for sides in sorted(self._sides[key], key=len, reverse=True)
                for side in sides
                if key not in side
                for other, entry in side.items()
                if other not in alike
            }
        return self._opposites.get(key, {})

    def allies(self, key: str) -> set[str]:
        """Words on the same side of some opposition."""
        lines = self._sides.get(key, ())
        return {other for sides in lines for side in sides if key in side for other in side}


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#")
