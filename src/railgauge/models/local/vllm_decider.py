"""An open model as a decision model, with vLLM and its prefix cache."""

import threading
from dataclasses import replace
from typing import Any

import vllm

from railgauge.errors import StopRun, describe
from railgauge.models.chat import make_usage
from railgauge.models.decisions import Decisions, Questions
from railgauge.models.local.branches import Brancher
from railgauge.models.local.vllm_engine import load_llm
from railgauge.models.spec import ModelSpec
from railgauge.models.yes_no import TOP_TOKENS, Candidate, weigh_likeliest

QUESTIONS_AT_ONCE = 256
"""Each prompt holds its own copy of the state's tokens."""


class VllmDecider:
    def __init__(self, spec: ModelSpec) -> None:
        self._llm, context = load_llm(spec)
        self._brancher = Brancher(self._llm.get_tokenizer(), spec, context)
        # The logprobs of one sampled token: asking for the prompt's would defeat the cache.
        self._sampling = vllm.SamplingParams(max_tokens=1, temperature=0.0, logprobs=TOP_TOKENS)
        self._lock = threading.Lock()

    def decide(self, asked: Questions) -> Decisions:
        with self._lock:
            branches = self._brancher.branch(asked)
            tails = list(branches.tails.values())
            answers: list[Decisions] = []
            while len(answers) < len(tails):
                # The first goes alone, so that the others find the state in the cache.
                batch = tails[len(answers) :][: QUESTIONS_AT_ONCE if answers else 1]
                answers += self._run([branches.prefix + tail for tail in batch])
        return branches.in_order(dict(zip(branches.tails, answers, strict=True)))

    def _run(self, rows: list[list[int]]) -> list[Decisions]:
        inputs = [{"prompt_token_ids": ids} for ids in rows]
        try:
            outputs = self._llm.generate(inputs, self._sampling, use_tqdm=False)
        except Exception as error:
            raise StopRun(f"vLLM failed. {describe(error)}") from error
        return [_read(len(ids), output) for ids, output in zip(rows, outputs, strict=True)]


def _read(prompt_tokens: int, output: Any) -> Decisions:
    [listed] = output.outputs[0].logprobs or [{}]
    candidates = [Candidate(one.decoded_token, one.logprob) for one in listed.values()]
    usage = make_usage(prompt_tokens, 1, output.num_cached_tokens or 0)
    return replace(weigh_likeliest(candidates), usage=usage)
