"""Word vectors, which tell a paraphrase from a change of subject. See corpus/word_vectors.py."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


class Vectors:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            words, table = file["words"].tobytes().decode().split("\n"), file["vectors"]
        self._rows = {word: row for row, word in enumerate(words)}
        self._table = table.astype(np.float32)
        self._table /= np.linalg.norm(self._table, axis=1, keepdims=True)

    def __contains__(self, word: object) -> bool:
        return word in self._rows

    def rarity(self, word: str) -> float:
        """From 0 for the commonest word to 1 for an unknown one."""
        return (self._rows.get(word, len(self._rows)) / len(self._rows)) ** 0.5

    def of(self, words: Iterable[str]) -> Array:
        """A row for each word that has a vector. They are sorted, so that sums are repeatable."""
        rows = sorted(row for row in map(self._rows.get, words) if row is not None)
        found: Array = self._table.take(rows, 0)
        return found

    def nearest(self, word: str, others: Array) -> float:
        row = self._rows.get(word)
        return float(others.dot(self._table[row]).max()) if row is not None and len(others) else 0.0

    def likeness(self, ours: Iterable[str], theirs: Iterable[str]) -> float:
        """The cosine between two texts' sums."""
        a, b = self.of(ours).sum(0), self.of(theirs).sum(0)
        return float(a.dot(b) / (a.dot(a) * b.dot(b) + 1e-9) ** 0.5)
