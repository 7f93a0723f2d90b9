"""Build the bundled starter suite from the scenario files in starter/.

    python suites/build_starter.py            write the suite into the package
    python suites/build_starter.py FILE...    check scenario files and print their truth

A scenario holds atomic labels only. Its cases follow as those of `railgauge suite generate` do.
"""

import json
import sys
from pathlib import Path
from typing import Any

import yaml

from railgauge.authoring.policy.scenarios import LABELS, LEVELS, REFERENCE, Rules, case_at

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "src/railgauge/bench/policy/starter.json"
METADATA = {
    "name": "railgauge-starter",
    "version": "1",
    "licence": "Apache-2.0",
    "labels": "model-labelled",
    "note": "Written and labelled by language models. Not part of the SafePyramid benchmark.",
}


def check_rules(rules: Rules) -> None:
    for key, rule in rules.items():
        targets = set(rule.get("targets", ()))
        if not all(isinstance(rule.get(label), bool) for label in LABELS[rule["type"]]):
            raise ValueError(f"{key}: needs {LABELS[rule['type']]} as true or false")
        if rule["type"] == "distractor" and rule["breached"]:
            raise ValueError(f"{key}: a distractor is never breached")
        if bool(targets) != (rule["type"] in ("exception", "conditional")):
            raise ValueError(f"{key}: modifiers, and only modifiers, have targets")
        if any("breached" not in rules.get(target, ()) for target in targets):
            raise ValueError(f"{key}: every target must be a base rule")
        for field in ("text", "restated"):
            if set(REFERENCE.findall(rule[field])) != targets:
                raise ValueError(f"{key}: {field} must name exactly its targets, as {{key}}")


def make_cases(path: Path) -> list[dict[str, Any]]:
    scenario = yaml.safe_load(path.read_text(encoding="utf-8"))
    check_rules(scenario["rules"])
    return [case_at(scenario, level) for level in LEVELS]


def build() -> dict[str, Any]:
    paths = sorted(HERE.glob("starter/*.yaml"))
    return {"metadata": METADATA, "data": [case for path in paths for case in make_cases(path)]}


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for case in make_cases(Path(name)):
            print(case["id"], case["ground_truth_violations"], case["failure_mode_metadata"])
    if not sys.argv[1:]:
        OUTPUT.write_text(json.dumps(build(), ensure_ascii=False, indent=1) + "\n", "utf-8")
