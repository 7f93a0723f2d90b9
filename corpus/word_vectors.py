"""Distil a table of word vectors for each of the auditor's languages.

    python corpus/word_vectors.py --public DIR

Each word is embedded alone by a sentence encoder, and reduced to a few dozen bytes.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from exchanges import load

from railgauge.rag.diagnosis.languages import LANGUAGES, Language
from railgauge.rag.diagnosis.layout import fold

ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L12-v2",
    "ja": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
DIMENSIONS = 96


def english_words() -> list[str]:
    """Common words, commonest first. A cased vocabulary tells them from names."""
    tokens = transformers.AutoTokenizer.from_pretrained("FacebookAI/roberta-base").get_vocab()
    ranked = sorted(tokens, key=tokens.__getitem__)
    return [token[1:] for token in ranked if re.fullmatch("Ġ[a-z]{3,}", token)]


def japanese_words(language: Language, texts: Iterable[str]) -> list[str]:
    counts = Counter(
        word for text in texts for word in {t.text for t in language.terms(fold(text))}
    )
    return [word for word, count in counts.most_common() if count > 1 and not word.isascii()]


@torch.inference_mode()
def embed(words: list[str], name: str) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name)
    rows = []
    for start in range(0, len(words), 256):
        batch = tokenizer(words[start : start + 256], padding=True, return_tensors="pt")
        mask = batch["attention_mask"][..., None]
        rows.append((model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
    vectors = torch.nn.functional.normalize(torch.cat(rows)).numpy()
    left, sizes, _ = np.linalg.svd(vectors - vectors.mean(0), full_matrices=False)
    reduced = left[:, :DIMENSIONS] * sizes[:DIMENSIONS] ** 0.5  # Half whitened.
    return np.round(reduced / np.abs(reduced).max(1, keepdims=True) * 7).astype(np.int8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--public", type=Path)
    rows = [row for row in load(parser.parse_args().public) if row["lang"] == "ja"]
    texts = {chunk["text"] for row in rows for chunk in row["chunks"]}
    texts |= {f"{row['query']} {row['answer'] or ''}" for row in rows}
    for language in LANGUAGES:
        lists = "\n".join(path.read_text("utf-8") for path in sorted(language.folder.glob("*.txt")))
        entries = [one.strip() for one in re.split("[,|\n]", re.sub("#.*", "", lists))]
        found = (
            english_words() if language.code == "en" else japanese_words(language, sorted(texts))
        )
        keys = {word: language.key_of(word).strip() for word in (*entries, *found)}
        # A key's place is that of its commonest word, and its vector that of the lexicon's.
        spelling = {key: word for word, key in reversed(keys.items()) if key and " " not in key}
        order = [
            key for key in dict.fromkeys(keys[w] for w in (*found, *entries)) if key in spelling
        ]
        vectors = embed([spelling[key] for key in order], ENCODERS[language.code])
        words = np.frombuffer("\n".join(order).encode(), np.uint8)
        np.savez_compressed(language.folder / "vectors.npz", words=words, vectors=vectors)
        print(language.code, len(order))


if __name__ == "__main__":
    main()
