"""An open model as a decision model, with transformers. The state is read once."""

import copy
import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any, Literal

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer

from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome, make_usage
from railgauge.models.decisions import Decisions, Questions
from railgauge.models.local.branches import Brancher
from railgauge.models.local.device import FAILURES, explain, finite, free_memory
from railgauge.models.local.transformers_engine import load_causal_model
from railgauge.models.spec import ModelSpec
from railgauge.models.yes_no import spellings, weigh

# Question tokens in one pass. Attention is computed between questions too and then masked, so a
# CPU does best with few; a GPU needs more to be kept busy.
CUDA_PACK, OTHER_PACK = 2048, 384
# The most tokens in any pass, the prefix's too: each is tried when the last ran out of memory.
STEPS = (2**31, 1024, 256, 64)

# Given several tokens at once, some recurrent layers forget their cached state without a word
# (Mamba's and Jamba's do). The tests hold each of these to the answers of a whole pass.
RESUMING_HYBRIDS = (
    "falcon_h1",
    "granitemoehybrid",
    "lfm2",
    "qwen3_5_moe_text",
    "qwen3_5_text",
    "qwen3_next",
)

Sharing = Literal["packed", "forked", "whole"]
Tails = list[list[int]]


class TransformersDecider:
    def __init__(self, spec: ModelSpec) -> None:
        self._tokenizer, self._model, context = load_causal_model(spec)
        self._brancher = Brancher(self._tokenizer, spec, context)
        vocabulary = self._tokenizer.get_vocab()
        self._yes, self._no = (
            [vocabulary[token] for token in spellings(word) if token in vocabulary]
            for word in ("yes", "no")
        )
        if not (self._yes and self._no):
            raise RailgaugeError(f"{spec.name} has no single tokens for yes and no.")
        self._sharing = _sharing(self._model)
        self._lock = threading.Lock()

    @torch.inference_mode()
    def decide(self, asked: Questions) -> Decisions:
        with self._lock:
            branches = self._brancher.branch(asked)
            prefix, tails = branches.prefix, list(branches.tails.values())
            answers = self._answer(prefix, tails) if tails else []
        decisions = branches.in_order(dict(zip(branches.tails, answers, strict=True)))
        readings = len(tails) if self._sharing == "whole" else 1
        usage = make_usage(readings * len(prefix) + sum(map(len, tails)), 0)
        return replace(decisions, usage=usage if tails else None)

    def _answer(self, prefix: list[int], tails: Tails) -> list[Decisions]:
        """A failure keeps the answers before it."""
        answers: list[Decisions] = []
        for step in STEPS:
            try:
                for logits in self._passes(prefix, tails[len(answers) :], step):
                    answers += self._weigh(logits)
                return answers
            except FAILURES as error:
                detail, is_full = explain(error), isinstance(error, torch.OutOfMemoryError)
            free_memory()
            if not (is_full and self._sharing == "packed"):
                break
        return answers + [Decisions.failed(1, Outcome.ERROR, detail)] * (len(tails) - len(answers))

    def _passes(self, prefix: list[int], tails: Tails, step: int) -> Iterator[Any]:
        if self._sharing == "packed":
            return self._packed(prefix, tails, step)
        return (self._forked if self._sharing == "forked" else self._whole)(prefix, tails)

    def _weigh(self, logits: Any) -> Iterator[Decisions]:
        chances = finite(logits).float().softmax(-1)
        yes, no = (chances[:, ids].sum(-1).tolist() for ids in (self._yes, self._no))
        return map(weigh, yes, no)

    def _packed(self, prefix: list[int], tails: Tails, step: int) -> Iterator[Any]:
        """Several questions a pass, each seeing the prefix and itself, from the same position."""
        cache, device, dtype = self._cached(prefix, step), self._model.device, self._model.dtype
        for pack in _packs(tails, min(step, CUDA_PACK if device.type == "cuda" else OTHER_PACK)):
            ids = [token for tail in pack for token in tail]
            own = torch.block_diag(*(torch.ones(len(tail), len(tail)).tril() for tail in pack))
            mask = torch.zeros(len(ids), len(prefix) + len(ids), dtype=dtype, device=device)
            mask[:, len(prefix) :].masked_fill_(own.to(device) == 0, torch.finfo(dtype).min)
            positions = [len(prefix) + place for tail in pack for place in range(len(tail))]
            yield self._model(
                input_ids=self._row(ids),
                position_ids=self._row(positions),
                attention_mask=mask[None, None],
                cache=cache,
                use_cache=True,
                logits_to_keep=torch.tensor(list(accumulate(map(len, pack)))) - 1,
            ).logits[0]
            cache.crop(-len(ids))

    def _forked(self, prefix: list[int], tails: Tails) -> Iterator[Any]:
        """One question a pass, on a copy of what the model has kept of the prefix."""
        cache = self._cached(prefix, len(prefix))
        for tail in tails:
            yield self._last_logits(tail, cache=copy.deepcopy(cache), use_cache=True)

    def _whole(self, prefix: list[int], tails: Tails) -> Iterator[Any]:
        for tail in tails:
            yield self._last_logits(prefix + tail, use_cache=False)

    def _cached(self, prefix: list[int], step: int) -> DynamicCache:
        cache = DynamicCache(config=self._model.config)
        for start in range(0, len(prefix), step):
            self._last_logits(prefix[start : start + step], cache=cache, use_cache=True)
        return cache

    def _last_logits(self, ids: list[int], **options: Any) -> Any:
        return self._model(input_ids=self._row(ids), logits_to_keep=1, **options).logits[:, -1]

    def _row(self, values: list[int]) -> Any:
        return torch.tensor([values], device=self._model.device)


def _sharing(model: Any) -> Sharing:
    """The quickest way to share a prefix that leaves this model's answers as they are."""
    config = model.config.get_text_config()
    if "longrope" in str(getattr(config, "rope_parameters", "")):  # It encodes by the whole length.
        return "whole"
    if config.model_type in RESUMING_HYBRIDS:
        return "forked"
    if not model.is_backend_compatible():  # Such a model may ignore our mask, positions or cache.
        return "whole"
    kinds = {type(layer) for layer in DynamicCache(config=model.config).layers}
    if kinds == {DynamicLayer}:
        return "packed"
    return "forked" if kinds <= {DynamicLayer, DynamicSlidingWindowLayer} else "whole"


def _packs(tails: Tails, budget: int) -> Iterator[Tails]:
    pack: Tails = []
    for tail in tails:
        if pack and sum(map(len, pack)) + len(tail) > budget:
            yield pack
            pack = []
        pack.append(tail)
    yield pack
