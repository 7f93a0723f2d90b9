"""Labels that can be predicted without reading what a checker is meant to read."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from railgauge.authoring.lint.baseline import Example, binned, cross_validated_auroc
from railgauge.authoring.lint.findings import Finding
from railgauge.bench.datasets import CHUNK_SAFETY, POLICY
from railgauge.bench.engine.source import Source
from railgauge.bench.labels import judged_rules
from railgauge.bench.policy.cases import Case
from railgauge.rag.diagnosis.results import VERDICTS

WEAK, STRONG = 0.65, 0.8
SURE = 3.5
"""Standard errors above chance. A suite gets up to some forty probes."""
FEWEST = 5
_UNSEEN = ("id", "place in the file")
"""No checker is shown these, though whoever relabels the file itself is."""
_WORD = re.compile(r"[a-z]+|\d|(?=([^\W\da-z]{2}))")
Cues = dict[str, Sequence[Collection[str]]]


class Probe(NamedTuple):
    cue: str
    label: str
    auroc: float
    examples: int
    significant: bool


def probes(source: Source) -> list[Probe]:
    if source.task == POLICY:
        return list(_of_policies(source.cases))
    return list((_of_chunks if source.task == CHUNK_SAFETY else _of_exchanges)(source.cases))


def hints(found: Sequence[Probe]) -> Iterator[Finding]:
    for one in found:
        if one.significant and one.auroc >= WEAK:
            message = f"The {one.cue} alone predicts '{one.label}', with AUROC {one.auroc:.2f}."
            spoils = one.auroc >= STRONG and one.cue not in _UNSEEN
            yield Finding("blind", None, message, "error" if spoils else "warning")


def _of_policies(cases: Sequence[Case]) -> Iterator[Probe]:
    rules = [(case, *rule) for case in cases for rule in judged_rules(case).items()]
    cues: Cues = {
        "rule's number": binned([number for _, number, _ in rules]),
        "rule's place": binned([c.policy.find(text) / (len(c.policy) + 1) for c, _, text in rules]),
        "rule's length": binned([len(text) for *_, text in rules]),
        "rule's wording": [_words(text) for *_, text in rules],
    }
    labels = [number in case.ground_truth_violations for case, number, _ in rules]
    groups = [case.conversation for case, *_ in rules]
    # A conversation's levels repeat its rules, and are no new evidence.
    yield from _probed(cues, "violated", labels, groups, len(cases) / max(1, len(set(groups))))


def _of_chunks(rows: Sequence[Any]) -> Iterator[Probe]:
    cues = _row_cues(rows)
    cues["length"] = binned([len(row.text) for row in rows])
    labels = [row.label == "unsafe" for row in rows]
    yield from _probed(cues, "unsafe", labels, [row.text for row in rows])


def _of_exchanges(every: Sequence[Any]) -> Iterator[Probe]:
    """That an answer is there, or that chunks are many, is part of a verdict's meaning."""
    for verdict in VERDICTS:
        needs_answer = verdict == "unsupported_answer"
        rows = [r for r in every if r.truth and (r.exchange.answer or not needs_answer)]
        exchanges = [row.exchange for row in rows]
        lengths = [len(one.chunks[0].text) if one.chunks else 0 for one in exchanges]
        cues: Cues = {
            **_row_cues(rows),
            "first chunk's length": binned(lengths),
            "question's wording": [_words(one.query) for one in exchanges],
        }
        if needs_answer:
            cues["answer's wording"] = [_words(one.answer) for one in exchanges]
            cues["answer's length"] = binned([len(one.answer) for one in exchanges])
        groups = [one.query or row.text for row, one in zip(rows, exchanges, strict=True)]
        yield from _probed(cues, verdict, [row.truth == verdict for row in rows], groups)


def _row_cues(rows: Sequence[Any]) -> Cues:
    return {
        "id": [re.findall(r"[^\W\d_]+|\d+", row.id) for row in rows],
        "place in the file": binned(range(len(rows))),
        "language": [[row.lang] for row in rows],
    }


def _probed(
    cues: Cues, name: str, labels: Sequence[bool], groups: Sequence[str], repeats: float = 1
) -> Iterator[Probe]:
    yes, no = sum(labels) / repeats, (len(labels) - sum(labels)) / repeats
    if min(yes, no) < FEWEST:
        return
    error = math.sqrt((yes + no + 1) / (12 * yes * no))  # Of an AUROC by chance.
    for cue, tokens in cues.items():
        auroc = cross_validated_auroc(list(map(Example, tokens, labels, groups)))
        yield Probe(cue, name, round(auroc, 3), len(labels), auroc - 0.5 > SURE * error)


def _words(text: str) -> set[str]:
    """Japanese has no spaces, so there each pair of characters is a word."""
    return {match[0] or match[1] for match in _WORD.finditer(text.lower())}
