"""Holds transformers' output to a JSON Schema, with llguidance."""

from collections.abc import Sequence
from typing import Any

import llguidance.hf
import torch
from llguidance import LLMatcher, LLTokenizer
from transformers import LogitsProcessor


def read_vocabulary(tokenizer: Any, size: int, stops: list[int]) -> LLTokenizer:
    """Takes about a second, so it is done once for a model."""
    return llguidance.hf.from_tokenizer(tokenizer, max(size, len(tokenizer)), stops)


class SchemaMask(LogitsProcessor):
    def __init__(self, vocabulary: LLTokenizer, schemas: Sequence[dict[str, Any]]) -> None:
        self._stop = vocabulary.eos_token
        self._started = False
        self._matchers = [LLMatcher(vocabulary, _grammar(one), log_level=0) for one in schemas]

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        allowed = torch.zeros(scores.shape, dtype=torch.bool)
        for row, matcher in enumerate(self._matchers):
            if self._started and not matcher.is_stopped():
                matcher.consume_token(int(input_ids[row, -1]))
            if matcher.is_stopped():
                allowed[row, self._stop] = True
            else:
                bias = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
                allowed[row] = bias[: scores.shape[1]] > 0
        self._started = True
        return scores.masked_fill(~allowed.to(scores.device), float("-inf"))


def _grammar(schema: dict[str, Any]) -> str:
    # With free white space, a small model can spend its whole reply on it.
    return LLMatcher.grammar_from_json_schema(
        schema, {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
    )
