"""Makes a decision model of a chat model: how it is asked, and how its first token is read."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from railgauge.models.chat import Outcome, Prompt
from railgauge.models.decisions import Decisions

_SYSTEM = "Read the text, then answer the question that follows it with one word: Yes or No."
_LEAD = "\n\nQuestion:"
_CLOSE = "\nAnswer Yes or No."
WORDING = hashlib.sha256((_SYSTEM + _LEAD + _CLOSE).encode()).hexdigest()[:16]

TOP_TOKENS = 20
"""The most that OpenAI's API, and vLLM by default, will list."""
LEAST_MASS = 0.001
"""With less than this on yes and no together, the model is not answering: their ratio is noise."""


class Candidate(NamedTuple):
    token: str
    logprob: float


def prompt_for(state: str, question: str) -> Prompt:
    return Prompt(_SYSTEM, f" {question}{_CLOSE}", shared=state + _LEAD)


def spellings(word: str) -> Iterable[str]:
    """As vocabularies write them: each kind has its own mark for a leading space."""
    cases = word, word.title(), word.upper()
    return (space + case for space in ("", " ", "Ġ", "▁") for case in cases)


_SIDES = {spelling: word for word in ("yes", "no") for spelling in spellings(word)}


def weigh(yes: float, no: float) -> Decisions:
    """P(yes), given that the first token is a yes or a no."""
    if yes + no < LEAST_MASS:
        detail = "The model's first token is neither yes nor no. It may need to reason first."
        return Decisions.failed(1, Outcome.PARSE_FAILED, detail)
    return Decisions.single(yes / (yes + no))


def weigh_likeliest(candidates: Sequence[Candidate]) -> Decisions:
    """From a list of the likeliest tokens. A word that is not in it gets the most it could have."""
    # Rounding can leave a certain token's logprob just above zero.
    if not all(one.logprob <= 1e-3 for one in candidates):
        return Decisions.failed(1, Outcome.PARSE_FAILED, "A logprob is NaN or above zero.")
    chances = [math.exp(one.logprob) for one in candidates]
    mass = {"yes": 0.0, "no": 0.0}
    for one, chance in zip(candidates, chances, strict=True):
        if side := _SIDES.get(one.token):
            mass[side] += chance
    if sum(mass.values()) < LEAST_MASS:
        return weigh(**mass)
    unlisted = max(0.0, min(1 - sum(chances), *chances))
    return weigh(mass["yes"] or unlisted, mass["no"] or unlisted)
