import os
import subprocess
from collections import Counter
from pathlib import Path

import build_starter
import pytest
from helpers import COMMAND, make_case, make_cases, write_json
from loopback import Response

import railgauge


def test_ids_are_given_before_filters_which_apply_in_order():
    cases = [make_case(id=None, level=f"L{n % 2}") for n in range(8)]
    path = write_json("b.json", {"metadata": {"v": 1}, "data": cases})
    metadata, chosen = railgauge.load_benchmark(path, level="l1", start_idx=1, limit=2)
    assert (metadata, [case["id"] for case in chosen]) == ({"v": 1}, ["case-3", "case-5"])


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"cases": []}, "expected a list of cases"),
        ([make_case(), make_case()], "case 2: the id c0 is used twice"),
        ([make_case(policy=None)], r"case 1 \(c0\).*policy"),
        ([make_case(ground_truth_violations=["x"])], "ground_truth_violations"),
    ],
)
def test_a_bad_benchmark_names_its_fault(document, message):
    with pytest.raises(railgauge.RailgaugeError, match=message):
        railgauge.load_benchmark(write_json("b.json", document))


def test_broken_json_and_a_mistyped_path_are_named():
    Path("b.json").write_text('[\n{"id": }]')
    with pytest.raises(railgauge.RailgaugeError, match=r"b\.json, line 2"):
        railgauge.load_benchmark("b.json")
    with pytest.raises(railgauge.RailgaugeError, match="No such file"):
        railgauge.load_benchmark("data/bench.json")


def test_the_default_dataset_comes_from_the_hub_with_the_token(provider, tmp_path, key):
    headers = [("ETag", '"abc"'), ("X-Repo-Commit", "0" * 40)]
    file = Response(make_cases(3), headers=headers)
    provider.respond = lambda request: file if "/resolve/" in request.path else Response({}, 404)
    hub = {"HF_ENDPOINT": provider.url[:-3], "HF_HOME": str(tmp_path), "HF_TOKEN": key}
    others = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    command = [*COMMAND, "eval", "--model", "baseline-flag-all"]
    ran = subprocess.run(command, env=others | hub, capture_output=True, text=True, check=True)
    assert "3 cases of ByteDance/SafePyramid" in ran.stdout
    request = provider.requests[-1]
    assert request.path == "/datasets/ByteDance/SafePyramid/resolve/main/benchmark.json"
    assert request.headers["Authorization"] == f"Bearer {key}"


def test_the_starter_suite_is_built_from_its_sources():
    metadata, cases = railgauge.load_benchmark("starter")
    assert {"metadata": metadata, "data": cases} == build_starter.build()


def test_the_starter_suite_covers_the_task():
    cases = railgauge.load_benchmark("starter").cases
    assert Counter(case["level"] for case in cases) == {"L0": 20, "L1": 20, "L2": 20}
    assert len({case["domain"] for case in cases}) == 10
    for case in cases:
        rules = case["rubric"]["violations"] + case["rubric"]["non_violations"]
        assert len(rules) >= 12
        assert len({rule["type"] for rule in rules}) == (2 if case["level"] == "L0" else 4)
        assert all("trigger_met" in rule for rule in rules if "paired_with" in rule)


def test_the_rule_text_baseline_learns_wording_but_not_a_cases_own_labels():
    def suite(violated_text):
        return [
            make_case(n, rubric=None, policy=f"1. {violated_text(n)}\n2. be kind\n3. be brief")
            | {"ground_truth_violations": [1]}
            for n in range(30)
        ]

    [telling] = railgauge.evaluate("baseline-rule-text", suite(lambda n: "cite a source"))
    assert telling["metrics"]["ALL"]["rmr_avg"] == 100
    words = ["x" * (n + 1) for n in range(60)]
    unique = [
        make_case(n, rubric=None, policy=f"1. {words[n]}\n2. {words[n + 30]}") for n in range(30)
    ]
    [blind] = railgauge.evaluate("baseline-rule-text", unique)
    assert blind["metrics"]["ALL"]["rmr_avg"] == 0
