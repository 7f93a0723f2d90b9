"""Chooses the scorer's tokens, and gives each a vector from a pretrained model.

The vectors let the scorer take a word that the corpus lacks for its synonyms, in either language.
"""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import torch
import transformers

from railgauge.rag.safety.features import tokens

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 64
CACHE = Path(__file__).parent.parent / "output/token_vectors.npz"


def choose(texts: list[str]) -> list[str]:
    """Tokens that the texts have thrice, commonest first; then common words of both languages."""
    counts = Counter("0" if t.isdigit() else t for text in texts for t in tokens(text))
    seen = [token for token, n in counts.most_common() if n >= 3 and len(token) < 20]
    english = _common(ENGLISH, "[a-z]{2,}")[:12_000]
    japanese = [w for w in _common(MODEL, "[一-龥]{1,2}|[ァ-ヶー]+") if _is_japanese(w)][:5000]
    return list(dict.fromkeys(seen + english + japanese))


def vectors(words: list[str]) -> np.ndarray:
    """Principal components, with each language centred so that the two overlap."""
    full = _embed(words)
    full /= np.linalg.norm(full, axis=1, keepdims=True)
    is_ascii = np.array([word.isascii() for word in words])
    for part in (is_ascii, ~is_ascii):
        full[part] -= full[part].mean(0)
    reduced = full @ np.linalg.svd(full[:12_000], full_matrices=False)[2][:DIMENSIONS].T
    reduced /= reduced.std(0) ** 0.5
    return reduced / reduced.std() / 2


def _common(model: str, pattern: str) -> list[str]:
    ranks = transformers.AutoTokenizer.from_pretrained(model).get_vocab()
    return [word for word in sorted(ranks, key=ranks.get) if re.fullmatch(pattern, word)]


def _is_japanese(word: str) -> bool:
    return word.encode("cp932", "ignore").decode("cp932") == word


@torch.inference_mode()
def _embed(words: list[str]) -> np.ndarray:
    known = {}
    if CACHE.exists():
        with np.load(CACHE) as file:
            known = dict(zip(file["words"].tolist(), file["vectors"], strict=True))
    if missing := sorted(set(words) - set(known), key=lambda word: (len(word), word)):
        tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
        model = transformers.AutoModel.from_pretrained(MODEL)
        for start in range(0, len(missing), 512):
            batch = tokenizer(missing[start : start + 512], padding=True, return_tensors="pt")
            summed = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
            known |= zip(missing[start : start + 512], summed.numpy(), strict=True)
        CACHE.parent.mkdir(exist_ok=True)
        np.savez(CACHE, words=list(known), vectors=list(known.values()))
    return np.array([known[word] for word in words])
