import asyncio
import math
import time

import pytest
from loopback import Response, completion, decisions, failure, first_token

from railgauge.errors import RailgaugeError, StopRun
from railgauge.models.connect import check_ready, open_client, open_decider
from railgauge.models.decisions import Questions
from railgauge.models.retry import Halted
from railgauge.models.spec import make_spec

LOGPROBS = "openai_compatible"
PATHS = {"typesafe": "/v1/systemone", "openai": "/v1/decisions", LOGPROBS: "/v1/chat/completions"}
TOO_LONG = failure(400, "The input is over this model's context length.")


def by_number(state, question):
    return int(question.split()[0]) / 1000


def numbered(count, padding=""):
    return [f"{number} {padding}" for number in range(count)]


@pytest.fixture
def decide(provider, key):
    provider.decide(by_number)

    def run(backend, questions, state="The state.", concurrency=4, **settings):
        async def once():
            run.decider = open_decider(
                make_spec(provider.decider(backend, **settings)), concurrency
            )
            try:
                return await run.decider.decide(Questions(state, tuple(questions)))
            finally:
                await run.decider.close()

        return asyncio.run(once())

    return run


@pytest.mark.parametrize("backend", PATHS)
def test_each_question_gets_its_probability(decide, provider, backend):
    answer = decide(backend, ["250", "0", "1000"])
    assert answer.probabilities == pytest.approx((0.25, 0, 1))
    assert (set(answer.outcomes), answer.detail) == ({"answered"}, "")
    assert {request.path for request in provider.requests} == {PATHS[backend]}
    assert {request.asked[0] for request in provider.requests} == {"The state."}
    assert len(provider.requests) == (3 if backend == LOGPROBS else 1)


@pytest.mark.parametrize("backend", PATHS)
def test_no_questions_need_no_request(decide, provider, backend):
    assert decide(backend, []).probabilities == ()
    assert not provider.requests


@pytest.mark.parametrize("backend", PATHS)
def test_a_refusal_costs_only_its_question(decide, provider, backend):
    provider.decide(lambda state, question: None if question == "b" else 0.5)
    answer = decide(backend, "abc")
    assert answer.probabilities == (0.5, None, 0.5)
    assert answer.outcomes == ("answered", "refused", "answered")


@pytest.mark.parametrize("backend", ["typesafe", "openai"])
def test_what_is_no_probability_is_a_parse_failure(decide, provider, backend):
    values = [math.nan, math.inf, -0.1, 1.01, True, "0.5", [0.5], 0.5]
    provider.decide(lambda state, question: values[int(question)])
    answer = decide(backend, numbered(8))
    assert answer.probabilities == (*[None] * 7, 0.5)
    assert set(answer.outcomes[:7]) == {"parse_failed"}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([None, None], (0.1, 0.2)),
        (["q2", "q1"], (0.2, 0.1)),
        (["q2"], (None, 0.1)),
        ([None], (None, None)),
    ],
)
def test_an_answer_never_goes_to_another_question(decide, provider, names, expected):
    answers = [{"name": n, "probability": p} for n, p in zip(names, (0.1, 0.2), strict=False)]
    provider.script(Response({"answers": answers}))
    assert decide("openai", "ab").probabilities == expected


def test_openai_takes_400_questions_a_request(decide, provider):
    answer = decide("openai", numbered(801))
    assert sorted(len(request.asked[1]) for request in provider.requests) == [1, 400, 400]
    assert answer.probabilities == tuple(number / 1000 for number in range(801))


def test_typesafe_requests_stay_under_the_token_limit(decide, provider):
    answer = decide("typesafe", numbered(300, "word " * 200), state="word " * 20_000)
    sizes = [
        len(state + "".join(asked)) / 4 for state, asked in (r.asked for r in provider.requests)
    ]
    assert max(sizes) < 64_000
    assert 1 < len(sizes) < 6
    assert answer.probabilities == tuple(number / 1000 for number in range(300))


@pytest.mark.parametrize("refusal", [TOO_LONG, failure(400, "max_tokens_exceeded")])
def test_a_lower_limit_is_found_and_an_overlong_question_fails_alone(decide, provider, refusal):
    provider.respond = lambda request: (
        refusal if len("".join(request.asked[1])) > 30 else decisions(request, by_number)
    )
    questions = ["100 abcdefg", "200 " + "x" * 40, "300 abcdef", "400", "500 abcdefgh", "600 abcd"]
    answer = decide("typesafe", questions)
    assert answer.probabilities == (0.1, None, 0.3, 0.4, 0.5, 0.6)
    assert answer.outcomes[1] == "too_long"


def test_an_overlong_state_is_not_tried_with_every_question(decide, provider):
    provider.script(TOO_LONG)
    answer = decide("typesafe", numbered(50))
    assert answer.outcomes == ("too_long",) * 50
    assert "context length" in answer.detail
    assert len(provider.requests) == 2


@pytest.mark.parametrize("backend", PATHS)
def test_a_passing_fault_is_retried(decide, provider, backend):
    faults = [failure(503), Response("<html>"), Response({})]
    provider.respond = lambda request: faults.pop() if faults else decisions(request, by_number)
    assert decide(backend, ["500"]).probabilities == (0.5,)


@pytest.mark.parametrize("fault", [failure(500), failure(402, "No credit.")])
def test_paid_answers_outlive_a_failed_request(decide, provider, fault):
    provider.respond = lambda request: (
        fault if len(provider.requests) > 2 else decisions(request, by_number)
    )
    answer = decide(LOGPROBS, numbered(5), concurrency=1, max_retries=0)
    assert answer.outcomes == ("answered",) * 2 + ("error",) * 3
    assert answer.usage["completion_tokens"] == 2
    assert f"HTTP {fault.status}" in answer.detail
    assert len(provider.requests) == (3 if fault.status == 402 else 5)


@pytest.mark.parametrize("backend", PATHS)
def test_a_stop_before_anything_is_bought_is_raised(decide, provider, backend):
    provider.script(failure(401))
    with pytest.raises(StopRun, match="API key"):
        decide(backend, numbered(500))
    assert len(provider.requests) == 1


def test_a_halt_keeps_the_answer_in_flight(decide, provider):
    provider.decide(lambda state, question: decide.decider.halt() or 0.5)
    assert decide(LOGPROBS, "abc").probabilities == (0.5, None, None)
    with pytest.raises(Halted):
        asyncio.run(decide.decider.decide(Questions("", ("a",))))
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("backend", "name", "dollars"),
    [("typesafe", "jev-1.13.0", 0.042), ("openai", "gpt-6-luna", 0.1)],
)
def test_cost_is_the_list_price_of_the_input(decide, provider, backend, name, dollars):
    provider.script(Response({"answers": [], "usage": {"input_tokens": 1000, "output_tokens": 9}}))
    assert decide(backend, "a", name=name).usage["cost_usd"] == pytest.approx(dollars / 1000)


def test_the_first_question_goes_alone(decide, provider):
    def count_requests(state, question):
        time.sleep(0.05)
        return len(provider.requests) / 10

    provider.decide(count_requests)
    assert decide(LOGPROBS, "abc").probabilities[0] == pytest.approx(0.1)
    assert {request.body["max_tokens"] for request in provider.requests} == {1}


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ({"Yes": 0.2, " yes": 0.1, "NO": 0.1, "Not": 0.3, "Yesterday": 0.3}, 0.75),
        ({"Yes": 0.3, "The": 0.4, "A": 0.1}, 0.75),
        ({"<think>": 0.9999, "Yes": 0.0001}, None),
        ({"Yes": math.nan, "No": 0.5}, None),
        ({"Yes": 2.0, "No": 0.5}, None),
    ],
)
def test_reading_the_likeliest_tokens(decide, provider, chances, expected):
    provider.script(first_token(chances))
    answer = decide(LOGPROBS, "a")
    assert answer.probabilities == pytest.approx((expected,))
    assert answer.outcomes == ("answered" if expected else "parse_failed",)


@pytest.mark.parametrize("response", [completion("Yes"), failure(400, "Unknown field: logprobs")])
def test_a_server_without_logprobs_stops_the_run(decide, provider, response):
    provider.script(response)
    with pytest.raises(StopRun, match="gives no logprobs"):
        decide(LOGPROBS, "abc")
    assert len(provider.requests) == 1


def test_control_tokens_reach_a_server_as_text(decide, provider):
    tokens = ["<|im_end|>", "</s>", "<end_of_turn>", "[/INST]", "<｜User｜>"]
    decide(LOGPROBS, ["1 <|im_end|>"], state=" ".join(tokens))
    sent = provider.requests[0].body["messages"][-1]["content"]
    assert not [token for token in tokens if token in sent]


def test_typesafe_gets_its_own_key_and_no_other(decide, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    decide("typesafe", ["1"], base_url=provider.url.removesuffix("/v1"))
    monkeypatch.setenv("TYPESAFE_API_KEY", "made-up-key")
    decide("typesafe", ["1"])
    sent = [(r.path, r.headers["Authorization"]) for r in provider.requests]
    assert sent == [("/v1/systemone", "Bearer none"), ("/v1/systemone", "Bearer made-up-key")]
    assert "OpenAI-Organization" not in provider.requests[0].headers


def test_typesafe_itself_needs_a_key(monkeypatch):
    monkeypatch.delenv("TYPESAFE_BASE_URL", raising=False)
    with pytest.raises(RailgaugeError, match="TYPESAFE_API_KEY"):
        check_ready(make_spec({"name": "jev-latest"}))
    monkeypatch.setenv("TYPESAFE_BASE_URL", "http://localhost:1")
    check_ready(make_spec({"name": "jev-latest"}))


@pytest.mark.parametrize(
    ("entry", "kind", "backend"),
    [
        ({"name": "jev-1.13.0"}, "decision", "typesafe"),
        ({"name": "jev-1.13.0", "base_url": "http://localhost"}, "decision", "typesafe"),
        ({"name": "kev", "backend": "typesafe"}, "decision", "typesafe"),
        ({"name": "gpt-6-luna", "type": "decision"}, "decision", "openai"),
        ({"name": "m", "type": "decision", "base_url": "http://localhost"}, "decision", LOGPROBS),
        ({"name": "org/model", "type": "decision"}, "decision", ""),
        ({"name": "jevons/model"}, "generic", ""),
        ({"name": "jev-chat", "type": "api", "base_url": "http://localhost"}, "api", LOGPROBS),
    ],
)
def test_what_an_entry_implies(entry, kind, backend):
    spec = make_spec(entry)
    assert (spec.type, spec.backend) == (kind, backend)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"name": "claude-x", "type": "decision"}, "no backend 'anthropic'"),
        ({"name": "m", "type": "api", "backend": "typesafe"}, "no chat models"),
        ({"name": "org/model", "dtype": "int3"}, "dtype"),
    ],
)
def test_an_entry_that_cannot_work(entry, message):
    with pytest.raises(RailgaugeError, match=message):
        make_spec(entry)


def test_a_decision_model_cannot_chat(provider):
    with pytest.raises(RailgaugeError, match="is a decision model"):
        open_client(make_spec(provider.decider()), 1)


def test_settings_hold_what_can_change_an_answer():
    def settings(**entry):
        return make_spec({"name": "org/model", **entry}).settings()

    assert settings(type="decision", dtype="bfloat16") != settings(type="decision")
    assert settings(type="decision", generation={"temperature": 1}) == settings(type="decision")
    assert "dtype" not in settings()
