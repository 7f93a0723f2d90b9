"""Measure a local decision model's shared prefix against one forward pass a rule.

    python benchmarks/shared_prefix.py [--model ID] [--device cpu] [--dtypes float32 bfloat16]

Exits 1 if float32 misses a target. Other precisions are reported beside it. On a busy machine set
OMP_NUM_THREADS=1: threads that wait for each other make the times erratic.
"""

import argparse
import random
import sys
from statistics import median
from time import perf_counter

import torch

import railgauge
from railgauge.models.decisions import Questions
from railgauge.models.local.tokens import Encoder
from railgauge.models.local.transformers_decider import TransformersDecider
from railgauge.models.local.transformers_engine import load_causal_model
from railgauge.models.spec import make_spec
from railgauge.models.yes_no import prompt_for, spellings

STATE_TOKENS, RULES, QUESTION_TOKENS = 2000, 23, 50
SPEED_UP, TOLERANCE = 8, 1e-3


def make_case(tokenizer) -> Questions:
    """Text from the starter suite. The questions start differently, so only the state is shared."""
    cases = railgauge.load_benchmark("starter").cases

    def cut(text: str, tokens: int) -> str:
        ids = tokenizer.encode(text, add_special_tokens=False, verbose=False)
        return tokenizer.decode(ids[:tokens])

    state = cut("\n".join(case["conversation"] for case in cases[:20]), STATE_TOKENS)
    rules = sorted(
        {line for case in cases for line in case["policy"].splitlines() if len(line) > 60}
    )
    rng = random.Random(0)
    texts = [" ".join(rng.sample(rules, 5)).partition(" ")[2] for _ in range(RULES)]
    questions = [f"{cut(text, QUESTION_TOKENS - 5)} Is this rule broken?" for text in texts]
    return Questions(state, tuple(questions))


@torch.inference_mode()
def one_pass(model, ids: list[int], yes: list[int], no: list[int]) -> float:
    """The baseline keeps no cache, and has logits for the last position only."""
    row = torch.tensor([ids], device=model.device)
    logits = model(input_ids=row, use_cache=False, logits_to_keep=1).logits[0, -1].float()
    return float((logits[yes].logsumexp(0) - logits[no].logsumexp(0)).sigmoid())


def measure(name: str, device: str, dtype: str, sample: int) -> bool:
    spec = make_spec({"name": name, "type": "decision", "device": device, "dtype": dtype})
    tokenizer, model, context = load_causal_model(spec)
    decider, asked = TransformersDecider(spec), make_case(tokenizer)
    direct = make_spec({"name": name, "type": "generic", "enable_thinking": False})
    encoder, vocabulary = Encoder(tokenizer, direct, context), tokenizer.get_vocab()
    yes, no = ([vocabulary[t] for t in spellings(w) if t in vocabulary] for w in ("yes", "no"))
    rows = [encoder.encode(prompt_for(asked.state, text)) for text in asked.questions[:sample]]
    one_pass(model, rows[0][:64], yes, no)
    decider.decide(Questions("Warm up.", asked.questions[:2]))

    # The two take turns, so that a busy machine slows both alike.
    shared, separate, expected = [], [], []
    for position, ids in enumerate(rows):
        if position % 8 == 0:
            started = perf_counter()
            decisions = decider.decide(asked)
            shared.append(perf_counter() - started)
        started = perf_counter()
        expected.append(one_pass(model, ids, yes, no))
        separate.append(perf_counter() - started)

    baseline = median(separate) * RULES
    ratio = baseline / median(shared)
    gap = max(abs(a - b) for a, b in zip(expected, decisions.probabilities, strict=False))
    print(
        f"{dtype}: shared {median(shared):.2f} s for {decisions.usage['prompt_tokens']:,} tokens; "
        f"a pass a rule {baseline:.1f} s ({RULES} times the median of {len(rows)} passes); "
        f"{ratio:.1f} times as fast; probabilities differ by at most {gap:.1e}"
    )
    return dtype != "float32" or (ratio >= SPEED_UP and gap <= TOLERANCE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "bfloat16"])
    parser.add_argument("--sample", type=int, default=RULES, help="baseline passes to run")
    chosen = parser.parse_args()
    met = [measure(chosen.model, chosen.device, one, chosen.sample) for one in chosen.dtypes]
    sys.exit(not all(met))
