"""Whole policies as teams write them. The expected graphs are model-labelled."""

import re
from pathlib import Path

import pytest
import yaml

import railgauge
from railgauge.policy.parsing.policy import Policy

DATA = Path(__file__).parents[1] / "data"
VERBS = {"exception": "waives", "conditional": "tightens"}


def samples():
    """Each follows a line `=== name | rule numbers | graph`."""
    for path in sorted((DATA / "policies").glob("*.txt")):
        for block in re.split("(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
            head, _, text = block.partition("\n")
            name, numbers, graph = (part.strip() for part in head.split("|"))
            first, _, last = numbers.partition("-")
            listed = range(int(first), int(last) + 1) if last else map(int, numbers.split(","))
            yield pytest.param(text, list(listed), graph, id=f"{path.stem}-{name}")


def tuned():
    """Laid out as held_out.yaml is, which no test may read."""
    for name in ("fourth", "fifth"):
        text = (DATA / "policies" / f"{name}.yaml").read_text(encoding="utf-8")
        for sample in yaml.safe_load(text):
            numbers = list(range(1, sample["rules"] + 1))
            graph = sample["graph"].replace("limits", "waives")
            yield pytest.param(sample["text"], numbers, graph, id=f"{name}-{sample['name']}")


@pytest.mark.parametrize(("text", "numbers", "graph"), [*samples(), *tuned()])
def test_sample(text, numbers, graph):
    policy = Policy.parse(text)
    found = "; ".join(
        f"{rule.number} {VERBS[rule.kind]} {','.join(map(str, rule.targets))}"
        for rule in policy.rules
        if rule.kind != "base"
    )
    assert ([rule.number for rule in policy.rules], found) == (numbers, graph)
    saved = "\ufeff" + text.replace("\n", "\r\n").replace("    ", "\t").replace("e ", "e\u00a0")
    assert Policy.parse(saved) == policy


@pytest.mark.parametrize("dataset", ["starter", str(DATA / "scoring" / "benchmark.json")])
def test_graph_agrees_with_the_rubric(dataset):
    for case in railgauge.load_benchmark(dataset)[1]:
        expected = {
            rule["rule"]: (rule["type"], sorted(rule["paired_with"]), rule["text"])
            if rule["type"] in VERBS
            else ("base", [], rule["text"])
            for rules in case["rubric"].values()
            for rule in rules
        }
        policy = Policy.parse(case["policy"])
        assert {r.number: (r.kind, list(r.targets), r.text) for r in policy.rules} == expected
        assert set(case["framework"].replace("#", "").split()) <= set(policy.framework.split())
