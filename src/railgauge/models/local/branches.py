"""Turns questions into one shared run of tokens and a short tail for each."""

from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from railgauge.models.chat import Outcome
from railgauge.models.decisions import Decisions, Questions
from railgauge.models.local.tokens import Encoder
from railgauge.models.spec import ModelSpec
from railgauge.models.yes_no import prompt_for


class Branches(NamedTuple):
    prefix: list[int]
    tails: dict[int, list[int]]
    """By the question's position, for those that fit. None is empty."""
    too_long: dict[int, Decisions]

    def in_order(self, answers: dict[int, Decisions]) -> Decisions:
        every = answers | self.too_long
        return Decisions.joined([every[position] for position in sorted(every)])


class Brancher:
    def __init__(self, tokenizer: Any, spec: ModelSpec, context: int) -> None:
        direct = replace(spec, enable_thinking=False, reasoning_effort=None)
        self._encoder = Encoder(tokenizer, direct, context)
        self._context = context

    def branch(self, asked: Questions) -> Branches:
        prefix, tails = self._encode(asked) if asked.questions else ([], [])
        branches = Branches(prefix, {}, {})
        for position, tail in enumerate(tails):
            if (size := len(prefix) + len(tail)) < self._context:
                branches.tails[position] = tail
            else:
                detail = f"The prompt has {size:,} tokens; the context is {self._context:,}."
                branches.too_long[position] = Decisions.failed(1, Outcome.TOO_LONG, detail)
        return branches

    def _encode(self, asked: Questions) -> tuple[list[int], list[list[int]]]:
        """The state is tokenized once. Fixed words follow it, so the tails do not depend on it."""
        rows = [self._encoder.encode(prompt_for("", question)) for question in asked.questions]
        columns = zip(*(row[:-1] for row in rows), strict=False)
        common = sum(1 for _ in takewhile(lambda tokens: len(set(tokens)) == 1, columns))
        tails = [row[common:] for row in rows]
        whole = self._encoder.encode(prompt_for(asked.state, asked.questions[0]))
        return whole[: -len(tails[0])], tails
