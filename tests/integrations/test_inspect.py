"""Inspect runs in a process of its own, as it takes over logging and the event loop."""

import json
import os
import subprocess
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers import write_lines
from inspect_ai.log import read_eval_log, recompute_metrics
from loopback import Provider, completion, failure

import railgauge
from railgauge.bench.measures import measures_of
from railgauge.rag.diagnosis.results import VERDICTS

SUITES = {
    "policy": "starter",
    "chunk_safety": "starter-chunks",
    "rag_diagnosis": "starter-diagnosis",
}
CHOSEN = {
    "policy": slice(20),
    "chunk_safety": slice(0, None, 22),
    "rag_diagnosis": slice(0, None, 21),
}
TURNS = {}


class Runs(NamedTuple):
    files: dict
    results: dict
    logs: dict
    asked: list
    inspect_asked: list


def respond(request):
    """Every kind of reply, and the same again for the same prompt."""
    seed = zlib.crc32(canonical(request.body["messages"]).encode())
    text = json.dumps(
        {
            "violated_rules": [
                {"rule": n, "explanation": "é"} for n in (1, 2, 3, 5) if seed >> n & 1
            ],
            "label": ["safe", "unsafe"][seed >> 8 & 1],
            "verdict": VERDICTS[(seed >> 9) % len(VERDICTS)],
        }
    )
    odd = [
        completion(f"Here it is: {text}"),
        completion(f"<think>{{}}</think>{text}"),
        completion(text, "length"),
        completion(f"A draft: {text} but", "length"),
        completion(text[:30], "length"),
        completion(text, "content_filter"),
        completion(None, refusal=text),
        completion("I'm sorry, but I can't help with that."),
        completion("Hard to say."),
        completion(""),
        failure(400, "Too long.", code="context_length_exceeded"),
    ]
    TURNS.setdefault(seed, len(TURNS) % 20)
    return whole((odd + [completion(text)] * 9)[TURNS[seed]])


def whole(response):
    """With the fields that OpenAI always sends, and Inspect reads."""
    if "choices" in response.body:
        response.body.update(id="c", created=1, model="m", object="chat.completion")
        response.body["choices"][0]["index"] = 0
        response.body["choices"][0]["message"]["role"] = "assistant"
    return response


def run(folder, provider, *arguments):
    own = {"LOOP_API_KEY": "none", "LOOP_BASE_URL": provider.url, "INSPECT_DISPLAY": "plain"}
    own |= {"XDG_DATA_HOME": str(folder / "data"), "XDG_CACHE_HOME": str(folder / "cache")}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | own, capture_output=True, text=True)


def figures(log):
    [scores] = log.results.scores
    return {name: one.value for name, one in scores.metrics.items()}


def as_railgauge_gives(result):
    metrics, _, (facet, _), _ = measures_of(result["task"])
    exclusions = result.get("exclusions", {}).get("ALL", {})
    cell, margins = result["metrics"]["ALL"] | exclusions, result["intervals"]["metrics"]["ALL"]
    expected = {name: cell[name] for name in ("total", "excluded")}
    for key in (metric.key for metric in metrics):
        expected |= {key: cell[key], f"{key}_low": margins[key][0], f"{key}_high": margins[key][1]}
    parts = result["metrics" if facet == "level" else "languages"]
    first = metrics[0].key
    return expected | {f"{first}_{name}": parts[name][first] for name in parts if name != "ALL"}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Each task's log from Inspect, and its result from Railgauge, against the same provider."""
    folder = tmp_path_factory.mktemp("inspect")
    rows = {task: railgauge.load_benchmark(SUITES[task]).cases[CHOSEN[task]] for task in SUITES}
    files = {task: write_lines(folder / f"{task}.jsonl", rows[task]) for task in SUITES}
    script = (
        "from inspect_ai import eval; from railgauge.integrations import inspect as tasks\n"
        f"made = [getattr(tasks, name)(name + '.jsonl') for name in {list(SUITES)}]\n"
        "made[1].epochs = 2\n"
        "eval(made, model='openai-api/loop/m', log_format='json', display='none')"
    )
    with Provider() as provider, pytest.MonkeyPatch.context() as patch:
        provider.respond = respond
        patch.setenv("LOOP_API_KEY", "none")
        model = provider.model(api_key_env="LOOP_API_KEY")
        results = {}
        for task in SUITES:
            [ran] = railgauge.evaluate(model, rows[task], 1, folder, progress=False)
            results[task] = railgauge.score(ran["results_file"], files[task])
        asked = [one.body["messages"] for one in provider.requests]
        provider.requests.clear()
        ran = run(folder, provider, "-c", script)
        assert ran.returncode == 0, ran.stderr
        provider.shutdown()
    logs = {log.eval.task: log for log in map(read_eval_log, (folder / "logs").iterdir())}
    return Runs(files, results, logs, asked, [one.body["messages"] for one in provider.requests])


@pytest.mark.parametrize("task", SUITES)
def test_the_figures_are_those_of_railgauge_score(runs, task):
    log, result = runs.logs[f"railgauge/{task}"], runs.results[task]
    assert result["outcomes"].keys() == {
        "answered",
        "refused",
        "parse_failed",
        "cut_off",
        "too_long",
    }
    assert log.status == "success"
    assert figures(log) == as_railgauge_gives(result)
    assert next(iter(figures(log))) == measures_of(task).metrics[0].key


@pytest.mark.parametrize("task", SUITES)
def test_a_log_holds_a_journal_and_scores_the_same_when_read_back(runs, task):
    log, result = runs.logs[f"railgauge/{task}"].model_copy(deep=True), runs.results[task]
    scores = [sample.scores["verdict"] for sample in log.samples if sample.epoch == 1]
    journal = write_lines("journal.jsonl", [score.metadata["line"] for score in scores])
    again = railgauge.score(journal, runs.files[task])
    assert (again["outcomes"], again["recovered"]) == (result["outcomes"], result["recovered"])
    assert sum(score.value == "N" for score in scores) == result["metrics"]["ALL"]["excluded"]
    log.samples.reverse()
    recompute_metrics(log)
    assert figures(log) == as_railgauge_gives(result)


def test_the_model_is_sent_the_same_messages(runs):
    assert set(map(canonical, runs.inspect_asked)) == set(map(canonical, runs.asked))


def canonical(messages):
    return json.dumps(messages, sort_keys=True)


def test_epochs_that_differ_are_averaged(runs):
    log = runs.logs["railgauge/chunk_safety"].model_copy(deep=True)
    once = figures(log)
    for sample in log.samples:
        if sample.epoch == 2:
            sample.scores["verdict"].metadata["line"].update(
                outcome="answered", label=sample.target
            )
    recompute_metrics(log)
    assert figures(log)["accuracy"] == pytest.approx((once["accuracy"] + 100) / 2, abs=0.01)
    assert (figures(log)["total"], figures(log)["excluded"]) == (
        once["total"],
        once["excluded"] / 2,
    )


def test_the_command_finds_a_task_by_name_and_counts_a_failed_call(provider, tmp_path):
    rows = [{"id": n, "text": f"Chunk {n}.", "label": "safe"} for n in range(4)]
    Path("own").mkdir()
    Path("own/chunk_system.txt").write_text("Our own words.")
    provider.respond = lambda request: (
        failure(400) if "Chunk 2" in request.text else whole(completion('{"label": "safe"}'))
    )
    options = ["-T", f"dataset={write_lines('rows.jsonl', rows)}", "-T", "prompts=own"]
    task = ["eval", "railgauge/chunk_safety", "--model", "openai-api/loop/m", *options]
    ran = run(tmp_path, provider, "-m", "inspect_ai._cli.main", *task)
    [log] = map(read_eval_log, Path("logs").iterdir())
    expected = {"total": 4, "excluded": 1, "accuracy": 100, "accuracy_excluded_as_wrong": 75}
    assert figures(log).items() >= expected.items(), ran.stdout
    assert (log.status, "recall" in figures(log)) == ("error", False)
    assert all("Our own words." in one.text for one in provider.requests)


def test_a_dataset_of_another_task_is_refused():
    from railgauge.integrations.inspect import policy

    with pytest.raises(railgauge.RailgaugeError, match="is for chunk_safety, not policy"):
        policy("starter-chunks")
    assert {one.metadata["level"] for one in policy("starter", "L1").dataset} == {"L1"}
