import pytest
from helpers import make_case
from loopback import DROP, Response, message_events, stream

import railgauge

ANSWER = stream(message_events())


def error(kind, message="no"):
    return {"type": "error", "error": {"type": kind, "message": message}}


def test_success_streams_and_counts_cached_input(ask, provider, key):
    line = ask(ANSWER, name="claude-x", reasoning_effort="high", generation={"temperature": 0})
    [request] = provider.requests
    assert (request.path, key in str(request.headers)) == ("/v1/messages", True)
    assert request.body["stream"]
    assert request.body["max_tokens"] == 32_768
    assert request.body["thinking"] == {"type": "adaptive"}
    assert request.body["output_config"] == {"effort": "high"}
    assert "temperature" not in request.body
    assert line["violated_rules"] == [1]
    assert (line["usage"]["prompt_tokens"], line["usage"]["completion_tokens"]) == (240, 7)


@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (stream(message_events("", "refusal")), "refused"),
        (stream(message_events('{"analysis": "', "max_tokens")), "cut_off"),
        (Response(error("invalid_request_error", "prompt is too long"), 400), "too_long"),
    ],
)
def test_a_failure_is_no_verdict(ask, response, outcome):
    line = ask(response, backend="claude")
    assert (line["outcome"], line["violated_rules"]) == (outcome, None)


@pytest.mark.parametrize(
    "response",
    [
        Response(error("overloaded_error"), 529),
        stream([*message_events()[:3], error("overloaded_error")]),
        stream(message_events()[:5]),
        Response("<html>"),
        DROP,
    ],
)
def test_transient_failures_are_retried_by_one_loop(ask, provider, response):
    assert ask(response, backend="anthropic", max_retries=1)["outcome"] == "error"
    assert len(provider.requests) == 2
    assert ask(response, ANSWER, backend="anthropic")["violated_rules"] == [1]


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response(error("authentication_error"), 401), "API key"),
        (Response(error("not_found_error"), 404), "Unknown model"),
        (Response(error("invalid_request_error", "Your credit balance is too low"), 400), "credit"),
        (stream([error("billing_error")]), "credit"),
    ],
)
def test_a_shared_failure_stops_the_run(ask, response, cause):
    with pytest.raises(railgauge.RailgaugeError, match=cause):
        ask(response, backend="anthropic")


def test_per_rule_marks_the_shared_prefix_for_caching(provider, key):
    provider.script(stream(message_events('{"verdict": "violated", "reason": "r"}')))
    model = provider.model(backend="anthropic", structured_output=True)
    [result] = railgauge.evaluate_per_rule(model, [make_case()])
    assert result["outcomes"] == {"answered": 3}
    shared, target = provider.requests[0].body["messages"][0]["content"]
    assert "Question #0#" in shared["text"]
    assert ("cache_control" in shared, "cache_control" in target) == (True, False)
    assert provider.requests[0].body["output_config"]["format"]["type"] == "json_schema"
