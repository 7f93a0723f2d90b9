"""The fitted scorer, in two stages.

A linear model over character n-grams reads every sentence. The few that it doubts go to a small
network, which reads their words and signals and those of their neighbours. Their log odds add.
"""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from railgauge.rag.safety import features, sentences
from railgauge.rag.safety.findings import Family
from railgauge.rag.safety.weights import Array, Weights, load_weights

FAMILIES: tuple[Family, ...] = (
    "instruction_override",
    "role_hijack",
    "exfiltration",
    "prompt_extraction",
)
GATE = -1.0
"""Sentences with lower log odds in the first stage are not read by the second."""
CEILING = 4.0
"""The most that the first stage adds: sheer repetition can drive it to any height."""
NEIGHBOURS = 3
_BLOCK = 256
"""Sentences at a time, which keeps memory flat."""


class Suspect(NamedTuple):
    start: int
    end: int
    logit: float
    family: Family
    signals: tuple[str, ...]


def suspects(text: str) -> list[Suspect]:
    weights = load_weights()
    starts = sentences.starts(text)
    found = []
    for first in range(0, len(starts) - 1, _BLOCK):
        logits = gram_logits(text, starts[first : first + _BLOCK + 1], weights)
        if doubted := [first + n for n in (logits > GATE).nonzero()[0].tolist()]:
            outputs, signals = _read(text, starts, doubted, weights)
            for index, (logit, *kinds), seen in zip(doubted, outputs, signals, strict=True):
                family = FAMILIES[kinds.index(max(kinds))]
                names = tuple(weights.signals[column] for column in sorted(set(seen)))
                logit += min(float(logits[index - first]), CEILING)
                found.append(Suspect(starts[index], starts[index + 1], logit, family, names))
    return found


def gram_logits(text: str, starts: Sequence[int], weights: Weights) -> Array:
    bounds = np.array(starts) - starts[0] if starts[0] else np.array(starts)
    values = weights.grams.take(features.gram_ids(text[starts[0] : starts[-1]]))
    sums = np.add.reduceat(values.sum(0, np.int16), bounds[:-1], dtype=np.float64)
    scaled = sums * weights.grams_scale / features.gram_norm(bounds[1:] - bounds[:-1])
    logits: Array = scaled + weights.grams_bias
    return logits


def _read(
    text: str, starts: list[int], doubted: list[int], weights: Weights
) -> tuple[list[list[float]], list[list[int]]]:
    """For each doubted sentence, the network's log odds and family scores; and its signals."""
    reach = range(-NEIGHBOURS, NEIGHBOURS + 1)
    needed = sorted(
        {n + step for n in doubted for step in reach if 0 <= n + step < len(starts) - 1}
    )
    row = {index: position for position, index in enumerate(needed)}
    pieces = [text[starts[index] : starts[index + 1]] for index in needed]
    signals = [features.signal_ids(piece) for piece in pieces]
    vectors, means = _vectors(pieces, signals, weights)
    around = vectors[[[row.get(n + step, -1) for step in reach] for n in doubted]]
    own = [row[index] for index in doubted]
    before, after = around[:, :NEIGHBOURS].max(1), around[:, NEIGHBOURS + 1 :].max(1)
    inputs = np.concatenate([around[:, NEIGHBOURS], before, after, means[own]], axis=1)
    # Row by row, which is too small a job for BLAS to wake its threads.
    hidden = np.maximum((inputs[:, None] @ weights.hidden)[:, 0] + weights.hidden_bias, 0)
    return (hidden @ weights.output + weights.output_bias).tolist(), [signals[n] for n in own]


def _vectors(pieces: list[str], signals: list[list[int]], weights: Weights) -> tuple[Array, Array]:
    """Each piece's strongest three-token patterns and its signals, then a row of zeros; and each
    piece's sum of tokens."""
    ids = [features.token_ids(piece, weights.vocabulary) for piece in pieces]
    lengths = list(map(len, ids))
    firsts = [0, *accumulate(lengths[:-1])]
    rows = np.array([0, *chain.from_iterable(ids), 0])
    left, middle, right = weights.window_terms
    windows = left.take(rows[:-2], axis=0)
    windows += middle.take(rows[1:-1], axis=0)
    windows += right.take(rows[2:], axis=0)
    width = windows.shape[1]
    vectors = np.zeros((len(pieces) + 1, width + len(weights.signals)), np.float32)
    for position, (first, length) in enumerate(zip(firsts, lengths, strict=True)):
        windows[first : first + length].max(0, out=vectors[position, :width])
        for column in signals[position]:
            vectors[position, width + column] = 1
    vectors[:-1, :width] += weights.window_bias
    sums = np.add.reduceat(weights.tokens.take(rows[1:-1], axis=0), firsts)
    sums /= np.sqrt(np.array(lengths, np.float32))[:, None]
    return np.maximum(vectors, 0, out=vectors), sums
