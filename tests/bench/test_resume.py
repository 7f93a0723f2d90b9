import json
import os
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest
from helpers import (
    COMMAND,
    DATA,
    journals,
    make_case,
    make_cases,
    read_lines,
    wait_until,
    write_json,
    write_lines,
)
from loopback import completion, failure

import railgauge

BOTH = '{"violated_rules": [1], "verdict": "violated"}'


def start(provider, name, *flags, **environment):
    line = [*COMMAND, name, "--model", "m", "--base-url", provider.url, "--dataset", "b.json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*line, "--json", *flags], env=os.environ | environment, **pipes)


def answer_then_hold(provider, answers):
    """Later requests wait for the event."""
    release, left = threading.Event(), threading.Semaphore(answers)

    def respond(request):
        if not left.acquire(blocking=False):
            release.wait(60)
        return completion(BOTH)

    provider.respond = respond
    return release


@pytest.mark.parametrize(("name", "calls"), [("eval", 20), ("per-rule", 60)])
def test_after_kill_9_only_calls_in_flight_are_bought_again(provider, name, calls):
    write_json("b.json", make_cases(20))
    release = answer_then_hold(provider, 10)
    process = start(provider, name, "--batch-size", "4")
    wait_until(lambda: len(provider.requests) == 14)
    process.kill()
    process.communicate()
    release.set()
    assert len(read_lines(journals()[0])) == 10
    out, _ = start(provider, name, "--resume").communicate()
    assert json.loads(out)["outcomes"] == {"answered": calls}
    assert len(provider.requests) == calls + 4


def test_ctrl_c_saves_calls_in_flight_and_says_how_to_resume(provider):
    write_json("b.json", make_cases(20))
    release = answer_then_hold(provider, 5)
    process = start(provider, "eval", "--batch-size", "3")
    wait_until(lambda: len(provider.requests) == 8)
    process.send_signal(signal.SIGINT)
    assert "Waiting for 3 calls" in process.stderr.readline()
    release.set()
    _, err = process.communicate()
    assert process.returncode == 130
    pin, *_, last = err.splitlines()[-1].split()
    assert (journals()[0].name, last) == (
        f"results_{pin.removeprefix('RUN_ID=')}_m.jsonl",
        "--resume",
    )
    assert len(read_lines(journals()[0])) == len(provider.requests) == 8


@pytest.mark.parametrize("second", [["--start-idx", "20"], []], ids=["shards", "overlap"])
def test_two_writers_share_a_file_and_buy_nothing_twice(provider, second):
    write_json("b.json", make_cases(40))
    long = completion(json.dumps({"violated_rules": [1], "analysis": "x" * 100_000}))
    provider.respond = lambda request: time.sleep(0.1) or long
    first = ["--limit", "20"]
    both = [start(provider, "eval", *flags, RUN_ID="job") for flags in (first, second)]
    assert [(one.communicate(), one.returncode)[1] for one in both] == [0, 0]
    [path] = journals()
    assert path.name == "results_job_m.jsonl"
    assert sorted(line["id"] for line in read_lines(path)) == sorted(f"c{n}" for n in range(40))
    assert len(provider.requests) == 40


@pytest.mark.parametrize(("cut", "bought"), [(0, 0), (1, 0), (30, 1)])
def test_a_torn_last_line_costs_only_itself(provider, cut, bought):
    railgauge.evaluate(provider.model(), make_cases(5))
    [path] = journals()
    os.truncate(path, path.stat().st_size - cut)
    [result] = railgauge.evaluate(provider.model(), make_cases(7), resume=True)
    assert result["outcomes"] == {"answered": 7}
    assert len(read_lines(path)) == 7
    assert len(provider.requests) == 7 + bought


def test_resume_retries_errors_but_not_paid_failures(provider):
    provider.script(failure(500), completion("junk"), completion(None, refusal="no"), completion())
    railgauge.evaluate(provider.model(max_retries=0), make_cases(4), 1)
    for _ in range(2):
        [result] = railgauge.evaluate(provider.model(), make_cases(4), resume=True)
        assert result["outcomes"] == {"answered": 2, "parse_failed": 1, "refused": 1}
        assert len(provider.requests) == 5


def test_a_stopped_run_keeps_what_it_bought(provider):
    provider.script(completion(), completion(), failure(402))
    with pytest.raises(railgauge.RailgaugeError):
        railgauge.evaluate(provider.model(), make_cases(9), 1)
    assert len(read_lines(journals()[0])) == 2


@pytest.mark.parametrize(
    ("settings", "cases", "message"),
    [
        ({"reasoning_effort": "high"}, make_cases(2), "reasoning_effort was None, now high"),
        ({}, [make_case(policy="1. Other.")], "case c0 has changed"),
    ],
)
def test_resume_refuses_a_different_run(provider, settings, cases, message):
    railgauge.evaluate(provider.model(), make_cases(1))
    with pytest.raises(railgauge.RailgaugeError, match=message):
        railgauge.evaluate(provider.model(**settings), cases, resume=True)
    assert len(provider.requests) == 1


def test_without_resume_nothing_is_overwritten(provider):
    models = [provider.model(name="a/m"), provider.model(name="b/m")]
    results = railgauge.evaluate(models, make_cases(1)) + railgauge.evaluate(models, make_cases(1))
    assert len({result["results_file"] for result in results}) == len(journals()) == 4
    railgauge.evaluate(models, make_cases(1), resume=True)
    assert len(provider.requests) == 4


def test_the_journal_records_what_was_run(provider):
    cases = railgauge.load_benchmark("starter", limit=1).cases
    railgauge.evaluate(provider.model(generation={"temperature": 0.5}), cases)
    run = read_lines(journals()[0])[0]["run"]
    assert (run["format"], run["model"], run["settings"]["temperature"]) == (1, "m", 0.5)
    assert len(run["dataset"]["hash"]) == len(run["prompt_hash"]) == 64


def test_a_file_from_the_safepyramid_harness_resumes(provider):
    Path("output/results").mkdir(parents=True)
    lines = [{"id": "c0", "model_name": "m", "violated_rules": [2]}]
    write_lines("output/results/results_20260101_120000_m.jsonl", lines)
    [result] = railgauge.evaluate(provider.model(), make_cases(2), resume=True)
    assert (result["metrics"]["ALL"]["rmr_exact"], len(provider.requests)) == (50, 1)


@pytest.mark.parametrize(
    ("evaluate", "calls"), [(railgauge.evaluate, 2), (railgauge.evaluate_per_rule, 6)]
)
def test_stored_format_1_results_open_and_resume(provider, evaluate, calls):
    """The files in data/format_1 are never rewritten: they stand for what users have stored."""
    shutil.copytree(DATA / "format_1", "stored")
    cases = railgauge.load_benchmark("stored/benchmark.json").cases
    [result] = evaluate(provider.model(), cases, output_dir="stored", resume=True)
    assert (result["outcomes"], provider.requests) == ({"answered": calls}, [])
