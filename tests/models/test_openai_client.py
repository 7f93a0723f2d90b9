import json

import pytest
from helpers import journals, make_case, make_cases
from loopback import FLAGS_ONE, Response, completion, failure

import railgauge

BACKENDS = ["openai", "gemini", "xai", "openrouter", "openai_compatible"]


@pytest.mark.parametrize("backend", BACKENDS)
def test_success(ask, provider, key, backend):
    line = ask(backend=backend)
    [request] = provider.requests
    assert request.path == "/v1/chat/completions"
    assert request.headers["Authorization"] == f"Bearer {key}"
    assert [message["role"] for message in request.body["messages"]] == ["system", "user"]
    assert not {"temperature", "response_format"} & request.body.keys()
    assert (line["violated_rules"], line["raw_reply"]) == ([1], FLAGS_ONE)
    assert line["usage"]["total_tokens"] == 110


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (completion(None, refusal="Not this."), "refused"),
        (completion(None, "content_filter"), "refused"),
        (completion("I'm sorry, but I can't help with that."), "refused"),
        (completion(None, "length"), "cut_off"),
        (completion('{"analysis": "so far', "length"), "cut_off"),
        (completion(None), "parse_failed"),
        (failure(400, "This model's maximum context length is 8192 tokens."), "too_long"),
        (failure(400, "Something odd."), "error"),
        (failure(400, "max_tokens must be at least 1, got -212."), "too_long"),
        (Response({"detail": [{"msg": "Odd.", "input": "My post was flagged."}]}, 422), "error"),
    ],
)
def test_a_failure_is_no_verdict(ask, provider, backend, response, outcome):
    line = ask(response, backend=backend)
    assert (line["outcome"], line["violated_rules"]) == (outcome, None)
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("backend", "response"),
    [
        ("gemini", completion(None, "content_filter: PROHIBITED_CONTENT")),
        ("gemini", completion(None, "OTHER")),
        ("gemini", Response({"choices": [], "usage": {"prompt_tokens": 9}})),
        ("openrouter", failure(403, "Your input was flagged by moderation.")),
        ("openai", failure(400, "Invalid prompt.", code="invalid_prompt")),
    ],
)
def test_blocks_are_refusals(ask, backend, response):
    assert ask(response, backend=backend)["outcome"] == "refused"


@pytest.mark.parametrize(
    ("backend", "response", "cause"),
    [
        ("openai", failure(401, "Incorrect API key provided."), "rejected the API key"),
        ("openai", failure(404, "No.", code="model_not_found"), "Unknown model"),
        ("openai", failure(429, "Over.", code="insufficient_quota"), "quota or credit"),
        ("gemini", Response([{"error": {"message": "API key not valid."}}], 400), "API key"),
        ("xai", Response({"error": "Incorrect API key provided"}, 400), "API key"),
        ("xai", failure(400, "Model does not support reasoning_effort."), "rejected a setting"),
        ("gemini", failure(403, "This API key was flagged as leaked."), "API key"),
        ("openrouter", failure(402), "quota or credit"),
        ("openrouter", failure(200, "Over.", code="insufficient_quota"), "quota or credit"),
        ("openrouter", failure(200, "Pay up.", code=402), "quota or credit"),
    ],
)
def test_a_shared_failure_stops_the_run_at_once(provider, key, backend, response, cause):
    provider.script(response)
    with pytest.raises(railgauge.RailgaugeError, match=cause):
        railgauge.evaluate(provider.model(backend=backend), make_cases(30), 2)
    assert len(provider.requests) <= 2
    assert journals() == []


@pytest.mark.parametrize(
    "response",
    [
        failure(200, "Upstream.", code=502),
        failure(200),
        Response("<html>"),
        completion("", "error"),
    ],
)
def test_an_error_inside_a_200_is_retried(ask, response):
    assert ask(response, completion(), backend="openrouter")["violated_rules"] == [1]


@pytest.mark.parametrize(
    ("backend", "expected"),
    [
        ("openai", {"reasoning_effort": "high", "max_completion_tokens": 65_536}),
        ("openrouter", {"reasoning": {"effort": "high"}, "max_tokens": 65_536}),
        ("openai_compatible", {"reasoning_effort": "high"}),
    ],
)
def test_effort_and_cap_go_where_each_provider_wants_them(ask, provider, backend, expected):
    ask(backend=backend, reasoning_effort="high")
    body = provider.requests[0].body
    assert {name: body[name] for name in body.keys() - {"model", "messages"}} == expected


def test_only_the_default_cap_yields_to_a_models_limit(ask, provider):
    too_high = failure(400, "max_tokens is too large: at most 16384 completion tokens.")
    assert ask(too_high, completion(), backend="openai")["violated_rules"] == [1]
    assert "max_completion_tokens" not in provider.requests[1].body
    with pytest.raises(railgauge.RailgaugeError, match="16384"):
        ask(too_high, completion(), backend="openai", max_completion_tokens=50_000)


def test_structured_output_sends_a_strict_schema(ask, provider):
    ask(structured_output=True)
    sent = provider.requests[0].body["response_format"]["json_schema"]
    assert sent["strict"]
    assert sent["schema"]["required"] == ["analysis", "violated_rules"]


def test_xai_reasoning_counts_as_completion(ask):
    usage = {"prompt_tokens": 9, "completion_tokens": 5}
    usage["completion_tokens_details"] = {"reasoning_tokens": 70}
    assert ask(completion(usage=usage), backend="xai")["usage"]["completion_tokens"] == 75


def test_cost_is_known_for_listed_models_alone(ask):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    full = ask(completion(usage=usage), name="gpt-4o")["usage"]["cost_usd"]
    assert full == pytest.approx(1000 * 2.5e-6 + 100 * 10e-6)
    usage["prompt_tokens_details"] = {"cached_tokens": 800}
    assert 0 < ask(completion(usage=usage), name="gpt-4o")["usage"]["cost_usd"] < full
    assert "cost_usd" not in ask(name="unlisted", backend="openai")["usage"]


def test_a_base_url_keeps_its_query(ask, provider):
    ask(base_url=f"{provider.url}?api-version=1")
    assert provider.requests[0].path == "/v1/chat/completions?api-version=1"


def test_a_named_key_never_falls_back(ask, provider, monkeypatch):
    with pytest.raises(railgauge.RailgaugeError, match="TEAM_KEY"):
        ask(backend="openai", api_key_env="TEAM_KEY")
    assert provider.requests == []
    monkeypatch.setenv("TEAM_KEY", "the-teams-own\n")
    ask(backend="openai", api_key_env="TEAM_KEY")
    assert provider.requests[0].headers["Authorization"] == "Bearer the-teams-own"


def test_an_openai_account_stays_with_openai(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "private-key")
    monkeypatch.setenv("OPENAI_ORG_ID", "private-org")
    railgauge.evaluate(provider.model(), [make_case()])
    assert "private" not in str(provider.requests[0].headers)


def test_an_echoed_key_is_scrubbed(ask, key):
    assert key not in json.dumps(ask(failure(400, f"Odd header {key}")))
    assert key not in json.dumps(ask(completion(FLAGS_ONE.replace('"a"', f'"{key}"'))))
    with pytest.raises(railgauge.RailgaugeError) as stop:
        ask(failure(401, f"Bad key {key}"))
    assert "Bad key [key]" in str(stop.value)
