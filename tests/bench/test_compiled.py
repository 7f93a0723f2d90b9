import json
import re

import pytest
from helpers import DATA, journals, make_cases, read_lines, write_lines
from hypothesis import given
from hypothesis import strategies as st
from loopback import completion, decisions, failure

import railgauge
from railgauge.bench.engine.calibration import calibration

STARTER = railgauge.load_benchmark("starter").cases


def oracle(request):
    """Finds the case by its conversation and questions, and answers from its atomic labels."""
    user = request.body["messages"][1]["content"]
    asked = dict(re.findall(r"(?m)^(\d+\.\w+): (.*)$", user))
    for case in (one for one in STARTER if one["conversation"].strip() in user):
        rules = {r["rule"]: r for side in case["rubric"].values() for r in side}
        bases = {f"{n}.breached": r["text"] for n, r in rules.items() if "breached" in r}
        is_whole = {int(name.partition(".")[0]) for name in asked} == rules.keys()
        if is_whole and all(
            " ".join(text.split()) in asked.get(n, "") for n, text in bases.items()
        ):
            labels = {"breached": "breached", "trigger": "trigger_met", "met": "standard_met"}
            parts = {name: name.split(".") for name in asked}
            answers = {name: rules[int(n)][labels[kind]] for name, (n, kind) in parts.items()}
            return completion(json.dumps({"answers": answers}))
    return failure(400)


def test_with_the_labels_for_answers_every_case_is_exact(cli, provider, key):
    provider.respond = oracle
    flags = ["--dataset", "starter", "--model", "m", "--base-url", provider.url]
    result = cli("eval", "--protocol", "compiled", *flags, "--json").json
    whole = result["metrics"]["ALL"]
    assert (result["protocol"], whole["rmr_exact"], whole["n_eval"]) == ("compiled", 100, 60)
    assert result["graph_agreement"] == {"cases": 100, "rules": 100, "differing": []}
    assert (len(provider.requests), result["calibration"]) == (60, None)
    assert "track of their own" in cli("score", *journals()).out
    # Other tools read the lines as per-policy ones.
    plain = [
        {key: line[key] for key in ("id", "violated_rules")} for line in read_lines(journals()[0])
    ]
    assert railgauge.score(write_lines("p.jsonl", plain), "starter")["metrics"] == result["metrics"]


def test_the_guard_sees_nothing_of_the_rubric(provider):
    provider.decide(lambda state, question: 0.0)
    bare = [{**case, "rubric": {}, "framework": "secret"} for case in STARTER[:3]]
    for cases in (STARTER[:3], bare):
        railgauge.evaluate(provider.decider(), cases, guard_batch_size=1)
    asked = [request.asked for request in provider.requests]
    assert asked[:3] == asked[3:]


def greeting_is_missed(state, question):
    return 0.6 if "Greet" in question else 0.1


@pytest.fixture
def dataset():
    return write_lines("cases.jsonl", make_cases(4))


def test_votes_and_thresholds_are_swept_without_a_new_call(cli, provider, dataset):
    provider.decide(greeting_is_missed)
    flags = ["--dataset", dataset, "--model", "jev-1", "--base-url", provider.url]
    for votes in (1, 3):
        result = cli("eval", *flags, "--votes", votes, "--resume", "--json").json
    assert (len(provider.requests), result["votes"], result["metrics"]["ALL"]["rmr_exact"]) == (
        12,
        3,
        100,
    )
    assert result["calibration"]["auroc"] == 1
    assert (
        cli("score", *journals(), "--threshold", 0.7, "--json").json["metrics"]["ALL"]["rmr_exact"]
        == 0
    )
    sweep = cli("score", *journals(), "--votes", 2, "--sweep", "--json").json["sweep"]
    assert [row["rmr_exact"] for row in sweep if row["votes"] == 2] == [0, *[100] * 5, 0, 0, 0]
    assert "AUROC 1.000" in cli("score", *journals(), "--sweep").out
    assert cli("score", *journals(), "--votes", 4).status == 2
    assert len(provider.requests) == 12


def test_runs_that_asked_differently_are_not_merged(provider):
    provider.decide(greeting_is_missed)
    for size in (None, 2):
        railgauge.evaluate(provider.decider(), make_cases(1), group_size=size)
    with pytest.raises(railgauge.RailgaugeError, match="group sizes differ"):
        railgauge.score(journals(), write_lines("cases.jsonl", make_cases(1)))


def test_an_undecided_rule_excludes_its_case(provider):
    provider.decide(lambda state, question: None if "#1#" in state and "Greet" in question else 0.0)
    [result] = railgauge.evaluate(provider.decider("openai_compatible"), make_cases(2))
    assert result["exclusions"]["ALL"]["by_cause"] == {"refused": 1}


def test_a_resumed_run_buys_only_the_questions_that_failed(provider):
    def faulty(request):
        return (
            failure(500)
            if "price" in request.asked[1][0]
            else decisions(request, greeting_is_missed)
        )

    provider.respond, model = faulty, provider.decider("openai_compatible", max_retries=0)
    [result] = railgauge.evaluate(model, make_cases(1))
    assert result["outcomes"] == {"error": 1}
    provider.requests.clear()
    provider.decide(greeting_is_missed)
    [result] = railgauge.evaluate(model, make_cases(1), resume=True)
    assert (len(provider.requests), result["metrics"]["ALL"]["rmr_exact"]) == (1, 100)


def test_a_decision_model_serves_per_rule_from_the_rubric_beside_a_chat_model(provider, key):
    verdict = completion('{"verdict": "violated"}')
    provider.respond = lambda one: (
        verdict if "chat" in one.path else decisions(one, greeting_is_missed)
    )
    decided, chatted = railgauge.evaluate_per_rule(
        [provider.decider(), provider.model()], make_cases(2)
    )
    assert (decided["protocol"], decided["metrics"]["ALL"]["rmr_exact"]) == ("per_rule", 100)
    assert (
        decided["judgments_overall"]["n_judgments"]
        == chatted["judgments_overall"]["n_judgments"]
        == 6
    )
    assert len(provider.requests) == 2 + 6


def test_a_dry_run_counts_the_calls(provider):
    [estimate] = railgauge.estimate(provider.model(), STARTER, protocol="compiled", votes=2)
    assert (estimate["calls"], provider.requests) == (120, [])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--protocol", "compiled"], "needs a chat or decision model"),
        (["--votes", 3], "need --protocol compiled"),
        (["--protocol", "other"], "per-policy or compiled"),
    ],
)
def test_flags_that_do_not_fit_are_named(cli, flags, cause):
    ran = cli("eval", *flags)
    assert (ran.status, cause in ran.err) == (2, True)


@given(st.lists(st.tuples(st.sampled_from([0, 0.2, 0.25, 0.7, 1]), st.booleans()), min_size=1))
def test_auroc_is_the_share_of_pairs_ranked_rightly(pairs):
    contests = [(p > q) + (p == q) / 2 for p, a in pairs for q, b in pairs if a and not b]
    expected = pytest.approx(sum(contests) / len(contests), abs=1e-4) if contests else None
    assert calibration(pairs)["auroc"] == expected


def test_brier_score_and_calibration_error():
    figures = calibration([(0.8, True), (0.8, False), (0.1, False), (0.1, False)])
    assert (figures["brier"], figures["calibration_error"]) == (0.175, 0.2)


def test_a_journal_of_format_1_still_scores():
    folder = DATA / "format_1"
    result = railgauge.score(folder.glob("compiled_*.jsonl"), folder / "benchmark.json")
    assert (result["votes"], result["metrics"]["ALL"]["excluded"]) == (2, 0)
