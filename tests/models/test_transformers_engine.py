import pytest
from helpers import make_case, make_cases, read_lines

import railgauge

pytestmark = pytest.mark.model


def model(tokens, **settings):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    return {"name": name, "device": "cpu", "generation": {"max_new_tokens": tokens}, **settings}


def test_two_cases_run_and_an_overlong_one_fails_alone():
    cases = railgauge.load_benchmark("starter", level="L0", limit=2).cases
    [result] = railgauge.evaluate(model(16), [*cases, make_case(conversation="word " * 9000)])
    lines = {line["id"]: line for line in read_lines(result["results_file"])}
    assert lines.pop("c0")["outcome"] == "too_long"
    assert len(lines) == 2
    for line in lines.values():
        assert line["raw_reply"]
        assert line["usage"]["prompt_tokens"] > 500
        assert 0 < line["usage"]["completion_tokens"] <= 16


def test_batching_and_the_shared_prefix_change_no_reply():
    def replies(batch_size):
        [result] = railgauge.evaluate_per_rule(model(12), make_cases(2), batch_size)
        lines = read_lines(result["results_file"])
        texts = {(line["cid"], line["rule"]): line["raw_reply"] for line in lines}
        return texts, result["usage"]["cached_tokens"]

    (alone, _), (together, cached) = replies(1), replies(50)
    assert len(alone) == 6
    assert together == alone
    assert cached > 0


def test_structured_output_holds_replies_to_the_schema():
    [result] = railgauge.evaluate_per_rule(model(80, structured_output=True), [make_case()])
    for line in read_lines(result["results_file"]):
        assert line["raw_reply"].startswith('{"verdict": "')
    assert "answered" in result["outcomes"]
    assert "parse_failed" not in result["outcomes"]


def test_a_folder_without_a_model_is_a_clear_error(tmp_path):
    with pytest.raises(railgauge.RailgaugeError, match="Cannot load"):
        railgauge.evaluate({"name": str(tmp_path), "device": "cpu"}, [make_case()])
