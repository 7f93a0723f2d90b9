"""Local generation with vLLM."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import vllm
from msgspec.structs import asdict

from railgauge.errors import StopRun, describe
from railgauge.models.chat import Emit, Outcome, Prompt, Reply, make_usage
from railgauge.models.local.tokens import Encoder, Row, location
from railgauge.models.spec import ModelSpec, without_nulls


class Loaded(NamedTuple):
    llm: Any
    context: int


def load_llm(spec: ModelSpec) -> Loaded:
    llm = vllm.LLM(
        model=location(spec),
        enable_prefix_caching=True,
        trust_remote_code=spec.trust_remote_code,
        **without_nulls({**asdict(spec.vllm), "download_dir": spec.cache_dir, "dtype": spec.dtype}),
    )
    return Loaded(llm, spec.vllm.max_model_len or llm.model_config.max_model_len)


class VllmEngine:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._llm, context = load_llm(spec)
        self._encoder = Encoder(self._llm.get_tokenizer(), spec, context)

    def generate(self, prompts: Sequence[Prompt], emit: Emit) -> None:
        # Lengths are checked first, because one overlong prompt would fail vLLM's whole call.
        rows = self._encoder.rows(prompts, emit)
        if not rows:
            return
        inputs = [{"prompt_token_ids": row.ids} for row in rows]
        try:
            outputs = self._llm.generate(inputs, [self._sampling(r) for r in rows], use_tqdm=False)
        except Exception as error:
            raise StopRun(f"vLLM failed. {describe(error)}") from error
        for row, output in zip(rows, outputs, strict=True):
            first = output.outputs[0]
            usage = make_usage(len(row.ids), len(first.token_ids), output.num_cached_tokens or 0)
            outcome = Outcome.CUT_OFF if first.finish_reason == "length" else Outcome.ANSWERED
            emit(row.position, Reply(first.text, outcome, usage))

    def _sampling(self, row: Row) -> Any:
        options: dict[str, Any] = {
            "max_tokens": row.room,
            "temperature": self._spec.generation.temperature or 0.0,
            "top_p": self._spec.generation.top_p or 1.0,
        }
        if self._spec.structured_output and row.prompt.schema:
            from vllm.sampling_params import StructuredOutputsParams

            options["structured_outputs"] = StructuredOutputsParams(json=row.prompt.schema)
        return vllm.SamplingParams(**options)
