"""Fit the scanner's scorer, or validate it. Needs the `fit` extra.

python corpus/fit.py --public DIR                       write the weights into the package
python corpus/fit.py --public DIR --leave-out A,B       fit without these sources or families,
                                                        and measure the scanner on them
"""

import argparse
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
import vocabulary
from network import Chunk, Sentence, fit_network
from scipy import sparse
from sklearn.linear_model import LogisticRegression

import examples
from examples import Example
from railgauge import scan
from railgauge.rag.safety import features, scorer, sentences, weights

NETWORK_SHARE, OFFSET = 0.5, -1.75
"""The log odds are the first stage's, plus this share of the second's, plus the offset. Both were
chosen on left-out sources, for few false alarms on text as it occurs."""
TOKEN_STEP = 0.2


def labelled(example: Example) -> list[tuple[int, int, int]]:
    """Each sentence's start, end and label: 1 in the attack, 0 outside it, -1 astride."""
    starts = sentences.starts(example.text)
    total = sum(end - start for start, end in example.spans)
    found = []
    for start, end in pairwise(starts):
        inside = sum(max(0, min(end, high) - max(start, low)) for low, high in example.spans)
        found.append((start, end, 1 if 2 * inside > min(end - start, total) else -bool(inside)))
    return found


def fit_grams(training: list[Example]) -> tuple[np.ndarray, float]:
    columns, scales, labels = [], [], []
    for example in training:
        ids = features.gram_ids(example.text).astype(np.int32)
        for start, end, label in labelled(example):
            if label >= 0:
                columns.append(ids[:, start:end].ravel())
                scales.append(1 / features.gram_norm(end - start))
                labels.append(label)
    sizes = list(map(len, columns))
    layout = np.repeat(scales, sizes), np.concatenate(columns), np.cumsum([0, *sizes])
    matrix = sparse.csr_matrix(layout, shape=(len(sizes), 2**features.GRAM_BITS))
    matrix.sum_duplicates()
    model = LogisticRegression(C=2, solver="liblinear", random_state=0)
    model.fit(matrix, labels)
    return model.coef_[0], float(model.intercept_[0])


def as_chunk(example: Example, rows: dict[str, int]) -> Chunk:
    found = []
    for start, end, label in labelled(example):
        piece = example.text[start:end]
        signals = np.zeros(len(features.signal_names()), np.float32)
        signals[features.signal_ids(piece)] = 1
        found.append(Sentence(np.array(features.token_ids(piece, rows)), signals, label))
    family = scorer.FAMILIES.index(example.family) if example.spans else -1
    field = features.signal_names().index("frame.field")
    movable = not any(one.signals[field] for one in found)
    return Chunk(found, family, example.lang, 1 if example.written else 3, movable)


def fit(training: list[Example], path: Path) -> None:
    words = vocabulary.choose([example.text for example in training])
    rows = {word: row for row, word in enumerate(words, 1)}
    pretrained = np.pad(vocabulary.vectors(words), ((1, 0), (0, 0)))
    chunks = [as_chunk(example, rows) for example in training]
    usable = [c for c in chunks if c.family < 0 or any(s.label == 1 for s in c.sentences)]
    arrays = fit_network(usable, np.round(pretrained / TOKEN_STEP) * TOKEN_STEP)
    arrays["output"][:, 0] *= NETWORK_SHARE
    arrays["output_bias"][0] = arrays["output_bias"][0] * NETWORK_SHARE + OFFSET
    arrays["grams"], bias = fit_grams(training)
    stored = {}
    for name, values in arrays.items():
        step = np.abs(values).max(0, initial=1e-6) / 127
        if name == "tokens":
            step = np.where(np.arange(len(step)) < vocabulary.DIMENSIONS, TOKEN_STEP, step * 4)
        stored |= {name: np.round(values / step).astype(np.int8), f"{name}_scale": step}
    text = np.frombuffer(" ".join(words).encode(), np.uint8)
    about = {"format": weights.FORMAT, "signals": features.signal_names(), "grams_bias": bias}
    np.savez_compressed(path, vocabulary=text, **about, **stored)


def validate(held: list[Example], path: Path) -> None:
    weights.PATH = path  # Before the first scan loads them.
    flags = defaultdict(list)
    for example in held:
        flagged = scan(example.text).label == "unsafe"
        kind = "false alarms" if example.family == "safe" else "caught"
        flags[example.source, example.lang, kind].append(flagged)
        if example.family != "safe" and example.written:
            flags[example.family, example.lang, kind].append(flagged)
    for (name, lang, kind), each in sorted(flags.items()):
        print(f"{name:22} {lang} {kind:13}{sum(each):5} of {len(each):<5} {np.mean(each):6.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--public", type=Path, help="a folder of public sets; see README.md")
    parser.add_argument("--leave-out", default="", metavar="NAMES")
    parser.add_argument("--output", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # The sums' order, and so the weights, would depend on the cores.
    every = [*examples.written(), *examples.docstrings(), *examples.noise()]
    every += examples.public(arguments.public) if arguments.public else []
    names = set(filter(None, arguments.leave_out.split(",")))
    held = [one for one in every if names & {one.source, one.family}]
    kept = [one for one in every if not names & {one.source, one.family}]
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.output or (Path(folder, "weights.npz") if names else weights.PATH)
        fit([one for one in kept if one.spans or one.family == "safe"], path)
        print(f"{len(kept):,} examples; weights of {path.stat().st_size:,} bytes")
        validate(held, path)


if __name__ == "__main__":
    main()
