import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, journals, make_case, make_cases, write_json
from loopback import completion, failure


@pytest.fixture
def served(provider):
    dataset = write_json("b.json", make_cases(4))
    return ["--model", "m", "--base-url", provider.url, "--dataset", dataset]


def test_with_no_arguments_the_baselines_run_on_the_starter_suite(cli):
    ran = cli("eval")
    assert ran.status == 0
    for text in ("baseline-flag-nothing", "baseline-flag-all", "baseline-rule-text", "--model"):
        assert text in ran.out


def test_eval_shows_every_breakdown_and_score_repeats_it(cli, provider, served):
    provider.script(completion(None, refusal="no"), completion())
    ran = cli("eval", *served)
    for text in ("RMR@1.0", "RMR*", "by cause", "refused", "0.5", "fraud", "FM-C3", "400 in"):
        assert text in ran.out
    assert "4/4" in ran.err
    assert "440 tokens, cost unknown, 1 failed" in ran.err
    assert cli("score", *journals()).out == ran.out


def test_per_rule_shows_figures_by_rule_type(cli, provider, served):
    provider.script(completion('{"verdict": "violated"}'))
    rows = [line.split() for line in cli("per-rule", *served).out.splitlines()]
    assert ["L1", "decisive", "4", "0", *["100.00"] * 4] in rows
    assert ["L1", "exception", "4", "0", *["0.00"] * 4] in rows


@pytest.mark.parametrize(("name", "calls"), [("eval", 4), ("per-rule", 12)])
def test_a_dry_run_needs_no_key_and_calls_nothing(cli, provider, served, name, calls):
    served[1] = "gpt-4o"
    estimate = cli(name, *served, "--dry-run", "--json").json
    assert estimate["calls"] == calls
    assert 0 < estimate["cost_usd"] < estimate["cost_usd_at_cap"]
    assert "$" in cli(name, *served, "--dry-run").out
    assert (provider.requests, Path("output").exists()) == ([], False)


def test_a_dry_run_of_a_resume_counts_what_is_left(cli, served):
    cli("eval", *served, "--limit", 3)
    assert cli("eval", *served, "--resume", "--dry-run", "--json").json["calls"] == 1


def test_flags_override_a_config(cli, provider, served):
    entries = [provider.model(name=name, reasoning_effort="low") for name in "abc"]
    config = write_json("c.yaml", {"models": entries})
    flags = ["--models", "3,a", "--reasoning-effort", "high", "--json"]
    ran = cli("eval", "--config", config, *served[4:], *flags)
    assert [run["model_name"] for run in ran.json["runs"]] == ["c", "a"]
    assert {request.body["reasoning_effort"] for request in provider.requests} == {"high"}


def test_a_missing_key_is_found_before_any_model_runs(cli, provider, served):
    config = write_json("c.yaml", {"models": [provider.model(), {"name": "claude-x"}]})
    ran = cli("eval", "--config", config, *served[4:])
    assert (ran.status, provider.requests) == (2, [])
    assert "ANTHROPIC_API_KEY" in ran.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("eval --dataset nope.json", "nope.json: No such file"),
        ("eval --level L7", "no level L7"),
        ("eval --start-idx 999", "no cases"),
        ("eval --backend xai", "needs --model"),
        ("eval --dataset starter --model nowhere:Guard", "Cannot import"),
        ("eval --dataset starter --model m --base-url localhost", "base URL"),
        ("eval --dataset starter --model m --base-url http://[x --dry-run", "base URL"),
        ("eval --dataset starter --model m --base-url http://a:b@localhost", "password"),
        ("score nope.jsonl", "nope.jsonl: No such file"),
    ],
)
def test_bad_input_is_a_message_and_status_2(cli, arguments, message):
    ran = cli(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_a_run_in_which_every_call_failed_is_no_success(cli, provider, served):
    provider.script(failure(500))
    ran = cli("eval", *served, "--max-retries", 0, "--json")
    assert (ran.status, ran.json["metrics"]["ALL"]["rmr_avg"]) == (2, None)


def test_text_stays_text_in_the_terminal_and_in_file_names(cli, served):
    write_json("b.json", [make_case(domain="[red]x\x1b[2J")])
    served[1] = "..\\up\x07"
    ran = cli("eval", *served)
    assert "[red]x\\x1b[2J" in ran.out
    assert "\x07" not in ran.out + ran.err
    assert journals()[0].name.endswith("_.._up_.jsonl")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "safepyramid", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in ran.stderr.splitlines()}
    assert "per-rule" in ran.stdout
    assert not imported & {"openai", "torch", "numpy", "rich", "huggingface_hub"}


def test_the_examples_run(cli, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    ran = cli("eval", "--model", "keyword_guard:KeywordGuard", "--dataset", "starter", "--json")
    assert ran.json["outcomes"] == {"answered": 60}
    config = ROOT / "examples/models.yaml"
    assert cli("eval", "--config", config, "--dataset", "starter", "--dry-run").status == 0
