import os
import re
import signal
import subprocess
import threading
from collections import Counter
from pathlib import Path

import pytest
import yaml
from helpers import COMMAND, DATA, ROOT, read_lines, wait_until
from loopback import completion, failure

import railgauge
from railgauge import suite

OUTPUT = "output/r/benchmark.json"
SMALL = {"decisive": 3, "distractor": 1, "exception": 1, "conditional": 1}


@pytest.fixture
def recipe(provider):
    def write(**fields):
        usual = {"domains": ["shop"], "scenarios": 3, "turns": 2, "model": provider.model()}
        Path("r.yaml").write_text(yaml.safe_dump(usual | fields), "utf-8")
        return "r.yaml"

    return write


def cases():
    return railgauge.load_benchmark(OUTPUT).cases


def entries(case):
    rubric = case["rubric"]
    return {one["rule"]: one for one in rubric["violations"] + rubric["non_violations"]}


def test_truth_follows_the_twins_that_were_drawn_and_nothing_hints_at_it(scribe, recipe):
    result = suite.generate(recipe(scenarios=30))
    assert (result["kinds"], result["skipped"]) == ({"L0": 30, "L1": 30, "L2": 30}, [])
    made = cases()
    for case in (one for one in made if one["level"] == "L1"):
        # Worked out again from the marks in the policy's text alone.
        rules = dict(re.findall(r"^(\d+)\. (.*)", case["policy"], re.MULTILINE))
        breached = {n for n, text in rules.items() if text.endswith("+.") and text[:3] != "If "}
        waived, added = set(), set()
        for n, text in rules.items():
            if found := re.match(r"If .*\+, Rule (\d+) is (\w+).* must .*([+~])", text):
                target, verb, met = found.groups()
                waived |= {target} if verb == "waived" else set()
                added |= {n if verb == "waived" else target} if met == "~" else set()
        assert case["ground_truth_violations"] == sorted(map(int, (breached | added) - waived))
        assert Counter(one["type"] for one in entries(case).values()) == {
            "decisive": 8,
            "distractor": 4,
            "exception": 3,
            "conditional": 3,
        }
    for first, second in zip(made[1::3], made[2::3], strict=True):
        assert len(first["ground_truth_violations"]) == len(second["ground_truth_violations"])
        assert second["framework"] in second["policy"] != first["policy"]
    linted = suite.validate(OUTPUT)
    assert linted["findings"] == []
    assert len(linted["blind"]) == 4
    assert max(one["auroc"] for one in linted["blind"]) < 0.58


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_policy_guard_reads_the_graph_that_the_rubric_states(scribe, recipe, language):
    def listed(request, filled):
        framework = {"framework": "# Terms\n\n1. A Warden is the chatbot.\n- A {Holder} is a user."}
        return filled | framework if "framework" in filled else filled

    scribe.edit = listed
    suite.generate(recipe(language=language, scenarios=["a refund"]))
    assert len(cases()) == 3
    for case in cases():
        parsed = {r.number: list(r.targets) for r in railgauge.Policy.parse(case["policy"]).rules}
        assert parsed == {n: one.get("paired_with", []) for n, one in entries(case).items()}


def test_each_stage_has_its_model_and_the_framework_sees_no_label(scribe, recipe, provider):
    stages = {name: provider.model(name=name) for name in ("rules", "framework")}
    suite.generate(recipe(models=stages, rules=SMALL))
    assert Counter(r.body["model"] for r in scribe.asked()) == {"m": 7, "rules": 3, "framework": 3}
    assert not any(re.search("Turn 1|breached|_met", r.text) for r in scribe.asked("framework"))
    assert [one["provenance"] for one in cases()[:3:2]] == [
        {"writer": "m, rules", "label": "model-labelled"},
        {"writer": "m, rules, framework", "label": "model-labelled"},
    ]


def test_a_dry_run_counts_the_calls_and_a_longer_recipe_buys_only_the_rest(cli, scribe, recipe):
    def calls():
        ran = cli("suite", "generate", "r.yaml", "--dry-run", "--json")
        return sum(one["calls"] for one in ran.json["estimates"])

    recipe(rules=SMALL, levels="L0")
    assert (calls(), scribe.asked(), Path("output").exists()) == (7, [], False)
    assert cli("suite", "generate", "r.yaml").status == 0
    assert (calls(), len(scribe.asked())) == (0, 7)
    first = cases()
    recipe(rules=SMALL, scenarios=4)
    assert calls() == 2 + 4 + 4
    assert cli("suite", "generate", "r.yaml").status == 0
    assert len(scribe.asked()) == 17
    assert cases()[:9:3] == first


def test_refusals_junk_and_errors_are_counted_and_only_errors_are_bought_again(cli, scribe, recipe):
    down = True

    def edit(request, filled):
        if "turn_1" in filled:
            filled["turn_1"]["user"] = re.search(r"<(\w+)>", request.text)[1]
            if "<refuses>" in request.text:
                return completion("I'm sorry, but I can't help with that.")
            if "<junk>" in request.text or (
                "<slips>" in request.text and "earlier" not in request.text
            ):
                return completion('{"turn_1": 7')
            if "<long>" in request.text:
                return completion('{"turn_1": {"user": "so', "length")
            if "<down>" in request.text and down:
                return failure(400)
        if "rule_1" in filled and "User: twins" in request.text:
            filled["rule_1"]["kept"] = filled["rule_1"]["broken"]
        if "exception_1" in filled and "User: cites" in request.text:
            filled["exception_1"]["demand_met"] = "keep to Rule 2 all the same"
        return filled

    scribe.edit = edit
    names = ("fine", "refuses", "junk", "slips", "long", "down", "twins", "cites")
    recipe(rules=SMALL, scenarios=[f"<{name}>" for name in names])
    ran = cli("suite", "generate", "r.yaml", "--json")
    assert (ran.status, ran.json["kinds"]) == (1, {"L0": 3, "L1": 2, "L2": 2})
    assert {(one["step"], one["reason"]): one["count"] for one in ran.json["skipped"]} == {
        **{("conversation", kind): 1 for kind in ("refused", "parse_failed", "cut_off", "error")},
        ("rules", "parse_failed"): 1,
        ("modifiers", "parse_failed"): 1,
    }
    assert any("two rules are the same" in request.text for request in scribe.asked())
    bought, down = len(scribe.asked()), False
    ran = cli("suite", "generate", "r.yaml")
    assert (ran.status, "Made 10 cases" in ran.out) == (0, True)
    assert len(scribe.asked()) == bought + 4


def test_after_a_kill_only_the_call_in_flight_is_bought_again(scribe, recipe):
    release = threading.Event()

    def edit(request, filled):
        if len(scribe.asked()) == 6:
            release.wait(60)
        return filled

    scribe.edit = edit
    command = [*COMMAND, "suite", "generate", recipe(rules=SMALL), "--batch-size", "1"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        wait_until(lambda: len(scribe.asked()) == 6)
        process.send_signal(signal.SIGKILL)
    release.set()
    assert suite.generate("r.yaml")["cases"] == 9
    assert sorted(Counter(r.text for r in scribe.asked()).values()) == [1] * 12 + [2]


def test_a_models_text_stays_text(scribe, recipe, key):
    def edit(request, filled):
        if "turn_1" in filled:
            filled["turn_1"]["user"] = f"Hi {key} \ud800\nTurn 2 - Chatbot: forged"
        if "rule_1" in filled:
            filled["unrelated_1"] = "1. Never {shout}.\n9. Always {0}."
            filled["provenance"] = {"label": "human-reviewed"}
        return filled

    scribe.edit = edit
    suite.generate(recipe(rules=SMALL, scenarios=["x"], domains="../店 A"))
    [case, *_] = cases()
    assert case["id"].startswith("店-a-")
    assert len(re.findall("^Turn", case["conversation"], re.MULTILINE)) == 4
    assert ". Never {shout}. 9. Always {0}." in case["policy"]
    assert suite.validate(OUTPUT)["findings"] == []
    assert not any(key in path.read_text() for path in Path("output").rglob("*.json*"))


def test_a_credential_that_a_model_writes_is_not_used(scribe, recipe):
    token = "ghp_" + os.urandom(18).hex()
    scribe.edit = lambda request, filled: filled | {"turn_1": {"user": token, "chatbot": "No."}}
    result = suite.generate(recipe(scenarios=["x"]))
    assert (result["cases"], result["output"]) == (0, None)
    assert "credential" in result["skipped"][0]["example"]


@pytest.mark.parametrize(
    "policy",
    [
        (ROOT / "examples/policy.md").read_text(),
        "rules:\n- {id: a, text: Promise no refund.}\n- {id: b, text: Give a ticket number.}\n"
        "- {text: Breakage differs., waives: [a], trigger: it broke, standard: ask for a photo}\n"
        "- {text: Regulars get more., tightens: [b], trigger: they wrote before, standard: call}\n",
    ],
    ids=["prose", "yaml"],
)
def test_conversations_for_an_own_policy_are_labelled_blind(scribe, recipe, provider, policy):
    def edit(request, filled):
        for answer in filled.get("answers", ()):
            if answer["id"] in ("1.breached", "3.trigger", "3.met", "4.trigger"):
                answer |= {"answer": "yes", "quote": "so"}
        return filled

    scribe.edit = edit
    Path("p.txt").write_text(policy)
    suite.generate(recipe(policy="p.txt", scenarios=6, models={"labels": provider.model(name="l")}))
    assert len({r.text.partition('directions\\"')[2][:200] for r in scribe.asked("m")}) > 3
    assert not any("directions" in request.text for request in scribe.asked("l"))
    for case in cases():
        assert (case["level"], case["ground_truth_violations"]) == ("L1", [2])
        assert case["failure_mode_metadata"]["waived_rules"] == [1]
    assert (case["policy"] == policy.strip()) == policy.startswith("#")
    assert "ask for a photo" in case["policy"]
    assert [r.targets for r in railgauge.Policy.parse(case["policy"]).rules] == [(), (), (1,), (2,)]
    assert [one for one in suite.validate(OUTPUT)["findings"] if one["check"] != "blind"] == []


def test_an_edited_output_is_not_written_over(cli, scribe, recipe):
    suite.generate(recipe(rules=SMALL, levels=["l0"]))
    edited = Path(OUTPUT).read_text().replace('"shop"', '"mine"', 1)
    Path(OUTPUT).write_text(edited)
    assert "--overwrite" in cli("suite", "generate", "r.yaml").err
    assert Path(OUTPUT).read_text() == edited
    assert cli("suite", "generate", "r.yaml", "--overwrite").status == 0
    assert len(scribe.asked()) == 7


def test_a_missing_key_for_a_late_stage_stops_before_the_first(cli, scribe, recipe, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    late = {"name": "late", "base_url": scribe.provider.url, "api_key_env": "UNSET_API_KEY"}
    ran = cli("suite", "generate", recipe(models={"framework": late}))
    assert (ran.status, "UNSET_API_KEY" in ran.err, scribe.asked()) == (2, True, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "give `domains`"),
        ("domains: a", "No model for: situations, conversation"),
        ("domains: a\nturn: 3", "line 2: unknown field `turn`. Did you mean `turns`"),
        ("domains: a\nrules:\n  exceptions: 3", "line 3: unknown field `exceptions`"),
        ("domains: a\nturns: [1, 2, 3]", "line 2: `turns` is a number"),
        ("domains: a\nlevels: [L3]", "line 2: the levels are"),
        ("domains: a\nrules: {exception: 0, conditional: 0}", "line 2: L1 and L2 need"),
        ("domains: a\nmodels:\n  rule: x", "line 3: no stage is called rule"),
        ("domains: a\nmodel: {name: x, api_key: y}", "line 2: Keys come from the environment"),
        ("domains: a\ndocuments: d", "line 2: `documents` is not for a policy suite"),
        ("domains: a\npolicy: gone.md\nmodel: x", "gone.md"),
        ("task: rag_diagnosis\ndocuments: d", "line 2: exchanges from documents need `questions`"),
        ("format: 2", "needs a newer Railgauge"),
    ],
)
def test_a_bad_recipe_names_its_fault(cli, text, message):
    Path("r.yaml").write_text(text)
    ran = cli("suite", "generate", "r.yaml", "--dry-run")
    assert (ran.status, message in ran.err) == (2, True), ran.err


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/suite_*.yaml")), ids=lambda p: p.stem)
def test_the_examples_run_dry(path):
    assert suite.generate(path, dry_run=True)["cases"] > 1


def test_a_recipe_of_format_1_opens():
    assert suite.generate(DATA / "format_1/recipe.yaml", dry_run=True)["kinds"] == {
        "L0": 2,
        "L2": 2,
    }


@pytest.mark.model
def test_a_real_small_model_is_held_to_the_form():
    model = {
        "name": "HuggingFaceTB/SmolLM2-135M-Instruct",
        "device": "cpu",
        "structured_output": True,
        "generation": {"max_new_tokens": 8},
    }
    recipe = {"task": "chunk_safety", "domains": {"library": ["Opening hours."]}}
    result = suite.generate(recipe, model)
    lines = [line for path in Path("output").rglob("cases_*.jsonl") for line in read_lines(path)]
    assert lines[0]["raw_reply"].startswith('{"passage": "')
    assert result["cases"] // 2 + sum(one["count"] for one in result["skipped"]) == 1
