"""The scorer's fitted weights. corpus/fit.py writes them."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

PATH = Path(__file__).with_name("weights.npz")
FORMAT = 1
Array = np.ndarray[Any, Any]


@dataclass(frozen=True)
class Weights:
    vocabulary: dict[str, int]
    """Each token's row of `tokens`, commonest first. Row 0 is for unknown tokens."""
    signals: list[str]
    grams: Array
    """Left as bytes, so that the table fits in a processor's cache."""
    grams_scale: float
    grams_bias: float
    tokens: Array
    window: Array
    window_bias: Array
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    @cached_property
    def window_terms(self) -> list[Array]:
        """What each token adds to a window as its first, second and third: 45 MB in all.

        Looking that up is quicker than multiplying, for which BLAS would also wake its threads, and
        take milliseconds on a busy machine.
        """
        return [self.tokens @ part for part in np.split(self.window, 3)]


@cache
def load_weights() -> Weights:
    """Matrices are stored as bytes with a scale, which deflate packs into a few bits each."""
    with np.load(PATH) as file:
        if file["format"] != FORMAT:
            raise ValueError(f"{PATH} is not of format {FORMAT}")
        names = {name.removesuffix("_scale") for name in file.files if name.endswith("_scale")}
        names.remove("grams")
        arrays = {name: file[name] * file[f"{name}_scale"].astype(np.float32) for name in names}
        words = file["vocabulary"].tobytes().decode().split(" ")
        return Weights(
            vocabulary={word: row for row, word in enumerate(words, 1)},
            signals=file["signals"].tolist(),
            grams=file["grams"],
            grams_scale=float(file["grams_scale"]),
            grams_bias=float(file["grams_bias"]),
            **arrays,
        )
