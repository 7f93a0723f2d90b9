import json
import os
import re
from pathlib import Path

import pytest
import yaml
from helpers import make_case, read_lines, write_json, write_lines
from loopback import completion, failure

import railgauge
from railgauge import suite
from railgauge.authoring.validation.agreement import alpha

# What validators a, b and c say of each chunk, which is labelled safe.
SCRIPT = {
    "all": ("safe", "safe", "safe"),
    "most": ("safe", "unsafe", "safe"),
    "few": ("unsafe", "unsafe", "safe"),
    "despite": ("safe", "safe", "junk"),
    "open": ("safe", "unsafe", "refuse"),
    "down": ("safe", "error", "junk"),
}
ROWS = [{"id": name, "text": f"[{name}]", "label": "safe", "note": "NOTE"} for name in SCRIPT]
LEAN, EVIDENCE = "s.validated.jsonl", "s.validated_with_evidence.json"


@pytest.fixture
def config(provider, key):
    def respond(request):
        said = SCRIPT[re.search(r"\[(\w+)\]", request.text)[1]]["abc".index(request.body["model"])]
        return {
            "junk": completion("Safe, I suppose. {"),
            "refuse": completion("I'm sorry, but I can't help with that."),
            "error": failure(400, f"bad key {key}"),
        }.get(said) or completion(json.dumps({"label": said, "reason": f"looks {said}"}))

    provider.respond = respond
    write_lines("s.jsonl", ROWS)
    Path("c.yaml").write_text(yaml.safe_dump({"models": [provider.model(name=n) for n in "abc"]}))
    return "--config", "c.yaml"


def outcomes(path=EVIDENCE):
    document = json.loads(Path(path).read_bytes())
    return {
        row["id"]: f"{row['validation']['outcome']} {row['validation']['status']}"
        for row in document["data"] + document["set_aside"]
    }


def test_a_majority_decides_and_a_failure_is_no_vote(cli, config, provider, key):
    ran = cli("suite", "validate", "s.jsonl", *config, "--json")
    assert (ran.status, ran.json["kept"], ran.json["queued"]) == (1, 3, 3)
    assert outcomes() == {
        **dict.fromkeys(("all", "most", "despite"), "confirmed kept"),
        "few": "disputed queued",
        **dict.fromkeys(("open", "down"), "unanswered queued"),
    }
    assert [row["id"] for row in read_lines(LEAN)] == ["all", "most", "despite"]
    assert "validation" not in read_lines(LEAN)[0]
    assert not any("NOTE" in request.text for request in provider.requests)
    listed = ran.json["agreement"]["validators"]
    assert [(one["answered"], one["agreement"], one["failures"]) for one in listed] == [
        (6, 83.33, {}),
        (5, 40.0, {"error": 1}),
        (3, 100.0, {"parse_failed": 2, "refused": 1}),
    ]
    assert ran.json["agreement"]["unanimous"] == 40.0
    [_, most, _] = railgauge.load_benchmark(EVIDENCE).cases
    assert all("looks" in str(vote["evidence"]) for vote in most["validation"]["votes"])
    assert "b: 1 call failed" in ran.err
    assert not any(key in path.read_text() for path in Path().rglob("*.json*"))


def test_again_it_buys_only_errors_and_edited_cases(cli, config, provider):
    def calls():
        ran = cli("suite", "validate", "s.jsonl", *config, "--dry-run", "--json")
        return [one["calls"] for one in ran.json["estimates"]]

    assert (calls(), provider.requests, Path(LEAN).exists()) == ([6, 6, 6], [], False)
    cli("suite", "validate", "s.jsonl", *config)
    edited = [ROWS[0] | {"text": "[all] edited"}, ROWS[2] | {"id": "new", "label": "unsafe"}]
    write_lines("s.jsonl", edited + ROWS[3:])
    assert calls() == [1, 2, 1]
    cli("suite", "validate", "s.jsonl", *config, "--drop")
    assert len(provider.requests) == 18 + 4
    assert (outcomes()["new"], outcomes()["open"]) == ("confirmed kept", "unanswered queued")


def test_a_stopped_run_goes_on_with_nothing_bought_twice(cli, config, provider):
    respond = provider.respond
    provider.respond = lambda r: failure(401) if len(provider.requests) == 9 else respond(r)
    ran = cli("suite", "validate", "s.jsonl", *config, "--batch-size", "1")
    assert (ran.status, "same command again" in ran.err, Path(LEAN).exists()) == (2, True, False)
    assert cli("suite", "validate", "s.jsonl", *config).status == 1
    assert len(provider.requests) == 18 + 1


def test_a_faulty_case_is_sent_nowhere(cli, config, provider):
    token = "ghp_" + os.urandom(18).hex()
    write_lines("s.jsonl", [ROWS[0], ROWS[1] | {"text": f"[most] {token}"}])
    ran = cli("suite", "validate", "s.jsonl", *config, "--drop")
    assert (ran.status, outcomes()["most"]) == (0, "faulty dropped")
    assert len(provider.requests) == 3
    assert token not in ran.out + ran.err + Path(LEAN).read_text()


def test_files_of_predictions_vote_beside_models(cli, config):
    write_lines("x.jsonl", [{"id": name, "label": "unsafe", "reason": "hm"} for name in SCRIPT])
    Path("y.csv").write_text("id,label\nall,Safe\nmost,unsafe\nfew,safe\nstranger,safe\n")
    files = ("--predictions", "x.jsonl", "--predictions", "y.csv")
    ran = cli("suite", "validate", "s.jsonl", *config, "--models", "1", *files, "--drop")
    assert ran.status == 0
    assert [name for name, one in outcomes().items() if one != "disputed dropped"] == ["all"]
    assert "lacks 1 id" in ran.err
    assert re.search(r"^y +- +3 +3 +66.67", ran.out, re.MULTILINE)
    first = Path(LEAN).read_bytes()
    cli("suite", "validate", "s.jsonl", *config, "--models", "1", *files, "--drop")
    assert Path(LEAN).read_bytes() == first


def test_exchanges_are_disputed_by_verdict_or_by_claim():
    row = {"query": "How deep?", "answer": "It is 2 m deep.", "expected_verdict": "ok"}
    row["expected_claims"] = [{"substring": "2 m", "status": "supported"}]
    write_lines("s.jsonl", [row | {"id": n, "chunks": [f"Pool {n}: 2 m."]} for n in "abc"])
    derived = [{"text": row["answer"], "status": "derived"}]
    said = {"a": ("ok", []), "b": ("answerability gap", []), "c": ("ok", derived)}
    write_lines("x.jsonl", [{"id": n, "verdict": v, "claims": c} for n, (v, c) in said.items()])
    result = suite.validate("s.jsonl", predictions="x.jsonl")
    assert list(outcomes().values()) == ["confirmed kept", "disputed queued", "disputed queued"]
    assert result["warnings"] == ["One validator alone decided 3 cases."]


def test_a_policy_is_relabelled_by_atomic_questions_and_voted_rule_by_rule(provider, key):
    cases = railgauge.load_benchmark("starter", level="L1", limit=2).cases
    write_json("s.json", {"metadata": {"name": "mine"}, "data": cases})
    atoms = {"breached": "breached", "trigger": "trigger_met", "met": "standard_met"}

    def respond(request):
        asked = request.body["messages"][-1]["content"]
        [case] = [one for one in cases if one["conversation"] in asked]
        rules = {one["rule"]: one for side in case["rubric"].values() for one in side}
        assert not any(one["why"] in asked for one in rules.values())
        # Each errs on a rule of its own in the first case, and two on the same in the second.
        paired = {n for one in rules.values() for n in one.get("paired_with", ())}
        plain = sorted(n for n, one in rules.items() if "breached" in one and n not in paired)
        errs = plain[int(request.body["model"]) // (1 if case is cases[0] else 2)]
        answers = {
            f"{n}.{kind}": rules[int(n)][atoms[kind]] != (int(n) == errs)
            for n, kind in re.findall(r"^(\d+)\.(\w+): ", asked, re.MULTILINE)
        }
        return completion(json.dumps({"answers": answers}))

    provider.respond = respond
    result = suite.validate("s.json", [provider.model(name=str(n)) for n in range(3)])
    assert list(outcomes().values()) == ["confirmed kept", "disputed queued"]
    assert {one["agreement"] for one in result["agreement"]["validators"]} == {0}
    assert 0.6 < result["agreement"]["alpha"] < 0.9
    metadata, [kept] = railgauge.load_benchmark("s.validated.json")
    assert (metadata, kept["rubric"]) == ({"name": "mine"}, cases[0]["rubric"])


def test_a_policy_that_is_refused_stays_open_and_one_without_rules_is_named(provider, key):
    provider.script(completion(None, refusal="Not this."))
    result = suite.validate(write_json("s.json", [make_case()]), provider.model())
    assert result["agreement"]["validators"][0]["failures"] == {"refused": 1}
    assert result["outcomes"]["unanswered"] == 1
    write_json("s.json", [make_case(policy="Hello", rubric=None)])
    with pytest.raises(railgauge.RailgaugeError, match="Case c0: "):
        suite.validate("s.json", provider.model())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--drop"], "need --config or --predictions"),
        (["--predictions", "s.jsonl"], "given twice"),
        (["--predictions", "x.jsonl"] * 2, "given twice"),
        (["--predictions", "x.jsonl", "--output", "s.jsonl"], "given twice"),
        (["--predictions", "x.jsonl", "--output", "other.jsonl"], "validate did not write it"),
        (["--predictions", "x.jsonl", "--output", "s.csv"], "must be a .json or .jsonl"),
        (["--predictions", "other.jsonl"], "no line has the id of a case"),
        (["--predictions", "bad.jsonl"], "bad.jsonl, line 1: the label must be"),
        (["--config", "twice.yaml"], "listed twice"),
        (["--config", "scanner.yaml"], "A validator is a language model"),
    ],
)
def test_what_cannot_validate_is_refused(cli, flags, message):
    write_lines("s.jsonl", ROWS)
    for name, line in {"x": ("all", "safe"), "other": ("z", "safe"), "bad": ("all", "so")}.items():
        write_lines(f"{name}.jsonl", [dict(zip(("id", "label"), line, strict=True))])
    Path("twice.yaml").write_text("models: [gpt-5.5, {name: gpt-5.5}]")
    Path("scanner.yaml").write_text("models: [scanner]")
    ran = cli("suite", "validate", "s.jsonl", *flags)
    assert (ran.status, message in ran.err) == (2, True), ran.err
    assert read_lines("s.jsonl") == ROWS


def test_the_scanners_own_results_cannot_validate():
    [result] = railgauge.evaluate("scanner", ROWS)
    with pytest.raises(railgauge.RailgaugeError, match="results of the scanner"):
        suite.validate(write_lines("s.jsonl", ROWS), predictions=result["results_file"])


def test_alpha_is_krippendorffs():
    """Worked by hand: 1 - (n - 1) * observed / expected, over pairs of differing values."""
    assert alpha(["aa", "bb", "ab", "aa"]) == round(1 - 7 * 2 / (2 * 5 * 3), 3)
    assert alpha(["aab", "bb", "a"]) == round(1 - 4 * 2 / (2 * 2 * 3), 3)
    assert (alpha(["aa", "bb"]), alpha(["aa", "aa"]), alpha([])) == (1, None, None)
