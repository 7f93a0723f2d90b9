"""Weighs a check's features, with one small network for each kind of check.

corpus/fit_auditor.py writes the weights.
"""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

PATH = Path(__file__).with_name("weights.npz")
FORMAT = 1
Features = dict[str, float]
Array = np.ndarray[Any, Any]


class Network(NamedTuple):
    rows: dict[str, int]
    hidden: Array
    """A row for each feature, and a last one for the bias."""
    output: Array
    """A weight for each hidden unit, and a last one for the bias."""


def chance(kind: str, features: Mapping[str, float]) -> float:
    """From 0 to 1, and above a half when the check fails. Unknown features have no weight."""
    rows, hidden, output = _networks(PATH)[kind]
    known = [name for name in features if name in rows]
    sums = np.dot(
        [features[name] for name in known], hidden.take([rows[name] for name in known], 0)
    )
    odds = float(np.maximum(sums + hidden[-1], 0).dot(output[:-1]) + output[-1])
    return 0.5 + math.tanh(odds / 2) / 2


@cache
def _networks(path: Path) -> dict[str, Network]:
    with np.load(path) as file:
        if file["format"] != FORMAT:
            raise ValueError(f"{path} is not of format {FORMAT}")
        return {
            kind: Network(
                {name: row for row, name in enumerate(file[f"{kind}_features"].tolist())},
                file[f"{kind}_hidden"].astype(float),
                file[f"{kind}_output"].astype(float),
            )
            for kind in file["kinds"].tolist()
        }
