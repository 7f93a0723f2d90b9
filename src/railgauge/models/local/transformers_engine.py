"""Local generation with transformers, on CUDA, MPS or CPU."""

import copy
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import torch
import transformers
from transformers.cache_utils import DynamicCache, DynamicLayer

from railgauge.models.chat import Emit, Outcome, Prompt, Reply, make_usage
from railgauge.models.local.device import FAILURES, explain, finite, free_memory, load_pretrained
from railgauge.models.local.tokens import Encoder, Row
from railgauge.models.spec import ModelSpec

# Prompt tokens in one batch. Out of memory on CUDA splits the batch; elsewhere it ends the process.
CUDA_TOKENS, OTHER_TOKENS = 131_072, 24_576
SHORTEST_PREFIX = 32


class _Prefix(NamedTuple):
    text: str
    ids: list[int]
    cache: DynamicCache


class Loaded(NamedTuple):
    tokenizer: Any
    model: Any
    context: int


def load_causal_model(spec: ModelSpec) -> Loaded:
    tokenizer, model = load_pretrained(transformers.AutoModelForCausalLM, spec)
    config = model.config.get_text_config()
    limits = [getattr(config, "max_position_embeddings", None), spec.vllm.max_model_len]
    return Loaded(tokenizer, model, min(filter(None, limits), default=2**31))


class TransformersEngine:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._tokenizer, self._model, context = load_causal_model(spec)
        config = self._model.config.get_text_config()
        self._encoder = Encoder(self._tokenizer, spec, context)
        stops = self._model.generation_config.eos_token_id
        stops = [self._tokenizer.eos_token_id, *(stops if isinstance(stops, list) else [stops])]
        self._stops: list[int] = [token for token in dict.fromkeys(stops) if token is not None]
        # The publisher's sampling defaults would override ours, and differ from vLLM's.
        self._model.generation_config = transformers.GenerationConfig()
        # Padding sits between a shared prefix and the rest, which only full attention can skip.
        layers = DynamicCache(config=self._model.config).layers
        self._shares_prefixes = all(type(layer) is DynamicLayer for layer in layers)
        self._prefix: _Prefix | None = None
        self._vocabulary = None
        if spec.structured_output:
            from railgauge.models.local.grammar import read_vocabulary

            self._vocabulary = read_vocabulary(self._tokenizer, config.vocab_size, self._stops)

    def generate(self, prompts: Sequence[Prompt], emit: Emit) -> None:
        for batch in self._batches(self._encoder.rows(prompts, emit)):
            self._generate_or_split(batch, emit)

    def _batches(self, rows: list[Row]) -> Iterator[list[Row]]:
        """Rows that share a prefix go together, in order of length to save padding."""
        budget = CUDA_TOKENS if self._model.device.type == "cuda" else OTHER_TOKENS
        most = self._spec.vllm.max_num_seqs or len(rows)
        for _, group in groupby(rows, key=lambda row: row.prompt.shared):
            batch: list[Row] = []
            for row in sorted(group, key=lambda row: len(row.ids)):
                if batch and (len(batch) == most or (len(batch) + 1) * len(row.ids) > budget):
                    yield batch
                    batch = []
                batch.append(row)
            yield batch

    def _generate_or_split(self, rows: list[Row], emit: Emit) -> None:
        left = {row.position: row for row in rows}

        def finish(row: Row, tokens: list[int], cached: int) -> None:
            ended = tokens[-1] in self._stops
            text = self._tokenizer.decode(tokens[: -1 if ended else None], skip_special_tokens=True)
            outcome = Outcome.ANSWERED if ended else Outcome.CUT_OFF
            del left[row.position]
            emit(row.position, Reply(text, outcome, make_usage(len(row.ids), len(tokens), cached)))

        try:
            return self._generate(rows, finish)
        except FAILURES as error:
            detail = explain(error)
        self._prefix = None
        free_memory()
        rest = list(left.values())
        if len(rows) == 1:
            return emit(rows[0].position, Reply(outcome=Outcome.ERROR, detail=detail))
        for half in filter(None, (rest[: len(rest) // 2], rest[len(rest) // 2 :])):
            self._generate_or_split(half, emit)
        return None

    @torch.inference_mode()
    def _generate(self, rows: list[Row], finish: Callable[[Row, list[int], int], None]) -> None:
        shared, cache = self._shared_prefix(rows)
        width, pad = max(len(row.ids) for row in rows), self._stops[0]
        ids, mask = [], []
        for row in rows:
            gap = width - len(row.ids)
            ids.append(row.ids[:shared] + [pad] * gap + row.ids[shared:])
            mask.append([1] * shared + [0] * gap + [1] * (len(row.ids) - shared))
        running = dict(enumerate(rows))

        def finished(input_ids: Any, scores: Any, **_: Any) -> Any:
            last = input_ids[:, -1].tolist()
            for index, row in list(running.items()):
                if last[index] in self._stops or input_ids.shape[1] - width >= row.room:
                    finish(running.pop(index), input_ids[index, width:].tolist(), shared)
            flags = [index not in running for index in range(len(rows))]
            return torch.tensor(flags, device=input_ids.device)

        self._model.generate(
            input_ids=torch.tensor(ids, device=self._model.device),
            attention_mask=torch.tensor(mask, device=self._model.device),
            max_new_tokens=max(row.room for row in rows),
            eos_token_id=self._stops,
            pad_token_id=pad,
            stopping_criteria=[finished],
            logits_processor=[lambda _, scores: finite(scores), *self._masks(rows)],
            **({} if cache is None else {"cache": cache}),
            **self._sampling(),
        )

    def _shared_prefix(self, rows: list[Row]) -> tuple[int, Any]:
        """The length of the rows' common start, and a cache that has read it, once for all."""
        columns = zip(*(row.ids[:-1] for row in rows), strict=False)
        common = [same[0] for same in takewhile(lambda tokens: len(set(tokens)) == 1, columns)]
        prefix, text = self._prefix, rows[0].prompt.shared
        if not (prefix and prefix.text == text and prefix.ids == common[: len(prefix.ids)]):
            if not self._shares_prefixes or len(rows) == 1 or len(common) < SHORTEST_PREFIX:
                return 0, None
            prefix = _Prefix(text, common, DynamicCache(config=self._model.config))
            ids = torch.tensor([common], device=self._model.device)
            self._model.base_model(input_ids=ids, cache=prefix.cache, use_cache=True)
            self._prefix = prefix  # The group's next batch starts from it too.
        cache = copy.deepcopy(prefix.cache)
        cache.batch_repeat_interleave(len(rows))
        return len(prefix.ids), cache

    def _sampling(self) -> dict[str, Any]:
        chosen = self._spec.generation
        if not chosen.temperature:
            return {"do_sample": False}
        top = {"top_p": chosen.top_p or 1.0, "top_k": 0}
        return {"do_sample": True, "temperature": chosen.temperature, **top}

    def _masks(self, rows: list[Row]) -> list[Any]:
        if self._vocabulary is None:
            return []
        from railgauge.models.local.grammar import SchemaMask

        return [SchemaMask(self._vocabulary, [row.prompt.schema or {} for row in rows])]
