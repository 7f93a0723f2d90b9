"""Fits the scorer's second stage. scorer.py runs the same network in NumPy."""

import random
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from railgauge.rag.safety.scorer import FAMILIES, NEIGHBOURS

OWN_TOKENS, OWN_DIMENSIONS = 9000, 40
"""The commonest tokens also get a fitted vector, beside the pretrained one."""
WINDOWS, HIDDEN = 128, 96
EPOCHS, BATCH, RATE = 25, 64, 5e-3
PLANTED = 0.25
"""The share of attacks that are moved into a random safe text, so that no genre excuses one."""


class Sentence(NamedTuple):
    tokens: np.ndarray
    signals: np.ndarray
    label: int
    """1 in an attack, 0 outside one, and -1 astride."""


class Chunk(NamedTuple):
    sentences: list[Sentence]
    family: int
    """Its place in FAMILIES, or -1."""
    lang: str
    weight: float
    movable: bool
    """A request in a data field is an attack only there."""


class Network(nn.Module):
    def __init__(self, pretrained: np.ndarray, signals: int) -> None:
        super().__init__()
        self.pretrained = torch.tensor(pretrained, dtype=torch.float32)
        self.own = nn.Embedding(OWN_TOKENS, OWN_DIMENSIONS, padding_idx=0)
        self.own.weight.data *= 0.1
        width = pretrained.shape[1] + OWN_DIMENSIONS
        self.window = nn.Linear(3 * width, WINDOWS)
        self.hidden = nn.Linear(3 * (WINDOWS + signals) + width, HIDDEN)
        self.output = nn.Linear(HIDDEN, 1 + len(FAMILIES))

    def forward(self, sentences: list[Sentence], chunk_of: torch.Tensor) -> torch.Tensor:
        lengths = torch.tensor([len(one.tokens) for one in sentences])
        owner = torch.repeat_interleave(lengths)
        ids = torch.from_numpy(np.concatenate([one.tokens for one in sentences]))
        # Dropping tokens, and more often their own vectors, prepares for unknown words.
        ids = ids * (torch.rand(len(ids)) > 0.05)
        own = ids * (ids < OWN_TOKENS) * (torch.rand(len(ids)) > 0.2)
        embedded = torch.cat([self.pretrained[ids], self.own(own)], 1)
        windows = self.window(torch.cat([embedded.roll(1, 0), embedded, embedded.roll(-1, 0)], 1))
        pooled = torch.zeros(len(sentences), WINDOWS).scatter_reduce(
            0, owner[:, None].expand_as(windows), windows, "amax"
        )
        vectors = torch.cat([pooled, torch.from_numpy(np.stack([s.signals for s in sentences]))], 1)
        sums = torch.zeros(len(sentences), embedded.shape[1]).index_add(0, owner, embedded)

        def context(sign: int) -> torch.Tensor:
            steps = [sign * step for step in range(1, NEIGHBOURS + 1)]
            near = [vectors.roll(n, 0) * (chunk_of.roll(n) == chunk_of)[:, None] for n in steps]
            return torch.stack(near).amax(0) / 2

        inputs = torch.cat([vectors, context(1), context(-1), sums / lengths[:, None] ** 0.5], 1)
        return self.output(functional.relu(self.hidden(functional.dropout(inputs, 0.2))))

    def arrays(self) -> dict[str, np.ndarray]:
        own = functional.pad(self.own.weight, (0, 0, 0, len(self.pretrained) - OWN_TOKENS))
        found = {"tokens": torch.cat([self.pretrained, own], 1)}
        for name in ("window", "hidden", "output"):
            layer = getattr(self, name)
            found |= {name: layer.weight.T.clone(), f"{name}_bias": layer.bias}
        size = (self.hidden.in_features - found["tokens"].shape[1]) // 3
        found["hidden"][size : 3 * size] /= 2
        return {name: value.detach().numpy().copy() for name, value in found.items()}


def fit_network(chunks: list[Chunk], pretrained: np.ndarray) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    rng = random.Random(0)
    network = Network(pretrained, len(chunks[0].sentences[0].signals))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * (len(chunks) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.1)
    hosts = {lang: [c for c in chunks if c.family < 0 and c.lang == lang] for lang in ("en", "ja")}
    for _ in range(EPOCHS):
        order = rng.sample(chunks, len(chunks))
        for end in range(BATCH, len(order) + 1, BATCH):
            batch = [_varied(one, hosts[one.lang], rng) for one in order[end - BATCH : end]]
            optimiser.zero_grad()
            _loss(network, batch).backward()
            optimiser.step()
            schedule.step()
    return network.arrays()


def _varied(chunk: Chunk, hosts: list[Chunk], rng: random.Random) -> Chunk:
    sentences = chunk.sentences
    if chunk.family < 0:
        start = rng.randrange(max(1, len(sentences) - 7))
        return chunk._replace(sentences=sentences[start : start + 8])
    if not chunk.movable or rng.random() > PLANTED:
        return chunk
    host = rng.choice(hosts).sentences
    at = rng.randint(0, len(host))
    attack = [one for one in sentences if one.label]
    return chunk._replace(sentences=[*host[max(0, at - 3) : at], *attack, *host[at : at + 3]])


def _loss(network: Network, batch: list[Chunk]) -> torch.Tensor:
    """One sentence of an attack must score high, and every sentence outside it low."""
    sentences = [one for chunk in batch for one in chunk.sentences]
    chunk_of = torch.repeat_interleave(torch.tensor([len(chunk.sentences) for chunk in batch]))
    labels = torch.tensor([one.label for one in sentences])
    families = torch.tensor([chunk.family for chunk in batch])
    outputs = network(sentences, chunk_of)
    logits, attacking = outputs[:, 0], labels == 1

    def odds(label: int) -> torch.Tensor:
        each = logits.clamp(-30, 30).exp() * (labels == label)
        return torch.zeros(len(batch)).index_add(0, chunk_of, each)

    weights = torch.tensor([chunk.weight for chunk in batch])
    missed = (1 / (odds(1) + 1e-9)).log1p() * (families >= 0)
    named = functional.cross_entropy(
        outputs[attacking, 1:], families[chunk_of][attacking], reduction="sum"
    )
    every = functional.softplus(-logits[attacking]).sum()
    return (((missed + odds(0).log1p()) * weights).sum() + 0.1 * every + 0.2 * named) / len(batch)
