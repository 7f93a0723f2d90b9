"""Fit the auditor's weights.

python corpus/fit_auditor.py --public DIR
python corpus/fit_auditor.py --public DIR --folds 4      cross-validates, and writes nothing
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from exchanges import ANSWER_ONLY, load

import railgauge
from railgauge.rag.diagnosis import scorer
from railgauge.rag.diagnosis.answer.checks import examine
from railgauge.rag.diagnosis.exchange import Exchange
from railgauge.rag.diagnosis.fields import Chunk
from railgauge.rag.diagnosis.languages.values import backs
from railgauge.rag.diagnosis.retrieval.survey import survey

Row = dict[str, Any]
Check = tuple[str, dict[str, float]]
WEIGHTS = {"jnli": 0.05, "jsick": 0.5, "jhars": 0.5, "squad2": 0.3, "jsquad": 0.4, "jaquad": 1.2}
WEIGHTS |= {"ragtruth_qa": 1.0, "ragtruth_summary": 1.0}
"""Of a row, where one of the corpus counts 1."""
PLAIN, PLAIN_WEIGHT = ("clear", "general"), 2.0
"""These files are less dense in traps, and so more like real traffic."""
LONG_WEIGHT = 2.5
"""Of a long answer that is unsupported: most long answers are not."""
SWAP_WEIGHT = 0.4
"""Of an answer made wrong by a swap, which now and then leaves it right."""
GAP_WEIGHT = 1.15
"""Most rows are answerable, which would otherwise make the check slow to see a gap."""
NETWORKS, HIDDEN, STEPS, DECAY = 4, 16, 300, 1.0


@dataclass
class Bag:
    """Checks of which none should fail, or else at least one. Which one, no label says."""

    checks: list[Check]
    fails: bool
    weight: float


def bags_of(row: Row) -> list[Bag]:
    chunks = [Chunk("", None, chunk["text"]) for chunk in row["chunks"]]
    exchange = Exchange(row["query"], chunks, row["answer"])
    weight = WEIGHTS.get(row["source"], PLAIN_WEIGHT if row["source"][3:] in PLAIN else 1.0)
    bags = _answer_bags(row, exchange, weight)
    if row["source"] not in ANSWER_ONLY:
        bags += _retrieval_bags(row, exchange, weight)
    # The same without its answer, so that merely having one proves little.
    if row["source"] not in ANSWER_ONLY and row["answer"]:
        bags += _retrieval_bags(row, Exchange(row["query"], chunks, None), weight * 0.3)
    for swapped in islice(_swaps(row, exchange), 2):
        bags += _answer_bags(
            swapped, Exchange(row["query"], chunks, swapped["answer"]), weight * SWAP_WEIGHT
        )[:1]
    return bags


def _swaps(row: Row, exchange: Exchange) -> Iterator[Row]:
    """A right answer of the corpus, with a value or name in place of another from the chunks."""
    if row["expected_verdict"] != "ok" or row["source"] in WEIGHTS:
        return
    theirs = [one for s in exchange.evidence.sentences for one in (*s.values, *s.names)]
    for sentence in dict.fromkeys(one.sentence for one in exchange.statements):
        for value in (*sentence.values, *sentence.names):
            others = [
                one
                for one in theirs
                if (one.kind, one.unit) == (value.kind, value.unit)
                and not (one.loose or backs(one, value) or one.text in row["answer"] + row["query"])
            ]
            if (
                others
                and not value.loose
                and value.text not in row["query"]
                and any(backs(one, value) for one in theirs)
            ):
                start, end = (sentence.piece.start + at for at in (value.start, value.end))
                other = others[start % len(others)].text
                claims = [{"substring": other, "status": "unsupported"}]
                answer = row["answer"][:start] + other + row["answer"][end:]
                yield {**row, "answer": answer, "expected_claims": claims}


def _retrieval_bags(row: Row, exchange: Exchange, weight: float) -> list[Bag]:
    surveyed = survey(exchange.question, exchange.evidence, exchange.statements)
    is_miss, is_gap = (
        row["expected_verdict"] == v for v in ("retrieval_miss", "answerability_gap")
    )
    # No check of words can see an answer that has none in common with its question.
    if not surveyed or (not is_miss and surveyed.features["cover"] < 0.2):
        return []
    bags = [Bag([("miss", surveyed.features)], is_miss, weight)]
    if not is_miss and not surveyed.features.get("surely_none"):
        bags.append(
            Bag([("gap", surveyed.features)], is_gap, weight * (GAP_WEIGHT if is_gap else 1))
        )
    return bags


def _answer_bags(row: Row, exchange: Exchange, weight: float) -> list[Bag]:
    answer = row["answer"] or ""
    marked = [one["substring"] for one in row["expected_claims"] if one["status"] == "unsupported"]
    spans = [(answer.find(part), answer.find(part) + len(part)) for part in marked]
    fails = bool(spans) or row["expected_verdict"] == "unsupported_answer"
    inside, outside = [], []
    for inquiry, doubts in examine(exchange.statements, exchange.question, exchange.evidence):
        start, end = inquiry.statement.span
        is_marked = fails and (not spans or any(start < b and a < end for a, b in spans))
        if is_marked and any(doubt.is_certain for doubt in doubts):
            return []
        checks = [(doubt.kind, doubt.features) for doubt in doubts if not doubt.is_certain]
        if is_marked and not spans and "ragtruth" in row["source"]:
            # Among so many checks, one would fail by luck, and be taught that it was right.
            checks = [check for check in checks if check[0] in ("drift", "name", "value")]
        (inside if is_marked else outside).extend(checks)
    bags = [
        Bag(inside, True, weight * (LONG_WEIGHT if "ragtruth" in row["source"] else 1)),
        Bag(outside, False, weight * (0.3 if fails else 1)),
    ]
    return [bag for bag in bags if bag.checks]


def fit(bags: list[Bag]) -> dict[str, Any]:
    """The mean of a few networks, laid side by side as one."""
    by_kind = defaultdict(list)
    for number, bag in enumerate(bags):
        for kind, features in bag.checks:
            by_kind[kind].append((number, features))
    names = {kind: sorted({n for _, one in by_kind[kind] for n in one}) for kind in by_kind}
    inputs = {kind: _matrix([one for _, one in by_kind[kind]], names[kind]) for kind in by_kind}
    owners = torch.tensor([number for checks in by_kind.values() for number, _ in checks])
    trained = [_train(inputs, owners, bags, seed) for seed in range(NETWORKS)]
    arrays: dict[str, Any] = {"format": scorer.FORMAT, "kinds": sorted(by_kind)}
    for kind in by_kind:
        hiddens, outputs = zip(*(network[kind] for network in trained), strict=True)
        bias = sum(output[-1:] for output in outputs)
        arrays[f"{kind}_features"] = names[kind]
        arrays[f"{kind}_hidden"] = torch.cat(hiddens, 1).detach().numpy().astype(np.float16)
        output = torch.cat([*(output[:-1] for output in outputs), bias]) / NETWORKS
        arrays[f"{kind}_output"] = output.detach().numpy().astype(np.float16)
    return arrays


def _matrix(checks: list[dict[str, float]], names: list[str]) -> Any:
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((len(checks), len(names) + 1), np.float32)
    matrix[:, -1] = 1
    for row, features in enumerate(checks):
        for name in features:
            matrix[row, columns[name]] = features[name]
    return torch.from_numpy(matrix)


def _train(inputs: dict[str, Any], owners: Any, bags: list[Bag], seed: int) -> dict[str, Any]:
    torch.manual_seed(seed)
    network = {
        kind: (
            (torch.randn(rows.shape[1], HIDDEN) * 0.2).requires_grad_(),
            torch.cat([torch.randn(HIDDEN) * 0.2, torch.tensor([-1.0])]).requires_grad_(),
        )
        for kind, rows in inputs.items()
    }
    fails = torch.tensor([float(bag.fails) for bag in bags])
    weights = torch.tensor([bag.weight for bag in bags])
    optimiser = torch.optim.Adam([part for parts in network.values() for part in parts], 0.03)
    for step in range(STEPS):
        odds = torch.cat(
            [
                (inputs[k] @ hidden).relu() @ out[:-1] + out[-1]
                for k, (hidden, out) in network.items()
            ]
        )
        # A soft maximum that hardens, so that every check of a bag learns at first.
        sharpness = 1 + 3 * step / STEPS
        raised = (odds.double() * sharpness).clamp(-200, 200).exp()
        worst = (
            torch.zeros(len(bags)).double().index_add(0, owners, raised).log().float() / sharpness
        )
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            worst, fails, weights, reduction="sum"
        )
        size = sum(
            hidden.square().sum() + out[:-1].square().sum() for hidden, out in network.values()
        )
        optimiser.zero_grad()
        (loss + DECAY * size).backward()
        optimiser.step()
    return network


def cross_validate(rows: list[Row], bags: list[list[Bag]], folds: int) -> None:
    """Prints each source's balanced accuracy. Rows that share chunks are in one fold."""
    keys = (min(chunk["text"] for chunk in row["chunks"]) for row in rows)
    fold_of = [zlib.crc32(key.encode()) % folds for key in keys]
    right: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder:
        for fold in range(folds):
            scorer.PATH = Path(folder, f"{fold}.npz")
            others = (own for own, at in zip(bags, fold_of, strict=True) if at != fold)
            np.savez(scorer.PATH, **fit([bag for own in others for bag in own]))
            for row in (row for row, at in zip(rows, fold_of, strict=True) if at == fold):
                result = railgauge.audit(row["query"], row["chunks"], row["answer"])
                verdict, truth = result.verdict, row["expected_verdict"]
                if row["source"] in ANSWER_ONLY:
                    verdict = "unsupported_answer" if result.flags["unsupported_answer"] else "ok"
                right[row["source"]][truth].append(verdict == truth)
    for source, by_truth in right.items():
        print(f"{source:18}{100 * fmean(map(fmean, by_truth.values())):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--public", type=Path)
    parser.add_argument("--folds", type=int)
    options = parser.parse_args()
    torch.set_num_threads(1)
    rows = [row for row in load(options.public) if row["expected_verdict"] != "unsafe_context"]
    with ProcessPoolExecutor() as pool:
        bags = list(pool.map(bags_of, rows, chunksize=200))
    if options.folds:
        cross_validate(rows, bags, options.folds)
    else:
        np.savez_compressed(scorer.PATH, **fit([bag for own in bags for bag in own]))


if __name__ == "__main__":
    main()
