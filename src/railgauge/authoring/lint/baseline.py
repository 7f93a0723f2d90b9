"""How well a few tokens predict a yes-or-no label, on examples that were not fitted on."""

import math
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from railgauge.bench.engine.calibration import auroc

FOLDS = 10


class Example(NamedTuple):
    tokens: Collection[str]
    label: bool
    group: str
    """A group's examples are related, so none is predicted from another."""


def cross_validated_auroc(examples: Sequence[Example]) -> float:
    """Of naive Bayes. It needs both labels."""
    folds = [zlib.crc32(one.group.encode(errors="replace")) % FOLDS for one in examples]
    seen = {(fold, label): Counter[str]() for fold in range(FOLDS) for label in (False, True)}
    for fold, one in zip(folds, examples, strict=True):
        seen[fold, one.label].update({*one.tokens, ""})  # The empty token counts the examples.
    total = {
        label: sum((seen[fold, label] for fold in range(FOLDS)), Counter[str]())
        for label in (False, True)
    }

    def weight(token: str, fold: int) -> float:
        """The log odds, pulled toward the overall odds while the token is rare."""
        yes, no = (total[one][token] - seen[fold, one][token] for one in (True, False))
        all_yes, all_no = (total[one][""] - seen[fold, one][""] + 1 for one in (True, False))
        everything = all_yes + all_no
        return math.log((yes * everything / all_yes + 4) / (no * everything / all_no + 4))

    scored = [
        (math.fsum(weight(token, fold) for token in one.tokens), one.label)
        for fold, one in zip(folds, examples, strict=True)
    ]
    area = auroc(scored)
    assert area is not None
    return area


def binned(values: Sequence[float]) -> list[list[str]]:
    """Each value's half, quarter and so on among them all, so that a band can predict too."""
    ranked = sorted(values)
    shares = (bisect_left(ranked, value) / len(ranked) for value in values)
    return [[f"{int(share * bins)}/{bins}" for bins in (2, 4, 8, 16)] for share in shares]
