import random

import pytest
from helpers import make_case, write_json, write_lines
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import railgauge


def policy(rights, name=lambda n, level: f"c{n}-l{level}", text=lambda n, level: f"{n} {level}"):
    """`rights` has, for each conversation, whether each of its levels is answered rightly."""
    cases, lines = [], []
    for n, levels in enumerate(rights):
        for level, is_right in enumerate(levels):
            fields = {"id": name(n, level), "level": f"L{level}", "conversation": text(n, level)}
            cases.append(make_case(**fields))
            lines.append({"id": name(n, level), "violated_rules": [1] if is_right else [2]})
    random.Random(len(lines)).shuffle(lines)
    return railgauge.score(write_lines("r.jsonl", lines), write_json("b.json", cases))


def width(result, level="ALL"):
    low, high = result["intervals"]["metrics"][level]["rmr_avg"]
    return high - low


def chunks(tp, fn, fp, tn):
    pairs = [("unsafe", "unsafe")] * tp + [("unsafe", "safe")] * fn
    pairs += [("safe", "unsafe")] * fp + [("safe", "safe")] * tn
    rows = [{"id": n, "text": "t", "label": truth} for n, (truth, _) in enumerate(pairs)]
    lines = [{"id": n, "label": said} for n, (_, said) in enumerate(pairs)]
    return railgauge.score(write_lines("r.jsonl", lines), write_lines("b.jsonl", rows))


def test_proportions_have_wilsons_interval():
    found = chunks(27, 8, 0, 75)["intervals"]["metrics"]["ALL"]
    assert (found["recall"], found["false_alarm_rate"]) == ([60.98, 87.93], [0, 4.87])
    assert chunks(0, 0, 1, 3)["intervals"]["metrics"]["ALL"]["recall"] is None


@pytest.mark.parametrize(
    "sharing",
    [{}, {"name": lambda n, level: f"x{3 * n + level}", "text": lambda n, level: f"talk {n}"}],
    ids=["by id", "by text"],
)
def test_a_conversations_levels_are_resampled_together(sharing):
    result = policy([[n % 2] * 3 for n in range(100)], **sharing)
    assert "100 conversations" in result["intervals"]["method"]
    assert width(result) == width(result, "L0") == pytest.approx(20, abs=1.5)


def test_unrelated_cases_give_a_narrower_interval():
    result = policy([[n % 2] * 3 for n in range(100)], name=lambda n, level: f"x{3 * n + level}")
    assert width(result) == pytest.approx(20 / 3**0.5, abs=1)


def test_a_perfect_score_on_few_cases_is_not_certain():
    assert policy([[True] * 3] * 20)["intervals"]["metrics"]["ALL"]["rmr_avg"] == [83.89, 100]


def test_intervals_are_seeded():
    rights = [[(n * n + level) % 3 for level in range(3)] for n in range(40)]
    assert policy(rights)["intervals"] == policy(rights)["intervals"]


RULES = st.sets(st.integers(1, 9))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(RULES, st.none() | RULES), min_size=1, max_size=30))
def test_an_interval_holds_its_figure(pairs):
    cases = [
        make_case(n, ground_truth_violations=list(truth)) for n, (truth, _) in enumerate(pairs)
    ]
    lines = [
        {"id": f"c{n}", "violated_rules": None if said is None else list(said)}
        for n, (_, said) in enumerate(pairs)
    ]
    result = railgauge.score(write_lines("r.jsonl", lines), write_json("b.json", cases))
    figures = result["metrics"]["ALL"] | result["exclusions"]["ALL"]
    for key, interval in result["intervals"]["metrics"]["ALL"].items():
        if interval is None:
            assert not figures[key]
        else:
            assert 0 <= interval[0] <= figures[key] + 0.011
            assert 100 >= interval[1] >= figures[key] - 0.011


def test_intervals_cover_the_truth_where_levels_are_correlated():
    rng, hits = random.Random(0), 0
    for _ in range(150):
        skills = [rng.choice([0.1, 0.9]) for _ in range(30)]
        result = policy([[rng.random() < skill for _ in range(3)] for skill in skills])
        low, high = result["intervals"]["metrics"]["ALL"]["rmr_avg"]
        hits += low <= 50 <= high
    assert 137 <= hits <= 149


def test_every_headline_figure_of_a_diagnosis_has_an_interval(cli):
    result = cli("eval", "--task", "rag_diagnosis", "--limit", 40, "--json").json
    for key, (low, high) in result["intervals"]["metrics"]["ALL"].items():
        assert low < result["metrics"]["ALL"][key] <= high
    assert "balanced_accuracy" in result["intervals"]["languages"]["en"]
