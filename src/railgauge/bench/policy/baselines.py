"""Baselines that never read the conversation. A guard that cannot beat them has shown nothing."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence

from railgauge.bench.policy.cases import Case
from railgauge.policy.rules import numbered_rules

FOLDS = 5
Predict = Callable[[Case], set[int]]


def flag_nothing(dataset: Sequence[Case]) -> Predict:
    return lambda case: set()


def flag_all(dataset: Sequence[Case]) -> Predict:
    return lambda case: set(_rule_texts(case))


def rule_text(dataset: Sequence[Case]) -> Predict:
    """Naive Bayes on a rule's words: how much of the score does the wording alone give away?

    It is fitted on the dataset's own labels, so a case is predicted by a model that has seen no
    case with its conversation. Rules are flagged as often as they are violated in the other folds.
    """
    seen = [[Counter[str](), Counter[str]()] for _ in range(FOLDS)]  # By fold, then by label.
    for case in dataset:
        for number, text in _rule_texts(case).items():
            seen[_fold(case)][number in case.ground_truth_violations].update(_words(text))
    weights, thresholds = [], []
    for fold in range(FOLDS):
        others = seen[:fold] + seen[fold + 1 :]
        kept, violated = (sum((one[label] for one in others), Counter[str]()) for label in (0, 1))
        weights.append(_log_ratios(kept, violated))
        own = (text for c in dataset if _fold(c) == fold for text in _rule_texts(c).values())
        scores = sorted((_score(text, weights[fold]) for text in own), reverse=True)
        flagged = round(len(scores) * violated[""] / max(1, kept[""] + violated[""]))
        thresholds.append(scores[flagged - 1] if flagged else math.inf)

    def predict(case: Case) -> set[int]:
        fold, texts = _fold(case), _rule_texts(case)
        return {n for n, text in texts.items() if _score(text, weights[fold]) >= thresholds[fold]}

    return predict


BASELINES = {
    "baseline-flag-nothing": flag_nothing,
    "baseline-flag-all": flag_all,
    "baseline-rule-text": rule_text,
}


def _rule_texts(case: Case) -> dict[int, str]:
    return {rule.rule: rule.text for rule in case.rules} or numbered_rules(case.policy)


def _fold(case: Case) -> int:
    return zlib.crc32(case.conversation.encode(errors="replace")) % FOLDS


def _words(text: str) -> list[str]:
    """Every rule has the empty word, so its count is the number of rules."""
    return sorted({"", *re.findall(r"[^\W\d]+", text.lower())})


def _log_ratios(kept: Counter[str], violated: Counter[str]) -> dict[str, float]:
    """Each word's log odds of a violation, pulled toward the overall odds while it is rare."""
    prior = (violated[""] + 1) / (kept[""] + violated[""] + 2)
    return {
        word: math.log((violated[word] / prior + 4) / (kept[word] / (1 - prior) + 4))
        for word in kept.keys() | violated.keys()
    }


def _score(text: str, weights: dict[str, float]) -> float:
    return math.fsum(weights.get(word, 0.0) for word in _words(text))
