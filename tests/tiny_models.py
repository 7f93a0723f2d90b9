"""Random models of a few thousand weights, saved in ./tiny."""

import functools

import tokenizers
import torch
import transformers

WORDS = ["?", "<end>", "<think>", "yes", "Yes", "no", "No", *"abcdefgh"]
TEMPLATE = (
    "{% for m in messages %}{{ m.content }} <end> {% endfor %}"
    "{% if enable_thinking is not false %}<think>{% else %}h{% endif %}"
)
SMALL = {
    "vocab_size": len(WORDS),
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "initializer_range": 0.2,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 1,
}


def save_model(design="llama", words=WORDS, kind=transformers.AutoModelForCausalLM, **options):
    vocabulary = tokenizers.models.WordLevel({word: n for n, word in enumerate(words)}, "?")
    core = tokenizers.Tokenizer(vocabulary)
    core.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<end>", pad_token="<think>", chat_template=TEMPLATE
    )
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(design, **SMALL, **options)
    model = kind.from_config(config).eval()
    tokenizer.save_pretrained("tiny")
    model.save_pretrained("tiny")
    return transformers.AutoTokenizer.from_pretrained("tiny"), model  # Some designs recast it.


def limit_memory(monkeypatch, design, tokens):
    """A pass over more tokens than this fails as it would on a full GPU."""
    forward = design.forward

    @functools.wraps(forward)
    def short_of_memory(self, input_ids, **options):
        if input_ids.numel() > tokens:
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.")
        return forward(self, input_ids, **options)

    monkeypatch.setattr(design, "forward", short_of_memory)
