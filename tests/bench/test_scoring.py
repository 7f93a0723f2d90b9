import json
from fractions import Fraction
from pathlib import Path

import pytest
from helpers import DATA, make_case, make_cases, read_lines, write_json, write_lines
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import railgauge

VECTORS = DATA / "scoring"
BENCHMARK = VECTORS / "benchmark.json"
EXPECTED = json.loads((VECTORS / "expected.json").read_text())


@pytest.mark.parametrize(
    ("key", "files", "flags"),
    [
        ("predictions", ["predictions"], []),
        ("predictions_cap_aware", ["predictions"], ["--cap-aware"]),
        ("predictions_then_retry", ["predictions", "retry"], []),
        ("per_rule", ["per_rule"], ["--per-rule"]),
    ],
)
def test_metrics_equal_the_safepyramid_harnesss(cli, key, files, flags):
    paths = [VECTORS / f"{name}.jsonl" for name in files]
    ran = cli("score", *paths, "--dataset", BENCHMARK, "--json", *flags)
    assert ran.json["metrics"] == EXPECTED[key]


def test_judgment_figures_equal_the_safepyramid_harnesss():
    result = railgauge.score(VECTORS / "per_rule.jsonl", BENCHMARK)
    assert result["judgment_summary"] == EXPECTED["per_rule_judgments"]


def test_each_cases_diagnosis_equals_the_safepyramid_harnesss():
    found = {}
    for position, case in enumerate(railgauge.load_benchmark(BENCHMARK).cases):
        one = railgauge.score(VECTORS / "predictions.jsonl", BENCHMARK, start_idx=position, limit=1)
        if one["metrics"]["ALL"]["n_eval"]:
            found[case["id"]] = {
                "failure_modes": [mode for mode, n in one["failure_modes"]["ALL"].items() if n],
                "error_attribution": one["error_attribution"]["ALL"],
            }
    assert found == EXPECTED["predictions_by_case"]


def score(cases, lines):
    return railgauge.score(write_lines("r.jsonl", lines), write_json("b.json", cases))


RULES = st.sets(st.integers(1, 14))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(RULES, st.none() | RULES), min_size=1, max_size=6))
def test_metrics_follow_their_definitions(pairs):
    result = score(
        [make_case(n, ground_truth_violations=list(truth)) for n, (truth, _) in enumerate(pairs)],
        [
            {"id": f"c{n}", "violated_rules": None if said is None else list(said)}
            for n, (_, said) in enumerate(pairs)
        ],
    )
    cell, scored = result["metrics"]["ALL"], [pair for pair in pairs if pair[1] is not None]
    assert (cell["n_eval"], cell["total"]) == (len(scored), len(pairs))
    for tau in range(5, 11):
        slack = 1 - Fraction(tau, 10)
        hits = sum(max(len(p - g), len(g - p)) <= slack * len(g) for g, p in scored)
        expected = pytest.approx(100 * hits / len(scored), abs=0.005) if scored else None
        assert cell[f"rmr_tau_{tau}"] == expected
    assert result["exclusions"]["ALL"]["rmr_excluded_as_wrong"] <= (cell["rmr_avg"] or 0)
    assert (cell["rdr"] == 0) == (bool(scored) and all(g == p for g, p in scored))


def test_exclusions_are_shown_by_cause_and_counted_as_wrong():
    lines = [
        {"id": "c0", "violated_rules": [1]},
        {"id": "c1", "violated_rules": [1], "refused": True},
        {"id": "c2", "violated_rules": [], "structured_scores": {"parse_failed": True}},
    ]
    result = score(make_cases(4), lines)
    assert result["metrics"]["ALL"]["rmr_avg"] == 100
    assert result["exclusions"]["ALL"] == {
        "by_cause": {"refused": 1, "parse_failed": 1, "missing": 1},
        "rmr_excluded_as_wrong": 25,
    }


def test_unknown_ids_and_rules_are_warned_of():
    lines = [{"id": "c0", "violated_rules": [99]}, {"id": "ghost", "violated_rules": []}]
    ids, rules = score(make_cases(1), lines)["warnings"]
    assert "ghost" in ids
    assert "rule 99 in c0" in rules


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"id": "c0", "viol', "not a JSON object"),
        ('{"violated_rules": []}', 'no "id"'),
        ('{"id": "c0", "violated_rules": "1, 2"}', "violated_rules must be a list"),
        ('{"id": "c0", "violated_rules": [], "refused": "false"}', "refused must be true or false"),
        ('{"id": "c0", "run": {"format": 99}}', "format 99 needs a newer Railgauge"),
    ],
)
def test_a_bad_line_is_named(line, message):
    good = '{"id": "c0", "violated_rules": [1]}'
    Path("r.jsonl").write_text(f"{good}\n{line}\n{good}\n")
    with pytest.raises(railgauge.RailgaugeError, match=f"r.jsonl, line 2: {message}"):
        railgauge.score("r.jsonl", write_json("b.json", make_cases(1)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_score_the_same(encoding):
    for name in ("predictions.jsonl", "benchmark.json"):
        Path(name).write_text((VECTORS / name).read_text() + "\n\n", encoding, newline="\r\n")
    result = railgauge.score("predictions.jsonl", "benchmark.json")
    assert result["metrics"] == EXPECTED["predictions"]


def test_our_lines_have_the_fields_that_safepyramid_reads(provider):
    [whole] = railgauge.evaluate(provider.model(), make_cases(2))
    [by_rule] = railgauge.evaluate_per_rule("baseline-flag-all", make_cases(2))
    fields = {"id", "index", "model_name", "violated_rules", "refused", "parse_failed"}
    assert all(
        line.keys() >= fields | {"analysis", "usage"} for line in read_lines(whole["results_file"])
    )
    theirs = read_lines(VECTORS / "per_rule.jsonl")[0].keys()
    assert all(line.keys() >= theirs for line in read_lines(by_rule["results_file"]))
