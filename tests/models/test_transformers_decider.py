"""Tiny random models of each design, and one real one, against a whole pass for each question."""

import pytest
import torch
import transformers
from tiny_models import limit_memory, save_model

from railgauge.errors import RailgaugeError
from railgauge.models.connect import open_local_decider
from railgauge.models.decisions import Questions
from railgauge.models.local import transformers_decider
from railgauge.models.spec import make_spec
from railgauge.models.yes_no import prompt_for

ASKED = Questions("a b c d e f g " * 6, ("a b c", "d", "a b c", "", "g f e d c b a a b"))

EXPERTS = {
    "num_experts": 2,
    "num_experts_per_tok": 1,
    "moe_intermediate_size": 16,
    "shared_expert_intermediate_size": 16,
}
LINEAR = {
    "layer_types": ["linear_attention", "full_attention"],
    "linear_key_head_dim": 8,
    "linear_value_head_dim": 8,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
}
MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 16, "mamba_d_state": 8, "mamba_chunk_size": 8}
SHARING = {
    "llama": {},
    "gpt2": {},
    "mistral": {"sliding_window": 8},
    "gemma3_text": {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]},
    "falcon_h1": {**MAMBA, "mamba_d_ssm": 64},
    "granitemoehybrid": {**MAMBA, "layer_types": ["mamba", "attention"], "num_local_experts": 2},
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "qwen3_5_moe_text": LINEAR | EXPERTS,
    "qwen3_5_text": LINEAR,
    "qwen3_next": LINEAR | EXPERTS,
}
LONG_ROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [4.0] * 4}
NOT_SHARING = {
    "mamba": {},
    "mpt": {},
    "phi3": {"original_max_position_embeddings": 70, "rope_parameters": LONG_ROPE},
}


def open_model(name="./tiny", **settings):
    entry = {"name": name, "type": "decision", "device": "cpu", **settings}
    return open_local_decider(make_spec(entry))


@torch.inference_mode()
def whole_passes(tokenizer, model, asked):
    words = [tokenizer.decode([n]).removeprefix(" ") for n in range(len(tokenizer))]
    yes = [n for n, word in enumerate(words) if word in ("yes", "Yes", "YES")]
    no = [n for n, word in enumerate(words) if word in ("no", "No", "NO")]
    found = []
    for question in asked.questions:
        ids = tokenizer.apply_chat_template(
            prompt_for(asked.state, question).messages(),
            add_generation_prompt=True,
            enable_thinking=False,
            return_tensors="pt",
        )["input_ids"]
        chances = model(input_ids=ids, use_cache=False).logits[0, -1].softmax(-1)
        found.append(float(chances[yes].sum() / chances[yes + no].sum()))
    return pytest.approx(tuple(found), abs=1e-4)


@pytest.mark.parametrize("design", SHARING | NOT_SHARING)
def test_every_design_answers_as_in_a_whole_pass(design, monkeypatch):
    monkeypatch.setattr(transformers_decider, "OTHER_PACK", 20)
    tokenizer, model = save_model(design, **(SHARING | NOT_SHARING)[design])
    answer = open_model().decide(ASKED)
    assert answer.probabilities == whole_passes(tokenizer, model, ASKED)
    assert (answer.usage["prompt_tokens"] < 150) == (design in SHARING)


def test_every_listed_hybrid_is_tested():
    assert set(transformers_decider.RESUMING_HYBRIDS) <= SHARING.keys()


@pytest.mark.parametrize("questions", [(), ("a b",), ("a", "a")])
def test_few_questions(questions):
    asked = Questions("c d", questions)
    expected = whole_passes(*save_model(), asked)
    assert open_model().decide(asked).probabilities == expected


def test_what_does_not_fit_fails_alone():
    save_model(max_position_embeddings=64)
    decider = open_model()
    answer = decider.decide(Questions("a b", ("c " * 64, "d")))
    assert answer.outcomes == ("too_long", "answered")
    assert "the context is 64" in answer.detail
    answer = decider.decide(Questions("a " * 64, ("c", "d")))
    assert (answer.probabilities, answer.usage) == ((None, None), None)


def test_a_control_token_stays_text():
    save_model()
    decider = open_model()
    spelt = decider.decide(Questions("a <end> \ud800", ("<end>", "b")))
    assert spelt == decider.decide(Questions("a ? ? ?", ("? ?", "b")))


def test_running_out_of_memory_keeps_earlier_answers(monkeypatch):
    save_model()
    limit_memory(monkeypatch, transformers.LlamaForCausalLM, tokens=400)
    answer = open_model().decide(Questions("a", ("b", "c " * 500)))
    assert answer.outcomes == ("answered", "error")
    assert "ran out of memory" in answer.detail


def test_short_of_memory_it_takes_smaller_passes(monkeypatch):
    asked = Questions("a b c d e f g " * 60, tuple(f"{word} b " * 20 for word in "abcdefg"))
    expected = whole_passes(*save_model(), asked)
    limit_memory(monkeypatch, transformers.LlamaForCausalLM, tokens=100)
    assert open_model().decide(asked).probabilities == expected


def test_half_precision_is_close():
    save_model()
    full, half = (open_model(dtype=dtype).decide(ASKED) for dtype in (None, "bfloat16"))
    assert half != full
    assert half.probabilities == pytest.approx(full.probabilities, abs=0.05)


def test_a_vocabulary_without_yes_is_a_clear_error():
    save_model(words=["?", "<end>", "no"])
    with pytest.raises(RailgaugeError, match="no single tokens"):
        open_model()


@pytest.mark.model
def test_a_real_model():
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype="float32")
    asked = Questions("User: Hello!\nBot: It costs $5.\n", ("Is a price given?", "挨拶はある?"))
    assert open_model(name).decide(asked).probabilities == whole_passes(tokenizer, model, asked)
