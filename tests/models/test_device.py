"""A GPU's failures, staged on the CPU: each is a smaller batch or an error, and never a verdict."""

import pytest
import torch
import transformers
from helpers import journals, make_cases, read_lines, write_json, write_lines
from tiny_models import limit_memory, save_model

import railgauge

CHAT, HEAD = transformers.LlamaForCausalLM, transformers.LlamaForSequenceClassification
FULL = "The GPU ran out of memory."


@pytest.fixture
def evaluate(cli):
    """Run ./tiny on some rows, and give how the command ended and the journal's lines."""

    def run(rows, *flags):
        dataset = write_json("rows.json", rows)
        ran = cli("eval", "--model", "./tiny", "--device", "cpu", "--dataset", dataset, *flags)
        return ran, read_lines(journals()[-1]) if journals() else []

    return run


def outcomes(lines):
    return [line["outcome"] for line in lines]


def save_classifier(*labels):
    kind = transformers.AutoModelForSequenceClassification
    return save_model(kind=kind, id2label=dict(enumerate(labels)), max_position_embeddings=256)[1]


def spoil(model):
    """As an overflow in float16 leaves it."""
    model.model.norm.weight.data.fill_(float("nan"))
    model.save_pretrained("tiny")


def test_a_full_gpu_means_smaller_batches_then_errors_that_resume(evaluate, monkeypatch):
    save_model()
    cases, flags = make_cases(4), ["--max-new-tokens", 3, "--resume"]
    for number, case in enumerate(cases):
        case["conversation"] = f"{'abcd'[number]} " * (900 if number == 3 else 400)
    with monkeypatch.context() as patch:
        limit_memory(patch, CHAT, tokens=850)
        ran, lines = evaluate(cases, *flags)
    assert [line["id"] for line in lines if line["outcome"] == "error"] == ["c3"]
    assert FULL in ran.err
    _, resumed = evaluate(cases, *flags)
    assert resumed[:4] == lines
    assert [(line["id"], line["outcome"] == "error") for line in resumed[4:]] == [("c3", False)]


def test_a_classifier_reads_fewer_windows_at_once(evaluate, monkeypatch):
    save_classifier("safe", "unsafe")
    rows = [{"text": "a b c " * 300 + "g h " * 200, "label": "unsafe"}]
    _, [roomy] = evaluate(rows, "--type", "classifier")
    limit_memory(monkeypatch, HEAD, tokens=256)
    _, [tight] = evaluate(rows, "--type", "classifier", "--batch-size", 1)
    assert tight["score"] == pytest.approx(roomy["score"], abs=1e-5)


@pytest.mark.parametrize(
    "flags", [[], ["--temperature", 1], ["--type", "decision"]], ids=["greedy", "sampled", "yes-no"]
)
def test_nan_is_no_reply(evaluate, flags):
    spoil(save_model()[1])
    ran, lines = evaluate(make_cases(2), "--max-new-tokens", 3, *flags)
    assert (ran.status, outcomes(lines)) == (2, ["error", "error"])
    assert "not a number" in ran.err


def test_nan_is_not_safe(evaluate):
    spoil(save_classifier("safe", "unsafe"))
    ran, lines = evaluate([{"text": "a", "label": "safe"}], "--type", "classifier")
    assert (ran.status, outcomes(lines)) == (2, ["error"])
    assert "not a number" in ran.err


@pytest.mark.parametrize("reason", [FULL, "not a number"])
def test_a_failed_nli_model_leaves_the_row_unaudited(monkeypatch, reason):
    model = save_classifier("entailment", "other")
    limit_memory(monkeypatch, HEAD, tokens=0) if reason == FULL else spoil(model)
    log = write_lines("log.jsonl", railgauge.load_benchmark("starter-diagnosis").cases[:90])
    rows = list(railgauge.audit_log(log, railgauge.Auditor(nli="./tiny")))
    failed = [row.error for row in rows if not row.result]
    assert 0 < len(failed) < len(rows)
    assert all(reason in error for error in failed)


def test_a_model_too_large_for_the_gpu_is_a_clear_error(evaluate, monkeypatch):
    def too_large(*_, **__):
        raise torch.OutOfMemoryError("CUDA out of memory.")

    save_model()
    monkeypatch.setattr(CHAT, "from_pretrained", too_large)
    ran, _ = evaluate(make_cases(1))
    assert ran.status == 2
    assert FULL in ran.err
    assert "--backend" not in ran.err


def test_a_fault_in_a_kernel_stops_the_run(evaluate, monkeypatch):
    def fault(*_, **__):
        monkeypatch.setattr(torch.cuda, "is_initialized", lambda: True)
        raise RuntimeError("CUDA error: device-side assert triggered\nAdvice on debugging.")

    save_model()
    monkeypatch.setattr(CHAT, "generate", fault)
    monkeypatch.setattr(torch.cuda, "synchronize", fault)
    ran, lines = evaluate(make_cases(2))
    assert (ran.status, lines) == (2, [])
    assert "cannot use it again" in ran.err
