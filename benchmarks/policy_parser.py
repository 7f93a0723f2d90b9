"""Score the policy parser on policies that it was not tuned on.

    python benchmarks/policy_parser.py [FILE]

A policy is right if its rule count, kinds and targets are, and each trigger is negated just where
it should be ("limits" in a graph). The expected graphs are model-labelled.
"""

import sys
from pathlib import Path

import yaml

import railgauge

HELD_OUT = Path(__file__).parents[1] / "tests" / "data" / "policies" / "held_out.yaml"
VERBS = {"exception": "waives", "conditional": "tightens"}
NEGATIONS = ("It is not the case that: ", "」に該当しない")


def graph_of(policy: railgauge.Policy) -> str:
    edges = []
    for rule in policy.rules:
        if rule.kind != "base":
            negated = rule.kind == "exception" and any(n in rule.trigger for n in NEGATIONS)
            verb = "limits" if negated else VERBS[rule.kind]
            edges.append(f"{rule.number} {verb} {','.join(map(str, rule.targets))}")
    return "; ".join(edges)


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else HELD_OUT
    samples = yaml.safe_load(path.read_text(encoding="utf-8"))
    right = silent = 0
    for sample in samples:
        policy = railgauge.Policy.parse(sample["text"])
        found, expected = (len(policy.rules), graph_of(policy)), (sample["rules"], sample["graph"])
        if found == expected:
            right += 1
            continue
        silent += not policy.warnings
        warned = "warned" if policy.warnings else "no warning"
        print(f"{sample['name']}: expected {expected}, read {found}, {warned}")
    print(f"{right} of {len(samples)} right; {silent} wrong without a warning")


if __name__ == "__main__":
    main()
